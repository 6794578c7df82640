#pragma once

#include <set>

#include "explain/explanation.hpp"
#include "explain/grid/sentences.hpp"
#include "explain/native_solutions.hpp"

// Explaining a puzzle that is solved by moves. A Game has
//
//   Board                          the type of its puzzle, a MovePuzzle
//   noun                           the name of a move
//   can_be_undone                  whether no move can lose the game
//   Board after(Board, Solution)   the position after legal moves, as a puzzle
//   vector<Solution> moves(Board)  the legal moves
//   set<Point> region(Board)       where the player can walk
//   string sentence(Solution)      a move in words
//   string gain(before, after, rest)  what a move is good for, given the moves that follow it
namespace puzzlesat::explain {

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
  constexpr int move_size = Game::Board::move_size;
  const auto first = [&](int count) {
    return Solution(moves.begin(), moves.begin() + count * move_size);
  };
  int safe = 0;
  int lost = static_cast<int>(moves.size()) / move_size;
  while (lost - safe > 1) {
    const int middle = (safe + lost) / 2;
    (is_solvable(Game::after(board, first(middle)), budget) ? safe : lost) = middle;
  }
  const Solution played = first(lost);
  const Solution move(played.end() - move_size, played.end());
  return {.verdict = Verdict::mistake,
          .summary = fmt::format("The game was lost at {} {}: {} Before that it could be won.",
                                 Game::noun, lost, Game::sentence(move)),
          .state = played,
          .losing_move = lost};
}

// How the other moves fare. It takes a search for each, so there must be few.
template <class Game>
std::string alternatives(const typename Game::Board& board, Budget& budget) {
  constexpr std::size_t most_tried = 24;
  const std::vector<Solution> moves = Game::moves(board);
  if (moves.size() == 1) return fmt::format(" No other {} is possible.", Game::noun);
  if (moves.size() > most_tried || Game::can_be_undone) return "";
  const auto losing = std::ranges::count_if(
      moves, [&](const Solution& move) { return !is_solvable(Game::after(board, move), budget); });
  if (losing + 1 == std::ssize(moves))
    return fmt::format(" Every other {} loses the game.", Game::noun);
  return losing == 0 ? ""
                     : fmt::format(" Of the {} that are possible, {} would lose the game.",
                                   counted(moves.size(), Game::noun), losing);
}

// "That brings (2,3) within reach."; empty if nothing that is_of_use() is new.
template <class Game, class IsOfUse>
std::string newly_reached(const typename Game::Board& before, const typename Game::Board& after,
                          IsOfUse is_of_use) {
  constexpr std::size_t most_named = 4;
  const std::set<Point> old = Game::region(before);
  const std::set<Point> now = Game::region(after);
  if (now.contains(after.target)) return "That opens the way to the target.";
  std::vector<std::string> names;
  for (const Point place : now)
    if (!old.contains(place) && is_of_use(place) && names.size() < most_named)
      names.push_back(to_string(place));
  return names.empty() ? "" : fmt::format("That brings {} within reach.", in_words(names));
}

template <class Game>
typename Game::Board position_after(const typename Game::Board& board, const Solution& played) {
  if (const auto fault = board.replay(played).illegal_move)
    fail("the moves so far cannot be played: {}", *fault);
  return Game::after(board, played);
}

template <class Game>
Explanation explain_moves(const typename Game::Board& board, const Question& question,
                          Budget& budget) {
  auto position = position_after<Game>(board, question.state);
  const auto ways = native_solutions(position, position, {.optimal = true}, budget);
  if (ways.empty() && (question.state.empty() || !is_solvable(board, budget)))
    return explain_reach<Game>(board, budget);
  if (ways.empty()) return explain_loss<Game>(board, question.state, budget);

  Solution whole = question.state;
  whole.insert(whole.end(), ways[0].begin(), ways[0].end());
  if (const auto rule = board.broken_rule(whole))
    throw WrongAnswer("the explainer's moves are wrong: " + *rule);
  constexpr int move_size = Game::Board::move_size;
  constexpr std::size_t most_reasons = 200;
  const std::size_t shown = question.is_hint ? 1 : question.most_steps;
  const std::size_t length = ways[0].size() / move_size;
  Explanation result{.summary = length == 0 ? "The target is within reach."
                                            : fmt::format("The shortest way from here takes {}.",
                                                          counted(length, Game::noun)),
                     .state = question.state,
                     .is_cut = length > shown};

  for (std::size_t index = 0; index < std::min(length, shown); ++index) {
    const auto first = ways[0].begin() + index * move_size;
    const Solution move(first, first + move_size);
    auto next = Game::after(position, move);
    std::string text = Game::sentence(move);
    // A reason takes a walk over the board, so a long list of moves has none.
    if (index < most_reasons)
      text += ' ' + Game::gain(position, next, Solution(first + move_size, ways[0].end()));
    if (question.is_hint) text += alternatives<Game>(position, budget);
    result.steps.push_back({text, move});
    position = std::move(next);
  }
  return result;
}

}  // namespace puzzlesat::explain
