#pragma once

#include "kinds/catalogue.hpp"

namespace puzzlesat::solve {

// A CP, SMT, pseudo-Boolean or ASP solver, which gets the puzzle as `encode --to` writes it.
class ModelSolver {
 public:
  // Nothing if the engine of that name is none of these.
  static std::optional<ModelSolver> named(const std::string& engine,
                                          std::vector<std::string> arguments, std::string folder);
  static std::vector<std::string> names() {
    return {"minizinc", "z3", "cvc5", "clingo", "clasp:opb"};
  }

  const std::vector<std::string>& words() const { return words_; }
  bool applies_to(const Kind& kind) const { return kind.languages.contains(language_); }

  // Asks MiniZinc which options its back end takes. This is apart from solve(), which is timed.
  void ask_for_flags();

  // Hands its solutions to the job. "There are no more" is the solver's own word.
  void solve(const Puzzle& puzzle, Job& job) const;

 private:
  bool takes(std::string_view flag) const;
  // Whether one run can give all the solutions that the goal asks for.
  bool can_list(const Goal& goal) const;
  std::vector<std::string> options_for(const Puzzle& puzzle, const Goal& goal) const;
  // Returns whether the solver has shown that there are no solutions but those that it gave.
  bool run(const std::string& model, const Puzzle& puzzle, Job& job,
           const std::function<void(Solution)>& on_solution) const;

  std::string language_;
  std::vector<std::string> words_;
  std::vector<std::string> arguments_;
  std::string folder_;
  std::vector<std::string> flags_;  // The standard flags of MiniZinc's back end, such as -n.
};

}  // namespace puzzlesat::solve
