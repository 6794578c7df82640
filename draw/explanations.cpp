#include "draw/grid_shapes.hpp"
#include "draw/painters.hpp"
#include "draw/timeline.hpp"
#include "explain/grid/deduction.hpp"

namespace puzzlesat::draw {
namespace {

using explain::Constraint;
using explain::Explanation;
using explain::Verdict;

constexpr std::string_view sign_colour = "#ffb938";

std::string light_up(Constraint constraint, const GridShapes& shapes, const explain::Grid& grid) {
  const auto [kind, first, second] = constraint;
  if (!constraint.is_unit()) return shapes.sign_tint(first, second, sign_colour);
  const auto cells = grid.units->cells(static_cast<int>(kind) * grid.n + first);
  return shapes.tint(cells.front(), cells.back(), "#fff3c4");
}

std::vector<std::string> contents(const explain::Grid& grid, const std::vector<int>& values) {
  const GridShapes shapes(*grid.puzzle);
  std::vector<std::string> all;
  for (int cell = 0; cell < grid.n * grid.n; ++cell) {
    if (grid.puzzle->givens[cell] != 0) continue;
    if (values[cell] != 0) all.push_back(shapes.value(cell, values[cell]));
    for (const int value : Members(values[cell] == 0 ? grid.domains[cell] : 0))
      all.push_back(shapes.pencil_mark(cell, value + 1));
  }
  return all;
}

// `shown` has the clues to reason from.
Scene paint_steps(const grid::Model& shown, const Explanation& explanation, Budget& budget) {
  const GridShapes shapes(shown);
  Scene scene = shapes.numbered_scene();
  scene.legend.insert(scene.legend.end(), {{shapes.pencil_mark(0, 1), "candidate"},
                                           {shapes.struck_mark(0, 1), "ruled out now"},
                                           {shapes.tint(0, 0, highlight), "in use"},
                                           {shapes.frame(0, accent), "changes now"}});
  explain::Grid grid(shown);
  std::vector<int> values(shown.cell_count());
  const auto place = [&](explain::Candidate own) {
    apply({explain::Rule::given, own}, grid, [](explain::Candidate) {});
    values[own.cell] = own.value + 1;
  };
  for (int cell = 0; cell < shown.cell_count(); ++cell) {
    const int entry = explanation.state.empty() ? 0 : explanation.state[cell];
    if (const int value = std::max(entry, shown.givens[cell])) place({cell, value - 1});
  }
  Timeline timeline(scene, budget);
  timeline.add(contents(grid, values), explanation.summary);
  for (const explain::Step& step : explanation.steps) {
    std::string marks;
    for (const Constraint constraint : step.uses) marks += light_up(constraint, shapes, grid);
    for (const explain::Candidate own : step.place) {
      place(own);
      marks += shapes.frame(own.cell, accent);
    }
    for (const explain::Candidate own : step.remove) {
      grid.remove(own);
      marks += shapes.frame(own.cell, accent) + shapes.struck_mark(own.cell, own.value + 1);
    }
    std::vector<std::string> picture = contents(grid, values);
    picture.push_back(marks);
    timeline.add(picture, step.text);
  }
  if (!explanation.grade.empty())
    timeline.add(contents(grid, values), fmt::format("Grade: {}.", explanation.grade));
  return scene;
}

// A step for each grid, with the marked cells framed.
Scene paint_grids(const grid::Model& puzzle, const std::vector<Solution>& grids,
                  const std::vector<Point>& marked, const std::string& summary,
                  const std::string& meaning, Budget& budget) {
  const GridShapes shapes(puzzle);
  Scene scene = shapes.numbered_scene();
  scene.legend.push_back({shapes.frame(0, signal), meaning});
  Timeline timeline(scene, budget);
  for (const Solution& grid : grids) {
    std::vector<std::string> picture;
    for (int cell = 0; cell < puzzle.cell_count(); ++cell)
      if (puzzle.givens[cell] == 0 && grid[cell] != 0)
        picture.push_back(shapes.value(cell, grid[cell]));
    for (const auto [row, column] : marked)
      picture.push_back(shapes.frame(row * puzzle.order + column, signal));
    timeline.add(picture, scene.captions.empty() ? summary : "The other solution.");
  }
  return scene;
}

// `spacing` is the number of cells of the picture from one row or column to the next.
template <class P, class Paint>
Scene paint_moves(const P& puzzle, const Explanation& explanation, Paint paint_board, int spacing) {
  Solution moves = explanation.state;
  for (const explain::Step& step : explanation.steps)
    moves.insert(moves.end(), step.move.begin(), step.move.end());
  Scene scene = paint_board(puzzle, &moves, {});
  const int played = puzzle.length(explanation.state).value();
  scene.captions[0] = explanation.summary;
  for (int step = 1; step <= played; ++step) scene.captions[step] += " (played already)";
  if (explanation.losing_move > 0) scene.captions[explanation.losing_move] = explanation.summary;
  const auto ring = [](Point cell) {
    return rectangle(box_of(cell, cell, 1), paint("none", "#1a7f37", 3), 8);
  };
  std::string rings;
  for (const auto [row, column] : explanation.reachable)
    rings += ring({spacing * row, spacing * column});
  if (rings.empty()) return scene;
  scene.layers.push_back({rings});
  scene.legend.push_back({ring({0, 0}), "can be reached"});
  return scene;
}

}  // namespace

Scene paint_grid_explanation(const grid::Model& puzzle, const Explanation& explanation,
                             Budget& budget) {
  const int n = puzzle.order;
  if (explanation.verdict == Verdict::steps) return paint_steps(puzzle, explanation, budget);
  if (explanation.verdict == Verdict::mistake)
    return paint_grids(puzzle, {explanation.state}, explanation.wrong_cells, explanation.summary,
                       "wrong", budget);
  if (explanation.verdict == Verdict::ambiguous) {
    std::vector<Point> differing;
    for (int cell = 0; cell < n * n; ++cell)
      if (explanation.solutions[0][cell] != explanation.solutions[1][cell])
        differing.push_back({cell / n, cell % n});
    return paint_grids(puzzle, explanation.solutions, differing, explanation.summary, "differs",
                       budget);
  }
  grid::Model clash(n);
  clash.box = puzzle.box;
  for (const auto [row, column] : explanation.clashing_givens)
    clash.givens[row * n + column] = puzzle.givens[row * n + column];
  for (const Constraint relation : explanation.clashing_relations) add_relation(clash, relation);
  return paint_steps(clash, explanation, budget);
}

Scene paint_tipover_explanation(const tipover::TipOver& board, const Explanation& explanation,
                                Budget& /*budget*/) {
  return paint_moves(board, explanation, paint_tipover, 1);
}

Scene paint_planks_explanation(const planks::Planks& puzzle, const Explanation& explanation,
                               Budget& /*budget*/) {
  return paint_moves(puzzle, explanation, paint_planks, 2);
}

}  // namespace puzzlesat::draw
