# shellcheck shell=bash
# Sourced by the scripts in this folder. All that it prints goes to stderr.
set -euo pipefail

jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
needed=()

# shellcheck disable=SC2034 # The scripts use these.
{
  root=$(CDPATH='' cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
  build_packages=(g++ cmake ninja-build ccache pkg-config nlohmann-json3-dev libboost1.81-dev
    libz3-dev libcli11-dev libfmt-dev libpugixml-dev libncurses-dev)
  test_packages=(catch2 cvc5 librapidcheck-dev python3)
  lint_packages=(git clang-format-19 clang-tidy-22 shellcheck mypy)
}

say() { printf '%s: %s\n' "${0##*/}" "$*" >&2; }

# Exits with 2, since 1 is how `river verify` reports a disagreement.
die() {
  say "$@"
  exit 2
}

has() { command -v "$1" >/dev/null; }

# Conda brings its own compiler and libraries, which must not be mixed with Debian's.
uses_apt() {
  [[ -z ${CONDA_PREFIX:-} ]] && grep -qsx 'ID=debian' /etc/os-release &&
    grep -qx 'VERSION_ID="12"' /etc/os-release
}

# need PACKAGE...: installs those that are missing on Debian 12. Elsewhere it only notes them.
need() {
  needed+=("$@")
  uses_apt || return 0

  local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120)
  for package; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -x installed >/dev/null ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  local by_hand="apt-get update && apt-get install --no-install-recommends ${missing[*]}"
  if (($(id -u) != 0)); then
    has sudo || die "packages are missing, and there is no sudo. As root, run: $by_hand"
    apt=(sudo "${apt[@]}")
  fi
  say "installing with apt-get: ${missing[*]}"
  "${apt[@]}" update </dev/null >&2 || say "apt-get update failed; trying the lists at hand"
  for package in "${missing[@]}"; do
    apt-cache show "$package" >/dev/null 2>&1 ||
      die "apt does not know $package. Its sources need Debian's bookworm and bookworm-security, and a" \
        "bare debootstrap has only the first"
  done
  "${apt[@]}" install -y --no-install-recommends --no-remove "${missing[@]}" </dev/null >&2 ||
    die "could not install. This script never removes a package, so a conflict stops it" \
      "(libboost-dev conflicts with libboost1.81-dev). As root, run: $by_hand"
}

# Like die, and names the packages where `need` could not install them.
die_lacking() {
  uses_apt && die "$1"
  die "$1. Install your system's equivalents of these Debian 12 packages: ${needed[*]}"
}

# configure SOURCE BUILD [OPTION...]: prints CMake's output only if it fails. A folder that is
# already configured keeps its generator. RIVER_WERROR=ON in the environment is passed on.
configure() {
  local log options=(-S "$1" -B "$2" "${@:3}")
  has cmake || die_lacking "cmake is missing"
  if [[ ! -f $2/CMakeCache.txt && -z ${CMAKE_GENERATOR:-} ]] && has ninja; then
    options+=(-G Ninja)
  fi
  [[ -z ${RIVER_WERROR:-} ]] || options+=("-DRIVER_WERROR=$RIVER_WERROR")
  log=$(cmake "${options[@]}" 2>&1) && return
  printf '%s\n' "$log" >&2
  die_lacking "could not configure $2"
}

# build BUILD [TARGET...]: builds the targets, or everything.
build() {
  cmake --build "$1" --parallel "$jobs" ${2:+--target} "${@:2}" </dev/null >&2 ||
    die "could not build $1"
}

# build_programs BUILD: builds the commands and no tests.
build_programs() {
  local programs=(river)
  if grep -q '/river-check\.dir$' "$1/CMakeFiles/TargetDirectories.txt"; then
    programs+=(river-check)
  fi
  build "$1" "${programs[@]}"
}

# run_tests BUILD: builds and runs every test.
run_tests() {
  build "$1"
  ctest --test-dir "$1" --parallel "$jobs" --output-on-failure --no-tests=error
}
