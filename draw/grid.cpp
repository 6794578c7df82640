#include "puzzles/grid/grid.hpp"
#include "draw/grid_shapes.hpp"
#include "draw/painters.hpp"
#include "puzzles/grid/units.hpp"

namespace puzzlesat::draw {
namespace {

// Marks each entry that is at odds with a given, with another in its units, or with a sign or gap.
std::string faults_in(const Solution& entries, const grid::Model& puzzle) {
  const GridShapes shapes(puzzle);
  const int n = puzzle.order;
  const auto at = [&](int cell) {
    return entries[cell] != 0 ? entries[cell] : puzzle.givens[cell];
  };
  const grid::Units units(puzzle);
  std::string marks;
  for (int cell = 0; cell < n * n; ++cell) {
    bool is_wrong = puzzle.givens[cell] != 0 && at(cell) != puzzle.givens[cell];
    const bool is_true_given = puzzle.givens[cell] != 0 && !is_wrong;
    for (const int other : units.peers(cell))
      is_wrong = is_wrong || (!(is_true_given && puzzle.givens[other] != at(other)) &&
                              (at(cell) != 0 && at(other) == at(cell)));
    if (puzzle.givens[cell] != 0 && at(cell) != puzzle.givens[cell])
      marks += shapes.miscopied(cell, at(cell));
    if (is_wrong) marks += shapes.frame(cell, signal);
  }
  const auto mark_pair = [&](int first, int second) {
    marks += shapes.sign_tint(first, second, "#f4978e") + shapes.frame(first, signal) +
             shapes.frame(second, signal);
  };
  for (const auto [smaller, greater] : puzzle.signs)
    if (at(greater) != 0 && at(smaller) >= at(greater)) mark_pair(smaller, greater);
  for (const auto [first, second, has_bar] : puzzle.gaps)
    if (at(first) != 0 && at(second) != 0 && has_bar != (std::abs(at(first) - at(second)) == 1))
      mark_pair(first, second);
  return marks;
}

// A clause's cells are tinted, and a literal is named above its cell.
std::string label_marks(const grid::Model& puzzle, const std::vector<std::string>& labels) {
  const GridShapes shapes(puzzle);
  const auto cell_of = [&](Point point) { return point.row * puzzle.order + point.column; };
  std::string marks;
  for (const std::string& line : labels)
    if (const auto label = parse_label(line, puzzle.order, puzzle.order))
      marks += label->role == "clause"
                   ? shapes.tint(cell_of(label->corner), cell_of(label->opposite), "#cfe8d5")
                   : shapes.tag(cell_of(label->corner), label->text);
  return marks;
}

}  // namespace

// Each step fills one row.
Scene paint_grid(const grid::Model& puzzle, const Solution* answer,
                 const std::vector<std::string>& labels) {
  const GridShapes shapes(puzzle);
  const int n = puzzle.order;
  Scene scene = shapes.scene();
  scene.captions = {"The puzzle"};
  if (!labels.empty()) scene.layers.push_back({label_marks(puzzle, labels)});
  if (answer == nullptr) return scene;
  if (std::ssize(*answer) != n * n) throw WrongAnswer(broken_square(puzzle, *answer).value());
  for (int row = 0; row < n; ++row) {
    std::string values;
    for (int cell = row * n; cell < (row + 1) * n; ++cell)
      if (puzzle.givens[cell] == 0 && (*answer)[cell] != 0)
        values += shapes.value(cell, (*answer)[cell]);
    scene.layers.push_back({shapes.tint(row * n, row * n + n - 1, highlight), row + 1, row + 1,
                            /*is_in_summary=*/false});
    scene.layers.push_back({values, row + 1});
    scene.captions.push_back(fmt::format("Row {} of {}", row + 1, n));
  }
  scene.legend.push_back({shapes.tint(0, 0, highlight), "the last row"});
  const std::string faults = faults_in(*answer, puzzle);
  scene.is_faulty = !faults.empty();
  if (!scene.is_faulty) return scene;
  scene.layers.push_back({faults, n + 1});
  scene.captions.emplace_back("The marked entries break a rule");
  scene.legend.push_back({shapes.frame(0, signal), "breaks a rule"});
  return scene;
}

}  // namespace puzzlesat::draw
