// river conform
#include <optional>

#include "river/cli/command.hpp"
#include "river/cli/junit.hpp"
#include "river/cli/output.hpp"
#include "river/cli/reading_flags.hpp"
#include "river/cli/reports.hpp"
#include "river/cli/transcriber.hpp"
#include "river/gates/conform/trial_file.hpp"
#include "river/gates/verify/golden.hpp"
#include "river/puzzle/catalogue.hpp"
#include "river/puzzle/text.hpp"

namespace river::cli {
namespace {

using namespace conform;

constexpr double usual_seconds = 3, most_seconds = 86'400;

class Conform : public Command {
  void declare(Flags& flags) override {
    flags.program(how_.command, "The program and its arguments, after --; no shell reads them");
    flags.toggle("--solver", solver_, "The program is told sizes and prints a route");
    flags.text("--class", "FOLDER", class_.folder,
               "Mark each solver in this folder, as its class.csv says");
    flags.text("--family,--puzzle", "PUZZLE", family_,
               "What to try: a name from `river list`, or a puzzle file");
    flags.texts("--range", "KEY=VALUES", ranges_,
                "For solvers: sizes to try, as in m=1..4 or seats=2,3");
    flags.text("--stdin", "TEXT", how_.input,
               "For solvers: what to type, as in '{m} {c}\\n{seats}'");
    flags.text("--route-from", "WHERE", how_.route_from,
               "For solvers: stdout, stderr, or a file that it writes");
    flags.toggle("--allow-longer", expected_.allow_longer,
                 "For solvers: a route need not be shortest");
    flags.texts("--no-route", "TEXT", expected_.no_route,
                "For solvers: its own words for there being no route; may be repeated");
    flags.choice("--answer", answer_forms(), answer_,
                 "For solvers: what it prints; a route by default");
    reading_.declare(flags);
    transcriber_.declare(flags);
    flags.text("--transcripts", "FILE", transcripts_path_,
               "Keep the transcriber's replies here, and use those that it holds");
    flags.seconds("--timeout", how_.seconds,
                  "For each reply, or each run of a solver; 3 by default");
    flags.number("--seed", 0, INT64_MAX, seed_, "For the random games and puzzles; 1 by default");
    flags.text("--save", "FOLDER", folder_, "Where failures are saved; this folder by default");
    flags.text("--replay", "FILE", replay_, "Try only this saved failure or game");
    flags.text("--junit", "FILE", junit_path_, "Also write a JUnit report");
    flags.text("--csv", "FILE", class_.csv, "With --class: also write the marks as CSV");
    flags.text("--report", "FILE.html", class_.page, "With --class: also write them as a page");
    flags.json(json_);
  }

  void finish_flags() {
    if (how_.command.empty())
      throw InputError("name a program, as in `river conform -- python3 mine.py`");
    const bool sized = !family_.empty() || !ranges_.empty();
    if (!replay_.empty()) {
      if (sized)
        throw InputError("--replay takes its puzzle from the file, not --family or --range");
      trial_ = load_trial(replay_);
      if (solver_ && trial_->task != Task::solver)
        throw InputError(printable(replay_), "this is for the protocol, not for --solver");
      solver_ = trial_->task == Task::solver;
    } else if (solver_ && family_.empty()) {
      throw InputError("--solver needs --family, with a name from `river list`");
    }
    if (!solver_ && (!ranges_.empty() || !solver_flags().empty()))
      throw InputError(
          "--range, --stdin, --route-from, --allow-longer and the flags for reading need "
          "--solver");
    expected_.check();
    if (!(class_.csv + class_.page).empty()) throw InputError("--csv and --report need --class");
    if (in_catalogue(family_)) answers::check_aliases(catalogue_puzzle(family_), expected_.hints);
  }

  void prepare_transcripts() {
    if (!transcriber_.is_given() && transcripts_path_.empty()) return;
    if (transcripts_path_ == "-") throw InputError("--transcripts must be a file");
    if (!transcriber_.is_given()) {
      transcripts_.load(transcripts_path_);
    } else if (!transcripts_path_.empty()) {
      transcripts_.keep_in(transcripts_path_);
    }
    expected_.transcribe = [this](const auto& runs) {
      transcriber_.transcribe(runs, transcripts_);
    };
  }

  Exit run() override {
    if (how_.seconds > most_seconds) throw InputError("--timeout", "it is more than a day");
    expected_.hints = reading_.hints(), expected_.minimum = answer_ == "minimum";
    how_.encoding = reading_.encoding;
    prepare_transcripts();
    const Exit exit = class_.folder.empty() ? gate() : mark();
    if (const std::string asked = transcriber_.summary(); !asked.empty()) complain(asked);
    return exit;
  }

