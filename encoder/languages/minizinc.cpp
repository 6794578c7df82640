#include "encoder/languages/languages.hpp"

namespace puzzlesat::encoder {

void grid_in_minizinc(const grid::Model& puzzle, Sink& output) {
  const int n = puzzle.order;
  const auto x = [&](int cell) { return fmt::format("x[{},{}]", cell / n + 1, cell % n + 1); };
  output.write(fmt::format(R"(% puzzlesat: a grid puzzle. x[r,c] is the value in row r and column c.
include "alldifferent.mzn";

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
constraint forall(r in N)(alldifferent(row(x, r)) :: domain);
constraint forall(c in N)(alldifferent(col(x, c)) :: domain);
)");
  if (puzzle.has_boxes())
    output.write(fmt::format(R"(
int: height = {};
int: width = {};
constraint forall(i in 0..width-1, j in 0..height-1)(
  alldifferent([x[i*height + r, j*width + c] | r in 1..height, c in 1..width]) :: domain);
)",
                             puzzle.box.rows, puzzle.box.columns));

  if (!puzzle.signs.empty()) output.write("\n% The signs.\n");
  for (const auto [smaller, greater] : puzzle.signs)
    output.write(fmt::format("constraint {} < {};\n", x(smaller), x(greater)));
  if (!puzzle.gaps.empty()) output.write("\n% Neighbours differ by 1 just where there is a bar.\n");
  for (const auto [first, second, has_bar] : puzzle.gaps)
    output.write(
        fmt::format("constraint abs({} - {}) {} 1;\n", x(first), x(second), has_bar ? '=' : '>'));

  output.write(R"(
solve :: int_search(array1d(x), dom_w_deg, indomain_min) satisfy;

output [show(x[r,c]) ++ if c = n then "\n" else " " endif | r, c in N];
)");
}

}  // namespace puzzlesat::encoder
