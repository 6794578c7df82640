#include "explain/explainers.hpp"
#include "explain/moves.hpp"

namespace puzzlesat::explain {
namespace {

using tipover::Tip;

struct TipOverGame {
  using Board = tipover::TipOver;
  static constexpr int move_size = 3;
  static constexpr std::string_view noun = "tip";

  static Board after(Board board, const Solution& moves) {
    for (const Tip& tip : tipover::tips_of(moves)) {
      const int height = std::exchange(board.heights[board.index(tip.crate)], 0);
      for (int distance = 1; distance <= height; ++distance)
        board.heights[board.index(tip.cell(distance))] = 1;
      board.start = tip.cell(1);
    }
    return board;
  }

  static std::set<Point> region(const Board& board) {
    return flood(board.start, [&](Point cell, auto visit) {
      for (Tip step{cell, 0}; step.direction < 4; ++step.direction)
        if (board.is_inside(step.cell(1)) && board.height(step.cell(1)) > 0) visit(step.cell(1));
    });
  }

  static bool has_room(const Board& board, Tip tip) {
    for (int distance = 1; distance <= board.height(tip.crate); ++distance)
      if (!board.is_inside(tip.cell(distance)) || board.height(tip.cell(distance)) > 0)
        return false;
    return true;
  }

  static std::vector<Solution> moves(const Board& board) {
    std::vector<Solution> all;
    for (const Point crate : region(board))
      for (Tip tip{crate, 0}; tip.direction < 4; ++tip.direction)
        if (board.height(crate) >= 2 && has_room(board, tip))
          all.push_back(tipover::to_solution({tip}));
    return all;
  }

  static std::string sentence(const Solution& move) {
    const Tip tip = tipover::tips_of(move)[0];
    return fmt::format("Tip the crate at {} to the {}.", to_string(tip.crate),
                       tipover::directions[tip.direction].name);
  }
};

}  // namespace

Explanation explain_tipover(const tipover::TipOver& board, const Question& question,
                            Budget& budget) {
  return explain_moves<TipOverGame>(board, question, budget);
}

}  // namespace puzzlesat::explain
