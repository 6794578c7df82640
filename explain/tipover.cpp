#include "explain/explainers.hpp"
#include "explain/moves.hpp"
#include "puzzles/reader.hpp"
#include "puzzles/tipover/formats.hpp"

namespace puzzlesat::explain {
namespace {

using tipover::Tip;

struct TipOverGame {
  using Board = tipover::TipOver;
  static constexpr int move_size = 3;
  static constexpr std::string_view noun = "tip";
  static constexpr bool can_be_undone = false;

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

  static std::string gain(const Board& before, const Board& after, const Solution& rest) {
    const std::vector<Tip> later = tipover::tips_of(rest);
    const auto is_tipped_later = [&](Point crate) {
      return std::ranges::count(later, crate, &Tip::crate) > 0;
    };
    if (std::string reached = newly_reached<TipOverGame>(before, after, is_tipped_later);
        !reached.empty())
      return reached;
    for (const Tip& tip : later)
      for (int distance = 1; distance <= after.height(tip.crate); ++distance)
        if (before.height(tip.cell(distance)) > after.height(tip.cell(distance)))
          return fmt::format("That makes room for the crate at {} to fall {}.",
                             to_string(tip.crate), tipover::directions[tip.direction].name);
    return "That lays a bridge for later.";
  }

  static std::string sentence(const Solution& move) {
    const Tip tip = tipover::tips_of(move)[0];
    return fmt::format("Tip the crate at {} to the {}.", to_string(tip.crate),
                       tipover::directions[tip.direction].name);
  }
};

// Depth first, over the tips that the picture allows: of a crate that is gone, onto flat cells.
bool find_tips(const tipover::TipOver& board, const tipover::TipOver& picture, Solution& played,
               std::set<std::string>& seen, Budget& budget) {
  if (board.heights == picture.heights) return TipOverGame::region(board).contains(picture.start);
  for (const Solution& move : TipOverGame::moves(board)) {
    const Tip tip = tipover::tips_of(move)[0];
    bool fits = picture.height(tip.crate) < 2;
    for (int distance = 1; distance <= board.height(tip.crate); ++distance)
      fits = fits && picture.height(tip.cell(distance)) == 1;
    if (!fits) continue;
    const tipover::TipOver next = TipOverGame::after(board, move);
    budget.spend(std::ssize(board.heights));
    const bool is_new = seen.insert(next.to_text()).second;
    played.insert(played.end(), move.begin(), move.end());
    if (is_new && find_tips(next, picture, played, seen, budget)) return true;
    played.resize(played.size() - move.size());
  }
  return false;
}

}  // namespace

std::optional<Question> read_played_picture(const tipover::TipOver& board, Lines lines,
                                            Budget& budget) {
  bool has_tipper = false;
  for (Lines ahead = lines; const auto line = ahead.next_content();)
    has_tipper = has_tipper || contains(line->text, '@');
  if (!has_tipper || lines.peek_content().value_or(Line()).content().starts_with("solved "))
    return std::nullopt;
  const Line first = Lines(lines).expect("a picture");
  const std::array<const Format*, 1> formats{&tipover::board_format};
  const auto instance = InstanceReader(lines, formats, {}, {.kind = board.kind()}).next();
  if (!instance) first.fail("there is no picture of a board in this state");
  const Fields fields = instance->puzzle->to_fields();
  tipover::TipOver picture = board;
  picture.heights.clear();
  for (const std::vector<int>& row : fields.tables.at("heights"))
    picture.heights.insert(picture.heights.end(), row.begin(), row.end());
  picture.start = point_at(fields, "start");
  if (picture.heights.size() != board.heights.size() ||
      std::ssize(fields.tables.at("heights")) != board.rows ||
      point_at(fields, "target") != board.target)
    first.fail("this picture has another size or another target than the board");
  Question work;
  std::set<std::string> seen;
  const bool is_reached = find_tips(board, picture, work.state, seen, budget);
  if (!is_reached)
    first.fail("no tips lead from the board to this picture; write a fallen crate as flat ones");
  return work;
}

std::vector<Solution> legal_moves(const tipover::TipOver& board, const Solution& played) {
  return TipOverGame::moves(position_after<TipOverGame>(board, played));
}

Explanation explain_tipover(const tipover::TipOver& board, const Question& question,
                            Budget& budget) {
  return explain_moves<TipOverGame>(board, question, budget);
}

}  // namespace puzzlesat::explain
