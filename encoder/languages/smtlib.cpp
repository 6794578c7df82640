#include <bit>

#include "encoder/languages/languages.hpp"
#include "puzzles/grid/units.hpp"

namespace puzzlesat::encoder {
namespace {

std::string constant_of(int cell, int order) {
  return fmt::format("x_{}_{}", cell / order + 1, cell % order + 1);
}

// The order fits, so adding 1 to a value can wrap round only to 0, which no cell holds.
int width_of(int order) { return std::bit_width(static_cast<unsigned>(order)); }

std::string bit_vector(int value, int order) {
  return fmt::format("(_ bv{} {})", value, width_of(order));
}

}  // namespace

void grid_in_smtlib(const grid::Model& puzzle, Sink& output) {
  const int n = puzzle.order;
  const auto x = [&](int cell) { return constant_of(cell, n); };
  const std::string one = bit_vector(1, n);
  // The command get-value would be an error where there is no solution.
  output.write(R"(; puzzlesat: a grid puzzle. x_r_c is the value in row r and column c.
; Solvers are faster on bit-vectors than on integers. (_ bv5 4) is the number 5 in 4 bits.
; cvc5 does best with --bitblast=eager.
(set-option :produce-models true)
(set-option :dump-models true) ; Print the solution, if there is one.
(set-logic QF_BV)

)");
  for (int cell = 0; cell < n * n; ++cell) {
    output.write(fmt::format("(declare-const {} (_ BitVec {}))\n", x(cell), width_of(n)));
    output.write(fmt::format("(assert (and (bvule {1} {0}) (bvule {0} {2})))\n", x(cell), one,
                             bit_vector(n, n)));
  }

  const grid::Units units(puzzle);
  if (n > 1) output.write("\n; No unit has a value twice.\n");
  for (int unit = 0; unit < units.count() && n > 1; ++unit) {
    const std::string members = join(transformed(units.cells(unit), x), " ");
    output.write(fmt::format("(assert (distinct {})) ; {}\n", members, units.name(unit)));
  }

  output.write("\n; The clues.\n");
  for (int cell = 0; cell < n * n; ++cell)
    if (puzzle.givens[cell] != 0)
      output.write(
          fmt::format("(assert (= {} {}))\n", x(cell), bit_vector(puzzle.givens[cell], n)));
  for (const auto [smaller, greater] : puzzle.signs)
    output.write(fmt::format("(assert (bvult {} {}))\n", x(smaller), x(greater)));
  for (const auto [first, second, has_bar] : puzzle.gaps) {
    const std::string differ_by_one = fmt::format(
        "(or (= {0} (bvadd {1} {2})) (= {1} (bvadd {0} {2})))", x(first), x(second), one);
    output.write(
        fmt::format("(assert {})\n", has_bar ? differ_by_one : "(not " + differ_by_one + ')'));
  }

  output.write("\n(check-sat)\n");
}

void rule_out_in_smtlib(std::string& model, int order, const Solution& solution) {
  std::string assertion = "(assert (not (and true";
  for (int cell = 0; cell < order * order; ++cell)
    assertion +=
        fmt::format(" (= {} {})", constant_of(cell, order), bit_vector(solution[cell], order));
  model.insert(model.rfind("(check-sat)"), assertion + ")))\n");
}

}  // namespace puzzlesat::encoder
