// All that is known of one puzzle. Each part is worked out when first needed, and only once.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "river/audit/answers/reader.hpp"
#include "river/audit/claims/claim.hpp"
#include "river/audit/verify/check.hpp"
#include "river/engine/classic.hpp"
#include "river/engine/search.hpp"

namespace river::claims {

struct Settings {
  std::function<Budget()> start_budget;  // Called for each search.
  answers::Hints hints = {};
  bool require_optimal = false;
  bool cross_check = false;
  std::string certificates = {};  // A folder to save them in, if they are wanted.
};

// Its methods may be called from several threads at once.
class Dossier {
 public:
  // `name` is the catalogue's, or a path, or empty. The settings must outlive the dossier.
  Dossier(std::string name, Puzzle puzzle, const Settings& settings);

  const std::string& name() const { return name_; }
  const Settings& settings() const { return settings_; }
  const Puzzle& puzzle() const { return referee_.puzzle(); }
  const Referee& referee() const { return referee_; }
  const std::optional<Covered>& covered() const { return covered_; }
  const answers::Reader& reader() const { return reader_; }

  struct Truth {
    Solution solution;    // With no counts and no route.
    std::string summary;  // A shortest route in words, or why there is none.
    std::string witness;  // The same route as JSON, unless it is long.
  };
  const Truth& truth();

  // For `routes`, `named_routes`, `reachable` and `safe_placements`.
  const Figure& count(Key key);

  // The engine against the oracles.
  const Check& second_opinions();

  // Saves the puzzle and its certificate, and gives the certificate's path.
  const Figure& certificate();

  // The puzzle as other sources have it: with the boat not judged or, if it is not, judged as a
  // bank is. Null if that changes nothing.
  Dossier* other_boat();
  bool judges_boat() const;

 private:
  template <class T>
  class Lazy {
   public:
    template <class Make>
    T& get(Make make) {
      std::call_once(made_, [&] { value_ = make(); });
      return value_;
    }

   private:
    std::once_flag made_;
    T value_;
  };

  const std::string name_;
  const Settings& settings_;
  const Referee referee_;
  const std::optional<Covered> covered_;
  const answers::Reader reader_;
  Lazy<Truth> truth_;
  std::array<Lazy<Figure>, static_cast<int>(Key::optimal)> counts_;
  Lazy<Figure> certificate_;
  Lazy<Check> second_opinions_;
  Lazy<std::unique_ptr<Dossier>> other_boat_;
};

// The dossiers of the puzzles that rows have named lately.
class Dossiers {
 public:
  explicit Dossiers(const Settings& settings) : settings_(settings) {}

  // `puzzle` is a name, a path from `folder`, or a whole puzzle as JSON. Throws InputError.
  std::shared_ptr<Dossier> find(const std::string& puzzle, const std::string& folder);

 private:
  using Shelf = std::map<std::pair<std::string, std::string>, std::shared_ptr<Dossier>>;

  const Settings& settings_;
  std::mutex mutex_;
  Shelf recent_, older_;
};

}  // namespace river::claims
