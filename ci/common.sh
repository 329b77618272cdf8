# shellcheck shell=bash
# Sourced by the scripts in this folder. All that it prints goes to stderr.
set -euo pipefail

jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

# shellcheck disable=SC2034 # The scripts use these.
{
  root=$(CDPATH='' cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
  build_packages=(g++ cmake ninja-build ccache pkg-config nlohmann-json3-dev libboost-dev
    libz3-dev libcli11-dev libfmt-dev libncurses-dev libicu-dev rapidjson-dev libarchive-dev
    zlib1g-dev libcadical-dev)
  test_packages=(catch2 cvc5 gringo libpugixml-dev librapidcheck-dev python3)
  python_packages=(python3 python3-dev python3-venv git)
  sanitize_packages=(clang-22 libclang-rt-22-dev)
  lint_packages=(git clang-format-19 clang-tidy-22 shellcheck mypy)
}

say() { printf '%s: %s\n' "${0##*/}" "$*" >&2; }

# Exits with 2, since 1 is how `river verify` reports a disagreement.
die() {
  say "$@"
  exit 2
}

has() { command -v "$1" >/dev/null; }

# Conda brings its own compiler and libraries, which must not be mixed with the system's.
uses_apt() {
  [[ -z ${CONDA_PREFIX:-} && -f /etc/os-release ]] &&
    grep -qxE 'debian 1[23]|ubuntu 24\.04' <(
      # shellcheck disable=SC1091
      source /etc/os-release && echo "$ID ${VERSION_ID:-}"
    )
}

# need PACKAGE...: installs those that are missing, where `uses_apt`.
need() {
  uses_apt || return 0

  local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120)
  for package; do
    # Any Boost will do, and the packages of two versions conflict.
    [[ $package == libboost-dev && -f /usr/include/boost/version.hpp ]] ||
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
      die "apt does not know $package. Some packages come from Debian's security updates or" \
        "Ubuntu's universe, which a bare debootstrap lacks"
  done
  "${apt[@]}" install -y --no-install-recommends --no-remove "${missing[@]}" </dev/null >&2 ||
    die "could not install. This script never removes a package, so a conflict stops it." \
      "As root, run: $by_hand"
}

# configure SOURCE BUILD [OPTION...]: prints CMake's output only if it fails. A folder that is
# already configured keeps its generator. RIVER_WERROR=ON in the environment is passed on.
configure() {
  local log options=(-S "$1" -B "$2" "${@:3}")
  local lacking=()
  has cmake || lacking+=("CMake 3.25 or later;")
  has ninja || has make || lacking+=("Ninja or Make;")
  has "${CXX:-c++}" || lacking+=("GCC 12 or Clang 14, or later;")
  ((${#lacking[@]} == 0)) || die "missing: ${lacking[*]} docs/install.md lists the libraries too"
  if [[ ! -f $2/CMakeCache.txt && -z ${CMAKE_GENERATOR:-} ]] && has ninja; then
    options+=(-G Ninja)
  fi
  [[ -z ${RIVER_WERROR:-} ]] || options+=("-DRIVER_WERROR=$RIVER_WERROR")
  log=$(cmake "${options[@]}" 2>&1) && return
  printf '%s\n' "$log" >&2
  die "could not configure $2"
}

# conda_environment FOLDER FILE: makes the folder from the file, unless that has been done. Sets
# `in_conda` to the words that run a command there.
conda_environment() {
  local create=(micromamba create --yes) run=(micromamba run)
  if ! has micromamba; then
    has "${CONDA_EXE:-conda}" || die "micromamba or conda is needed, to fetch what $2 lists"
    create=("${CONDA_EXE:-conda}" env create) run=("${CONDA_EXE:-conda}" run --no-capture-output)
  fi
  in_conda=("${run[@]}" --prefix "$1")
  cmp -s "$2" "$1/.complete" && return
  say "fetching what $2 lists into $1"
  rm -rf "$1"
  "${create[@]}" --quiet --prefix "$1" --file "$2" </dev/null >&2 || die "could not create $1"
  cp "$2" "$1/.complete"
}

# set_up OPTION ARGUMENT...: configures build/. Where apt is not used and the system lacks something,
# it runs the calling script again, with the arguments, in a conda environment of its own.
set_up() {
  local environment=$root/build-conda
  if uses_apt || [[ ${CONDA_PREFIX:-} == "$environment" ]]; then
    configure "$root" "$root/build" "$1"
    return
  fi
  if [[ ! -d $environment ]] && (configure "$root" "$root/build" "$1"); then return; fi
  [[ -f $environment/.complete ]] || rm -rf "$root/build/CMakeCache.txt" "$root/build/CMakeFiles"
  conda_environment "$environment" "$root/environment.yml"
  exec "${in_conda[@]}" "$0" "${@:2}"
}

# build BUILD [TARGET...]: builds the targets, or everything.
build() {
  cmake --build "$1" --parallel "$jobs" ${2:+--target} "${@:2}" </dev/null >&2 ||
    die "could not build $1"
}

# build_programs BUILD: builds all that `cmake --install` takes, and no tests.
build_programs() { build "$1" river river-check river_engine; }

# with_package VENV REQUIREMENT...: builds the wheel, and installs it and the rest in a venv.
with_package() {
  need "${build_packages[@]}" "${python_packages[@]}"
  [[ -x $1/bin/pip ]] || python3 -m venv "$1"
  "$1/bin/pip" install --quiet --disable-pip-version-check scikit-build-core nanobind "${@:2}" >&2
  rm -rf "$root/build-python/dist"
  # With the compiler and the depth of build/, ccache holds its objects.
  CXX=${CXX:-c++} "$1/bin/pip" wheel --quiet --disable-pip-version-check --no-build-isolation --wheel-dir "$root/build-python/dist" \
    --config-settings "build-dir=$root/build-wheel" --config-settings "cmake.define.RIVER_WERROR=${RIVER_WERROR:-OFF}" "$root" >&2
  "$1/bin/pip" install --quiet --disable-pip-version-check --force-reinstall "$root"/build-python/dist/*.whl >&2
}

# build_river: sets RIVER_BUILD to a folder with the commands, unless it names one.
build_river() {
  [[ -z ${RIVER_BUILD:-} ]] || return 0
  export RIVER_BUILD=$root/build
  configure "$root" "$RIVER_BUILD"
  build_programs "$RIVER_BUILD"
}

# run_tests BUILD: builds and runs every test.
run_tests() {
  build "$1"
  ctest --test-dir "$1" --parallel "$jobs" --output-on-failure --no-tests=error
}
