#include "puzzles/grid/grid.hpp"
#include "draw/grid_shapes.hpp"
#include "draw/painters.hpp"

namespace puzzlesat::draw {
namespace {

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
  const std::string faults = shapes.faults_in(*answer);
  scene.is_faulty = !faults.empty();
  if (!scene.is_faulty) return scene;
  scene.layers.push_back({faults, n + 1});
  scene.captions.emplace_back("The marked entries break a rule");
  scene.legend.push_back({shapes.frame(0, signal), "breaks a rule"});
  return scene;
}

}  // namespace puzzlesat::draw
