#pragma once

#include "solve/engine_spec.hpp"
#include "solve/formula/formula_kind.hpp"

namespace puzzlesat::solve {

// The engine that a user has asked for, with what every such engine gets: its seed, and the test of
// an outside program's claims.
class AnyEngine {
 public:
  // Throws Error as make_engine() does.
  explicit AnyEngine(EngineSpec spec) : spec_(std::move(spec)), engine_(make_engine(spec_)) {}
  explicit AnyEngine(const std::string& name) : AnyEngine(EngineSpec{name}) {}

  const Engine* operator->() const { return engine_.get(); }
  const EngineSpec& spec() const { return spec_; }
  const std::string& name() const { return spec_.name; }
  bool is_external() const { return is_external_; }

  // The version of the outside program that it runs, or empty.
  std::string version() const;

  // The files that this program consists of; see files_of_command().
  std::vector<std::string> files() const;

  // As Engine::solve(). The claims of an outside program are also tested; see solve/claims.hpp.
  Outcome solve(const Puzzle& puzzle, Goal goal, Limits limits) const;

  // As Engine::run().
  Outcome run(const Puzzle& puzzle, Job& job) const;

 private:
  EngineSpec spec_;
  std::shared_ptr<const Engine> engine_;
  bool is_external_ = spec_.is_external();
};

}  // namespace puzzlesat::solve
