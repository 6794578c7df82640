#include "draw/move_shapes.hpp"
#include "draw/painters.hpp"
#include "draw/position.hpp"
#include "explain/explainers.hpp"

namespace puzzlesat::draw {
namespace {

Position at_last_step(Scene scene) {
  const int step = scene.last_step();
  return {std::move(scene), step};
}

// The moves of one piece come together.
void add_choice(Position& position, Handle piece, Handle choice) {
  if (position.handles.empty() || position.handles.back().label != piece.label)
    position.handles.push_back(std::move(piece));
  position.handles.back().choices.push_back(std::move(choice));
}

// It leaves out the stumps, where several gaps meet.
Scene::Box box_between_stumps(const planks::Plank& plank) {
  const planks::Plank ends = plank.ordered();
  const Point first = spread(ends.first);
  const Point second = spread(ends.second);
  const int down = first.row == second.row ? 0 : 1;
  return box_of({first.row + down, first.column + 1 - down},
                {second.row - down, second.column - 1 + down}, 2);
}

std::string spoken(Point point) {
  return fmt::format("row {}, column {}", point.row + 1, point.column + 1);
}

std::string spoken(const planks::Plank& plank) {
  const planks::Plank ends = plank.ordered();
  return fmt::format("from {} to {}", spoken(ends.first), spoken(ends.second));
}

std::string spoken_crate(const tipover::TipOver& board, Point cell) {
  const int height = board.height(cell);
  return fmt::format("{}: {}{}{}", spoken(cell),
                     height == 0   ? "floor"
                     : height == 1 ? "flat crate"
                                   : fmt::format("crate of height {}", height),
                     cell == board.start ? ", the start" : "",
                     cell == board.target ? ", the target" : "");
}

}  // namespace

Position tipover_position(const tipover::TipOver& board, const explain::Question& work,
                          const std::vector<std::string>& labels) {
  const std::vector<Solution> moves = explain::legal_moves(board, work.state);
  Position position = at_last_step(paint_tipover(board, &work.state, labels));
  if (board.replay(work.state).reaches_target) return position;
  for (const Solution& move : moves) {
    const tipover::Tip tip = tipover::tips_of(move)[0];
    add_choice(position, {box_of(tip.crate, tip.crate, 2), spoken_crate(board, tip.crate)},
               {box_of(tip.cell(1), tip.cell(board.height(tip.crate)), 3),
                fmt::format("Tip it {}", tipover::directions[tip.direction].name), move});
  }
  return position;
}

Position planks_position(const planks::Planks& puzzle, const explain::Question& work,
                         const std::vector<std::string>& labels) {
  const std::vector<Solution> moves = explain::legal_moves(puzzle, work.state);
  Position position = at_last_step(paint_planks(puzzle, &work.state, labels));
  if (puzzle.replay(work.state).reaches_target) return position;
  for (const Solution& move : moves) {
    const auto [from, to] = planks::moves_of(move)[0];
    add_choice(position, {box_between_stumps(from), "The plank " + spoken(from)},
               {box_between_stumps(to), "Lay it " + spoken(to), move});
  }
  return position;
}

Position tipover_clues(const tipover::TipOver& board) {
  constexpr int largest_edited = 100;
  if (board.size() > largest_edited)
    fail("a board can be edited up to a side of {}", largest_edited);
  Position position{paint_tipover(board, nullptr, {})};
  for (int index = 0; index < std::ssize(board.heights); ++index) {
    const Point cell = board.point(index);
    position.handles.push_back({box_of(cell, cell), spoken_crate(board, cell), numbers_of(cell)});
  }
  return position;
}

// There is one more row and column than the river has, so that it can grow.
Position planks_clues(const planks::Planks& puzzle) {
  constexpr int largest_edited = 50;
  if (puzzle.size() > largest_edited)
    fail("a river can be edited up to a side of {}", largest_edited);
  planks::Planks wider = puzzle;
  wider.stumps.push_back({puzzle.rows(), puzzle.columns()});
  Position position{river_ground(wider)};
  for (int row = 0; row < wider.rows(); ++row)
    for (int column = 0; column < wider.columns(); ++column) {
      const Point place{row, column};
      const bool is_stump = std::ranges::binary_search(puzzle.stumps, place);
      position.scene.layers.push_back({circle(centre_of(spread(place)), 3, paint("#9db4c8"))});
      position.handles.push_back({box_of(spread(place), spread(place), -10),
                                  spoken(place) + (is_stump ? ": stump" : ": water"),
                                  numbers_of(place)});
    }
  for (const planks::Plank& plank : puzzle.planks) position.scene.layers.push_back({solid(plank)});
  position.scene.layers.push_back({stumps(puzzle)});
  return position;
}

}  // namespace puzzlesat::draw
