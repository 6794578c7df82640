#pragma once

#include <array>
#include <string_view>

#include "base/bytes.hpp"
#include "puzzles/grid/model.hpp"
#include "puzzles/tipover/tipover.hpp"

// Puzzles as a person would model them for CP, SMT, pseudo-Boolean and ASP solvers. A model holds
// numbers only, so no text of a user gets into it. docs/your-own.md describes each.
namespace puzzlesat::encoder {

struct Language {
  std::string_view name;
  std::string_view ending;      // Of a file's name.
  std::string_view first_line;  // How a file from `encode` starts.
};

inline constexpr std::array<Language, 4> languages{{{"minizinc", ".mzn", "% puzzlesat"},
                                                    {"smtlib", ".smt2", "; puzzlesat"},
                                                    {"opb", ".opb", "* #variable= "},
                                                    {"asp", ".lp", "% puzzlesat"}}};

// Prints each solution as rows of numbers.
void grid_in_minizinc(const grid::Model& puzzle, Sink& output);
// Adds a constraint that the solution breaks, and no other.
void rule_out_in_minizinc(std::string& model, const Solution& solution);

// Cell (r, c) is the bit-vector x_r_c.
void grid_in_smtlib(const grid::Model& puzzle, Sink& output);
// Adds an assertion that the solution breaks, and no other.
void rule_out_in_smtlib(std::string& model, int order, const Solution& solution);

// Variable (r-1)n² + (c-1)n + v says that cell (r, c) holds v. There are no others.
void grid_in_opb(const grid::Model& puzzle, Sink& output);

// Shows value(r,c,v).
void grid_in_asp(const grid::Model& puzzle, Sink& output);

// Shows tip((r,c),direction,step). clingo adds a step at a time, so it finds the fewest tips.
void tipover_in_asp(const tipover::TipOver& board, Sink& output);

}  // namespace puzzlesat::encoder
