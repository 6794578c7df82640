#pragma once

#include <string>
#include <vector>

#include "puzzles/tipover/tipover.hpp"
#include "sat/formula.hpp"

namespace puzzlesat::reduce {

// A TipOver board that is solvable exactly when a formula is satisfiable. Each variable is a band
// that the tipper crosses on its true track or its false track. Each clause is a column, down which
// the falls carry one bit: "still unsatisfied". docs/reductions.md has the proof.
class Reduction {
 public:
  explicit Reduction(const sat::Formula& formula);

  const tipover::TipOver& board() const { return board_; }

  // For pictures: "ROW COLUMN ROW COLUMN ROLE TEXT", naming a rectangle of cells counted from 1.
  const std::vector<std::string>& labels() const { return labels_; }

  // A puzzle file, with the labels as comments.
  std::string to_text(std::string_view name) const;

  // The assignment that a solution of the board stands for.
  sat::Model lift(const Solution& solution) const;

 private:
  struct Clause {
    std::vector<int> literals;  // Sorted by variable.
    int first_band = 0;
    int last_band = 0;
    int column = 0;
  };

  void collect_clauses(const sat::Formula& formula);
  int assign_columns();
  void add_clause(const Clause& clause);
  void add_plain_wires(int column_count);
  void add_label(Point corner, Point opposite, std::string_view role, std::string_view text);

  int variable_count_;
  std::vector<int> variables_;  // Those that matter, one a band.
  std::vector<Clause> clauses_;
  bool has_empty_clause_ = false;

  tipover::TipOver board_{1, 1};
  std::vector<std::string> labels_;
};

// "(x1 ∨ ¬x2)".
std::string clause_text(std::span<const int> literals);

}  // namespace puzzlesat::reduce
