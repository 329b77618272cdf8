// river list
#include "river/cli/command.hpp"
#include "river/cli/output.hpp"
#include "river/cli/table.hpp"
#include "river/puzzle/catalogue.hpp"
#include "river/puzzle/json.hpp"

namespace river::cli {
namespace {

class List : public Command {
  void declare(Flags& flags) override { flags.json(json_); }

  Exit run() override {
    Json entries = Json::array();
    std::vector<std::vector<std::string>> rows;
    for (const auto& [name, settings, summary] : catalogue()) {
      entries.push_back({{"name", name}, {"settings", settings}, {"summary", summary}});
      rows.push_back({name, summary, settings});
    }
    if (json_) {
      say("{}", json_line(entries));
    } else {
      rows.insert(rows.begin(), {"name", "puzzle", "settings and their defaults"});
      say_table(rows, "l");
      say("\nSettings follow a colon, as in `river show couples:n=4,seats=3`.");
    }
    return Exit::ok;
  }

  bool json_ = false;
};

}  // namespace

Listing list_command() {
  return {"list", "List the puzzles that have names", "river list", std::make_unique<List>()};
}

}  // namespace river::cli
