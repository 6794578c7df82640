#include "encoder/languages/languages.hpp"
#include "puzzles/grid/units.hpp"

namespace puzzlesat::encoder {
namespace {

std::string constant_of(int cell, int order) {
  return fmt::format("x_{}_{}", cell / order + 1, cell % order + 1);
}

}  // namespace

void grid_in_smtlib(const grid::Model& puzzle, Sink& output) {
  const int n = puzzle.order;
  const auto x = [&](int cell) { return constant_of(cell, n); };
  output.write(R"(; puzzlesat: a grid puzzle. x_r_c is the value in row r and column c.
(set-option :produce-models true)
(set-logic QF_LIA)

)");
  std::vector<std::string> all;
  for (int cell = 0; cell < n * n; ++cell) {
    all.push_back(x(cell));
    output.write(fmt::format("(declare-const {0} Int)\n(assert (<= 1 {0} {1}))\n", x(cell), n));
  }

  const grid::Units units(puzzle);
  if (n > 1) output.write("\n; No unit has a value twice.\n");
  for (int unit = 0; unit < units.count() && n > 1; ++unit) {
    std::vector<std::string> members;
    for (const int cell : units.cells(unit)) members.push_back(x(cell));
    output.write(
        fmt::format("(assert (distinct {})) ; {}\n", join(members, " "), units.name(unit)));
  }

  output.write("\n; The clues.\n");
  for (int cell = 0; cell < n * n; ++cell)
    if (puzzle.givens[cell] != 0)
      output.write(fmt::format("(assert (= {} {}))\n", x(cell), puzzle.givens[cell]));
  for (const auto [smaller, greater] : puzzle.signs)
    output.write(fmt::format("(assert (< {} {}))\n", x(smaller), x(greater)));
  for (const auto [first, second, has_bar] : puzzle.gaps)
    output.write(fmt::format("(assert (or ({0} (- {1} {2}) 1) ({0} (- {2} {1}) 1)))\n",
                             has_bar ? '=' : '>', x(first), x(second)));

  output.write(fmt::format("\n(check-sat)\n(get-value ({}))\n", join(all, " ")));
}

std::string smtlib_without(const grid::Model& puzzle, const Solution& solution) {
  std::string text = "(assert (not (and true";
  for (int cell = 0; cell < puzzle.cell_count(); ++cell)
    text += fmt::format(" (= {} {})", constant_of(cell, puzzle.order), solution[cell]);
  return text + ")))\n";
}

}  // namespace puzzlesat::encoder
