#include "explain/explainers.hpp"
#include "explain/moves.hpp"
#include "native/planks/river.hpp"
#include "puzzles/planks/layout.hpp"

namespace puzzlesat::explain {
namespace {

using planks::Plank;

struct PlanksGame {
  using Board = planks::Planks;
  static constexpr std::string_view noun = "move";
  static constexpr bool can_be_undone = true;

  static Board after(Board board, const Solution& moves) {
    for (const auto& [from, to] : planks::moves_of(moves)) {
      std::ranges::replace(board.planks, from.ordered(), to.ordered());
      board.start = to.first;
    }
    std::sort(board.planks.begin(), board.planks.end());
    return board;
  }

  static std::set<Point> region(const Board& board) {
    std::set<Point> reached{board.start};
    for (std::vector<Point> open{board.start}; !open.empty();) {
      const Point stump = open.back();
      open.pop_back();
      for (const auto& [first, second] : board.planks) {
        if (first != stump && second != stump) continue;
        const auto [other_end, is_new] = reached.insert(first == stump ? second : first);
        if (is_new) open.push_back(*other_end);
      }
    }
    return reached;
  }

  static std::vector<Solution> moves(const Board& board) {
    Budget unlimited;
    const planks::Layout layout(board, unlimited);
    native::River river(layout);
    river.walk_from(layout.start);
    std::vector<native::SlotMove> all;
    river.list_moves(all);
    std::ranges::sort(all);  // So that the moves of one plank come together.
    return transformed(all, [&](native::SlotMove move) { return river.solution_of({move}); });
  }

  static std::string gain(const Board& before, const Board& after, const Solution& /*rest*/) {
    const std::string reached =
        newly_reached<PlanksGame>(before, after, [](Point /*stump*/) { return true; });
    return reached.empty() ? "That reaches no new stump, but prepares the next move." : reached;
  }

  static std::string sentence(const Solution& move) {
    const auto [from, to] = planks::moves_of(move)[0];
    return fmt::format("Move the plank from {} to {}.", to_string(from), to_string(to));
  }
};

}  // namespace

std::vector<Solution> legal_moves(const planks::Planks& puzzle, const Solution& played) {
  return PlanksGame::moves(position_after<PlanksGame>(puzzle, played));
}

Explanation explain_planks(const planks::Planks& puzzle, const Question& question, Budget& budget) {
  return explain_moves<PlanksGame>(puzzle, question, budget);
}

}  // namespace puzzlesat::explain
