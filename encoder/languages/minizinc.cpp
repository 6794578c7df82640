#include <fmt/ranges.h>

#include "encoder/languages/languages.hpp"

namespace puzzlesat::encoder {

void grid_in_minizinc(const grid::Model& puzzle, Sink& output) {
  const int n = puzzle.order;
  const auto x = [&](int cell) { return fmt::format("x[{},{}]", cell / n + 1, cell % n + 1); };
  output.write(fmt::format(R"(% puzzlesat: a grid puzzle. x[r,c] is the value in row r and column c.

% This is alldifferent under its older name. Gecode 6.2 has its propagator under no other, and
% would get each pair of cells as a constraint of its own.
include "all_different_int.mzn";
predicate unit(array[int] of var int: cells) = all_different_int(cells) :: domain;

int: n = {};
set of int: N = 1..n;
array[N, N] of var N: x;

% A blank is 0.
array[N, N] of 0..n: given = [)",
                           n));
  for (int cell = 0; cell < n * n; ++cell)
    output.write(fmt::format("{}{}", cell % n == 0 ? "|\n  " : ", ", puzzle.givens[cell]));
  output.write(R"(|];

constraint forall(r, c in N where given[r,c] > 0)(x[r,c] = given[r,c]);
constraint forall(r in N)(unit(row(x, r)));
constraint forall(c in N)(unit(col(x, c)));
)");
  if (puzzle.has_boxes())
    output.write(fmt::format(R"(
int: height = {};
int: width = {};
constraint forall(i in 0..width-1, j in 0..height-1)(
  unit([x[i*height + r, j*width + c] | r in 1..height, c in 1..width]));
)",
                             puzzle.box.rows, puzzle.box.columns));

  if (!puzzle.signs.empty()) output.write("\n% The signs.\n");
  for (const auto [smaller, greater] : puzzle.signs)
    output.write(fmt::format("constraint {} < {};\n", x(smaller), x(greater)));
  if (!puzzle.gaps.empty())
    output.write(R"(
% Neighbours differ by 1 just where there is a bar. With abs(a - b), only the bounds would propagate.
predicate bar(var int: a, var int: b) = let { var {-1, 1}: step } in (a + step = b) :: domain;
predicate no_bar(var int: a, var int: b) = a + 1 != b /\ a - 1 != b;
)");
  for (const auto [first, second, has_bar] : puzzle.gaps)
    output.write(
        fmt::format("constraint {}({}, {});\n", has_bar ? "bar" : "no_bar", x(first), x(second)));

  output.write(R"(
% Each solver searches in its own way. Gecode's is dom/wdeg.
solve satisfy;

output [show(x[r,c]) ++ if c = n then "\n" else " " endif | r, c in N];
)");
}

void rule_out_in_minizinc(std::string& model, const Solution& solution) {
  model += fmt::format("constraint array1d(x) != [{}];\n", fmt::join(solution, ", "));
}

}  // namespace puzzlesat::encoder
