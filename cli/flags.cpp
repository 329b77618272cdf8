#include <CLI/CLI.hpp>

#include "river/cli/command.hpp"
#include "river/engine/words.hpp"
#include "river/puzzle/error.hpp"
#include "river/puzzle/text.hpp"

namespace river::cli {
namespace {

// A positive number, and the unit after it in lower case.
std::optional<std::pair<double, std::string>> amount_in(const std::string& text) {
  char* unit = nullptr;
  const double amount = std::strtod(text.c_str(), &unit);
  if (!(amount > 0 && amount < 1e12)) return std::nullopt;
  return std::pair(amount, lower_case(trimmed(unit)));
}

std::uint64_t read_bytes(const std::string& text) {
  if (const auto amount = amount_in(text)) {
    const std::string unit = amount->second.empty() ? "m" : amount->second, rest = unit.substr(1);
    const std::size_t power = std::string_view("kmgt").find(unit[0]);
    if (power != std::string_view::npos && (rest.empty() || rest == "b" || rest == "ib"))
      return static_cast<std::uint64_t>(
          std::clamp(amount->first * double(1024ULL << 10 * power), 1.0, 1e18));
  }
  throw InputError(in_quotes(text) + " is not a size such as 500M or 4G");
}

double read_seconds(const std::string& text) {
  const auto amount = amount_in(text);
  if (amount && (amount->second.empty() || amount->second == "s")) return amount->first;
  throw InputError(in_quotes(text) + " is not a number of seconds above 0");
}

}  // namespace

void Flags::argument(const char* name, std::string& value, const char* help, Need need) {
  app_.add_option(name, value, help)->required(need == Need::required)->type_name("");
}

void Flags::arguments(const char* name, std::vector<std::string>& values, const char* help,
                      Need need) {
  app_.add_option(name, values, help)->required(need == Need::required)->type_name("");
}

void Flags::puzzle(std::string& value, Need need) {
  argument("PUZZLE", value, "A name from `river list`, a puzzle file, or - for standard input",
           need);
}

void Flags::program(std::vector<std::string>& words, const char* help) {
  arguments("COMMAND", words, help, Need::optional);
  program_ = &words;
}

void Flags::toggle(const char* name, bool& value, const char* help) {
  app_.add_flag(name, value, help);
}

void Flags::json(bool& value) { toggle("--json", value, "Print JSON alone"); }

void Flags::text(const char* name, const char* placeholder, std::string& value, const char* help) {
  // An empty value, as from an unset shell variable, would pass for a flag left out.
  auto read = [&value](const std::string& text) {
    if (text.empty()) throw InputError("the value is empty");
    value = text;
  };
  custom(name, placeholder, read, help);
}

void Flags::texts(const char* name, const char* placeholder, std::vector<std::string>& values,
                  const char* help) {
  app_.add_option(name, values, help)->type_name(placeholder)->allow_extra_args(false);
}

void Flags::choice(const char* name, const std::vector<std::string>& words, std::string& value,
                   const char* help) {
  const std::string all = joined(words, "|");
  auto read = [words, all, &value](const std::string& word) {
    if (std::find(words.begin(), words.end(), word) == words.end())
      throw InputError(in_quotes(word) + " is not one of " + all + suggestion(word, words));
    value = word;
  };
  custom(name, all.c_str(), read, help);
}

void Flags::number(const char* name, std::int64_t least, std::int64_t most, std::int64_t& value,
                   const char* help) {
  auto read = [least, most, &value](const std::string& text) {
    const std::optional<std::int64_t> number = whole_number(text);
    if (!number || *number < least || *number > most)
      throw InputError(in_quotes(text) + " is not a whole number from " + std::to_string(least) +
                       " to " + std::to_string(most));
    value = *number;
  };
  custom(name, "N", read, help);
}

void Flags::bytes(const char* name, std::uint64_t& value, const char* help) {
  custom(name, "SIZE", [&value](const std::string& text) { value = read_bytes(text); }, help);
}

void Flags::seconds(const char* name, double& value, const char* help) {
  custom(name, "SECONDS", [&value](const std::string& text) { value = read_seconds(text); }, help);
}

void Flags::custom(const char* name, const char* placeholder,
                   const std::function<void(const std::string&)>& read, const char* help) {
  auto named_read = [name, read](const std::string& text) {
    try {
      read(text);
    } catch (const InputError& error) {
      throw InputError(name, error.what());
    }
  };
  app_.add_option_function<std::string>(name, named_read, help)->type_name(placeholder);
}

Exit dispatch(std::vector<Listing> listings, int argc, char** argv) {
  CLI::App app("The referee for river-crossing puzzles.", "river");
  app.set_version_flag("--version", "river " RIVER_VERSION, "Print the version");
  app.require_subcommand(1);
  std::vector<std::string> names;
  std::vector<std::string>* program = nullptr;
  for (Listing& listing : listings) {
    CLI::App* command = app.add_subcommand(listing.name, listing.summary);
    command->footer(std::string("Example:\n  ") + listing.example);
    Flags flags(*command);
    listing.command->declare(flags);
    names.emplace_back(listing.name);
    if (argc > 1 && names.back() == argv[1]) program = flags.program();
  }
  app.footer(
      "Exit codes: 0 answered or passed, 1 refuted, 2 bad usage or input, 3 undecided or "
      "unreadable,\n4 a fault in river. `river COMMAND --help` describes a command.");

  if (argc < 2) {
    std::cerr << app.help();
    return Exit::bad_input;
  }
  const std::string word = argv[1];
  if (word == "help") {
    const bool named = argc > 2 && std::count(names.begin(), names.end(), argv[2]) > 0;
    std::cout << (named ? app.get_subcommand(argv[2])->help("river") : app.help());
    return Exit::ok;
  }
  const auto chosen = std::find(names.begin(), names.end(), word);
  if (chosen == names.end() && !word.starts_with('-'))
    throw InputError("unknown command " + in_quotes(word) + suggestion(word, names) +
                     " (`river --help` lists them)");
  // CLI11 would take a word such as [a,b] apart.
  char** const end = argv + argc;
  char** const dashes = program ? std::find(argv, end, std::string_view("--")) : end;
  try {
    app.parse(static_cast<int>(dashes - argv), argv);
  } catch (const CLI::ParseError& error) {
    if (error.get_exit_code() == 0) return static_cast<Exit>(app.exit(error));
    throw InputError(printable(error.what()) + " (see `river " +
                     (chosen == names.end() ? "" : word + " ") + "--help`)");
  }
  if (dashes != end) program->insert(program->end(), dashes + 1, end);
  for (Listing& listing : listings)
    if (app.got_subcommand(listing.name)) return listing.command->run();
  return Exit::bad_input;
}

}  // namespace river::cli
