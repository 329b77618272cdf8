// What every command is, and how it declares its flags.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "river/audit/outcome.hpp"

namespace CLI {
class App;
}

namespace river::cli {

enum class Exit { ok = 0, refuted = 1, bad_input = 2, undecided = 3, our_fault = 4 };

constexpr Exit exit_for(Outcome outcome) {
  if (outcome == Outcome::passed) return Exit::ok;
  return outcome == Outcome::failed ? Exit::refuted : Exit::undecided;
}

// A thin cover over CLI11, which is slow to compile: only flags.cpp includes it.
class Flags {
 public:
  explicit Flags(CLI::App& app) : app_(app) {}

  enum class Need { required, optional };
  void argument(const char* name, std::string& value, const char* help, Need need = Need::required);
  void arguments(const char* name, std::vector<std::string>& values, const char* help, Need need);
  void puzzle(std::string& value, Need need = Need::required);
  // Another program's command line: all that follows `--`, untouched.
  void program(std::vector<std::string>& words, const char* help);
  std::vector<std::string>* program() const { return program_; }

  void toggle(const char* name, bool& value, const char* help);
  void json(bool& value);
  void text(const char* name, const char* placeholder, std::string& value, const char* help);
  void texts(const char* name, const char* placeholder, std::vector<std::string>& values,
             const char* help);
  void choice(const char* name, const std::vector<std::string>& words, std::string& value,
              const char* help);
  void number(const char* name, std::int64_t least, std::int64_t most, std::int64_t& value,
              const char* help);
  void bytes(const char* name, std::uint64_t& value, const char* help);
  void seconds(const char* name, double& value, const char* help);
  // `read` throws an InputError if it does not like the text.
  void custom(const char* name, const char* placeholder,
              const std::function<void(const std::string&)>& read, const char* help);

 private:
  CLI::App& app_;
  std::vector<std::string>* program_ = nullptr;
};

class Command {
 public:
  virtual ~Command() = default;
  virtual void declare(Flags& flags) = 0;
  virtual Exit run() = 0;
};

struct Listing {
  const char* name;
  const char* summary;
  const char* example;
  std::unique_ptr<Command> command;
};

// Parses the command line and runs the command that it names. Bad usage is an InputError.
Exit dispatch(std::vector<Listing> listings, int argc, char** argv);

Listing verify_command();
Listing audit_command();
Listing solve_command();
Listing prove_command();
Listing strategy_command();
Listing list_command();
Listing show_command();
Listing play_command();
Listing worksheet_command();
Listing graph_command();
Listing serve_command();
Listing conform_command();
Listing theorems_command();

}  // namespace river::cli