  Exit mark() const {
    if (!(replay_ + junit_path_).empty())
      throw InputError("--class does not go with --replay or --junit");
    return mark_class(class_, {how_, family_, ranges_}, json_, {transcripts_path_});
  }

  Exit gate() {
    finish_flags();
    const bool in_words = check_reports({junit_path_}, json_, {replay_, transcripts_path_});
    std::optional<JUnit> junit;
    if (!junit_path_.empty()) junit.emplace(junit_path_, "river conform");
    std::vector<Part> parts = examine();
    clear_progress();
    Outcome outcome = Outcome::passed;
    for (Part& part : parts) {
      outcome = worse(outcome, outcome_of(part.result));
      if (outcome_of(part.result) == Outcome::failed && part.witness->trial.subject) keep(part);
      if (junit && part.result != Result::skipped)
        junit->add("conform", part.name, outcome_of(part.result), part_in_words(part),
                   part.seconds);
    }
    if (json_) say_parts_json(parts, outcome, seed_);
    if (in_words) say_parts(parts, outcome);
    if (junit) junit->commit();
    return exit_for(outcome);
  }

  std::vector<Part> examine() const {
    if (solver_) {
      PlainSolver solver(how_);
      solver.on_progress = show_trial;
      if (trial_) return {gate_replay(solver, *trial_)};
      const std::vector<Subject> sizes = solver.sizes(family_, ranges_);
      if (varies_no_size(sizes))
        complain("warning: no size was varied, so only " + sizes[0]->name() +
                 " is tried. Put placeholders such as {" + sizes[0]->settings[0].first +
                 "} in the command or in --stdin, and give no --range of one value");
      const Part part = gate_solver(solver, sizes);
      if (!solver.has_met_route() && part.result == Result::passed)
        complain("warning: none of these sizes has a route, so saying \"impossible\" is enough");
      return {part};
    }
    Client client(how_.command, how_.seconds);
    client.on_progress = show_trial;
    if (trial_) return {gate_replay(client, *trial_)};
    const Subject only =
        family_.empty() ? nullptr : at_place("--puzzle", [&] { return open_subject(family_); });
    return gate_protocol(client, golden_trials(golden_folder()), seed_, only);
  }

  // Saves a failure, and says how to replay it. It is still reported if it cannot be saved.
  void keep(Part& part) const {
    try {
      part.saved = trial_ ? replay_ : save_trial(part.witness->trial, folder_);
    } catch (const InputError& error) {
      return complain(std::string("the failure is not saved: ") + error.what());
    }
    Words words = {"river", "conform", "--replay", part.saved};
    if (how_.seconds != usual_seconds)
      words.insert(words.end(), {"--timeout", fmt::format("{}", how_.seconds)});
    for (const Words& more : {solver_flags(), Words{"--"}, how_.command})
      words.insert(words.end(), more.begin(), more.end());
    part.replay = command_line(words);
  }

  Words solver_flags() const {
    Words words = reading_.given();
    if (expected_.allow_longer) words.insert(words.begin(), "--allow-longer");
    if (!how_.input.empty()) words.push_back("--stdin=" + how_.input);
    if (!how_.route_from.empty()) words.push_back("--route-from=" + how_.route_from);
    for (const std::string& text : expected_.no_route) words.push_back("--no-route=" + text);
    if (expected_.minimum) words.emplace_back("--answer=minimum");
    if (transcriber_.is_given()) words.push_back("--transcriber=" + transcriber_.command());
    if (!transcripts_path_.empty()) words.push_back("--transcripts=" + transcripts_path_);
    return words;
  }

  PlainSolver::Options how_{.seconds = usual_seconds};
  Expected& expected_ = how_.expected;
  ReadingFlags reading_;
  Transcriber transcriber_;
  study::Transcripts transcripts_;
  Words ranges_;
  ClassFlags class_;
  std::string family_, folder_, replay_, junit_path_, transcripts_path_, answer_ = "route";
  std::int64_t seed_ = 1;
  bool solver_ = false, json_ = false;
  std::optional<Trial> trial_;
};

}  // namespace

Listing conform_command() {
  return {"conform", "Test your own game or solver, in any language",
          "river conform --solver --family missionaries -- python3 mine.py {m} {c} {seats}",
          std::make_unique<Conform>()};
}

}  // namespace river::cli
