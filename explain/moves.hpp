#pragma once

#include <set>

#include "explain/explanation.hpp"
#include "explain/native_solutions.hpp"

// Explaining a puzzle that is solved by moves. A Game has
//
//   Board                          the type of its puzzle
//   move_size, noun                the numbers in a move, and its name
//   Board after(Board, Solution)   the position after legal moves, as a puzzle
//   vector<Solution> moves(Board)  the legal moves
//   set<Point> region(Board)       where the player can walk
//   string sentence(Solution)      a move in words
namespace puzzlesat::explain {

// All that can be reached from `start`, where for_each_next(point, visit) gives the steps.
template <class ForEachNext>
std::set<Point> flood(Point start, ForEachNext for_each_next) {
  std::set<Point> reached{start};
  for (std::vector<Point> open{start}; !open.empty();) {
    const Point here = open.back();
    open.pop_back();
    for_each_next(here, [&](Point next) {
      const bool is_new = reached.insert(next).second;
      if (is_new) open.push_back(next);
    });
  }
  return reached;
}

// Visits every position that can come about, up to a limit on their total size.
template <class Game>
Explanation explain_reach(const typename Game::Board& start, Budget& budget) {
  constexpr std::size_t most_bytes = 20'000'000;
  std::set<Point> reached;
  std::set<std::string> seen;
  std::size_t bytes = 0;
  std::vector<typename Game::Board> open{start};
  while (!open.empty() && bytes < most_bytes) {
    const auto board = std::move(open.back());
    open.pop_back();
    reached.merge(Game::region(board));
    for (const Solution& move : Game::moves(board)) {
      auto next = Game::after(board, move);
      // Positions differ only if the player cannot walk from one to the other.
      next.start = *Game::region(next).begin();
      const auto [text, is_new] = seen.insert(next.to_text());
      budget.spend(std::ssize(*text));
      bytes += text->size();
      if (is_new) open.push_back(std::move(next));
      if (bytes >= most_bytes) break;
    }
  }
  Explanation result{.verdict = Verdict::conflict,
                     .reachable = {reached.begin(), reached.end()},
                     .is_reach_complete = bytes < most_bytes};
  constexpr std::size_t most_named = 60;
  std::vector<std::string> names;
  for (const Point point : reached)
    if (names.size() <= most_named)
      names.push_back(names.size() < most_named ? to_string(point) : "...");
  result.summary =
      fmt::format("There is no solution. {} {}: {}.",
                  result.is_reach_complete
                      ? "Whatever is played, one can only ever stand on"
                      : "The positions are too many to visit, but one can stand on at least",
                  counted(reached.size(), "place"), join(names, " "));
  return result;
}

// A lost board stays lost, so bisection finds the first move after which it is.
template <class Game>
Explanation explain_loss(const typename Game::Board& board, const Solution& moves, Budget& budget) {
  const auto first = [&](int count) {
    return Solution(moves.begin(), moves.begin() + count * Game::move_size);
  };
  int safe = 0;
  int lost = static_cast<int>(moves.size()) / Game::move_size;
  while (lost - safe > 1) {
    const int middle = (safe + lost) / 2;
    (is_solvable(Game::after(board, first(middle)), budget) ? safe : lost) = middle;
  }
  const Solution played = first(lost);
  const Solution move(played.end() - Game::move_size, played.end());
  return {.verdict = Verdict::mistake,
          .summary = fmt::format("The game was lost at {} {}: {} Before that it could be won.",
                                 Game::noun, lost, Game::sentence(move)),
          .state = played,
          .losing_move = lost};
}

template <class Game>
Explanation explain_moves(const typename Game::Board& board, const Question& question,
                          Budget& budget) {
  if (const auto fault = board.replay(question.state).illegal_move)
    fail("the moves so far cannot be played: {}", *fault);
  const auto ways = native_solutions(Game::after(board, question.state), {.optimal = true}, budget);
  if (ways.empty() && (question.state.empty() || !is_solvable(board, budget)))
    return explain_reach<Game>(board, budget);
  if (ways.empty()) return explain_loss<Game>(board, question.state, budget);

  Solution whole = question.state;
  whole.insert(whole.end(), ways[0].begin(), ways[0].end());
  if (const auto rule = board.broken_rule(whole))
    throw WrongAnswer("the explainer's moves are wrong: " + *rule);
  const std::size_t length = ways[0].size() / Game::move_size;
  Explanation result{.summary = length == 0 ? "The target is within reach."
                                            : fmt::format("The shortest way from here takes {}.",
                                                          counted(length, Game::noun)),
                     .state = question.state,
                     .is_cut = length > question.most_steps};
  for (std::size_t index = 0; index < std::min(length, question.most_steps); ++index) {
    const Solution move(&ways[0][index * Game::move_size],
                        &ways[0][index * Game::move_size] + Game::move_size);
    result.steps.push_back({Game::sentence(move), move});
  }
  return result;
}

}  // namespace puzzlesat::explain
