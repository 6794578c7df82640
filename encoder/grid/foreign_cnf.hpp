#pragma once

#include "encoder/session.hpp"
#include "puzzles/grid/grid.hpp"

// Holds someone else's encoding of a grid against the puzzle.
namespace puzzlesat::encoder {

class ForeignCnf {
 public:
  // Reads the formula. `map` has lines "VARIABLE r c v". Without one, comments of the form
  // "c cell VARIABLE r c v" or an exported file's own legend say which variable is which. Failing
  // those, the clauses do; see usual_numbering_of().
  ForeignCnf(const grid::Grid& puzzle, Lines& dimacs, Lines* map);

  // From what formula_with_legend() gave.
  ForeignCnf(const grid::Grid& puzzle, Formula formula);

  Formula formula_with_legend() &&;

  // As in "100r + 10c + v"; empty if the numbering was stated.
  const std::string& guessed_numbering() const { return guessed_numbering_; }

  struct Extra {
    Model model;
    Solution grid;  // With 0 where a cell has no value, or several.
    std::string fault;
  };
  // A model that is no solution. One call of the solver decides that.
  std::optional<Extra> find_extra(Effort& effort) const;
  Extra read_model(const Model& model) const;  // Its fault is empty if each cell has one value.

  // Whether some model stands for this solution.
  bool allows(const Solution& solution, Effort& effort);

 private:
  Lit x(int cell, int value) const { return literals_[cell * puzzle_.order + value - 1]; }
  // Returns the variable.
  int map_variable(const Line& line, std::string_view entry, int most_variables);
  void guess_numbering(const Line& place);
  void require_every_cell(const Line& place);
  Lit breaks_a_rule(Formula& cnf, Budget& budget) const;

  const grid::Grid& puzzle_;
  Formula formula_;
  std::vector<Lit> literals_;  // For each cell and value; false if it has no variable.
  std::string guessed_numbering_;
  std::unique_ptr<sat::SatSolver> solver_ = sat::compacted(sat::linked_cadical());
};

// The three parts of ForeignEncoding.
Formula read_foreign_grid(const grid::Grid& puzzle, Lines& dimacs);
Solution decode_foreign_grid(const grid::Grid& puzzle, const sat::Legend& legend,
                             const Model& model);
std::optional<Model> find_foreign_extra(const grid::Grid& puzzle, const Formula& formula,
                                        Effort& effort);

}  // namespace puzzlesat::encoder
