// The river-check command.
#include <cerrno>
#include <charconv>
#include <cstdio>
#include <cstring>
#include <iostream>
#include <memory>

#include "river/oracles/checker/field.hpp"

namespace {

using namespace river::checker;

constexpr const char* help = R"(Check a certificate that `river prove` wrote.

Usage: river-check [OPTIONS] PUZZLE CERTIFICATE

Both are JSON files. One of them may be -, for standard input.

  --json         Print one object: status, message and, once proved, claim
  --max-work N   Give up after trying about N loads
  -h, --help     Print this help
  --version      Print the version

Exit codes: 0 proved, 1 rejected, 2 unreadable, 3 undecided.

Example:
  river show farmer --json > puzzle.json
  river prove puzzle.json -o proof.json
  river-check puzzle.json proof.json
)";

[[noreturn]] void refuse(const std::string& message) {
  throw Verdict{Verdict::Status::unreadable, message};
}

std::string contents(const std::string& path) {
  const auto close = [](std::FILE* file) { std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> file(
      path == "-" ? stdin : std::fopen(path.c_str(), "rb"));
  std::string text;
  char block[1 << 16];
  while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
    text.append(block, std::fread(block, 1, sizeof block, file.get()));
    if (text.size() > 1'000'000'000) refuse(quote(path) + " is larger than 1 GB");
  }
  if (!file || std::ferror(file.get()) != 0) {
    const std::string cause = std::strerror(errno);
    refuse("cannot read " + quote(path) + ": " + cause);
  }
  return text;
}

Verdict run(const std::vector<std::string>& args) try {
  std::vector<std::string> paths;
  std::uint64_t most_work = UINT64_MAX;
  for (std::size_t i = 0; i < args.size(); ++i) {
    if (args[i] == "--max-work") {
      const std::string number = ++i < args.size() ? args[i] : "";
      const char* end = number.data() + number.size();
      const auto [stop, error] = std::from_chars(number.data(), end, most_work);
      if (stop != end || error != std::errc()) refuse("--max-work needs a whole number");
    } else if (args[i] == "-" || !args[i].starts_with('-')) {
      paths.push_back(args[i]);
    } else {
      refuse("unknown option " + quote(args[i]) + "; see --help");
    }
  }
  if (paths.size() != 2) refuse("expected a puzzle file and a certificate; see --help");
  if (paths[0] == "-" && paths[1] == "-") refuse("only one file can be standard input");
  const std::string puzzle = contents(paths[0]);
  return check(puzzle, contents(paths[1]), most_work);
} catch (const Verdict& verdict) {
  return verdict;
} catch (const std::bad_alloc&) {
  return {Verdict::Status::undecided, "out of memory"};
}

int report(const Verdict& verdict, bool as_json) {
  constexpr const char* names[] = {"proved", "rejected", "unreadable", "undecided"};
  const int code = static_cast<int>(verdict.status);
  if (as_json) {
    std::cout << R"({"status":")" << names[code] << R"(","message":)" << Json(verdict.message)
              << (code == 0 ? R"(,"claim":)" : "") << verdict.claim << "}\n";
  } else {
    (code == 2 ? std::cerr : std::cout) << names[code] << ": " << verdict.message << '\n';
  }
  return code;
}

}  // namespace

int main(int argc, char** argv) {
  std::vector<std::string> args(argv + 1, argv + argc);
  int code = 0;
  if (std::erase(args, "--help") + std::erase(args, "-h") > 0) {
    std::cout << help;
  } else if (std::erase(args, "--version") > 0) {
    std::cout << "river-check " RIVER_VERSION "\n";
  } else {
    const bool as_json = std::erase(args, "--json") > 0;
    code = report(run(args), as_json);
  }
  if (std::cout.flush()) return code;
  std::cerr << "river-check: cannot write to standard output\n";
  return 2;
}
