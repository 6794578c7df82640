#include <cmath>

#include "generate/generator.hpp"
#include "native/tipover/position_space.hpp"
#include "native/tipover/winning_sets.hpp"
#include "puzzles/job.hpp"

namespace puzzlesat::generate {
namespace {

using tipover::TipOver;

constexpr double usual_density = 0.27;

// The heights of the crates that a board may use, besides its target. Empty if it may use any.
using Pieces = std::vector<int>;

// "10x2,4x3" is ten of height 2 and four of height 3, and "boxed" is the set of the boxed game.
Pieces pieces_named(std::string_view text) {
  Pieces pieces;
  constexpr int most = 10'000;
  for (const std::string& part : split(text == "boxed" ? "10x2,4x3,2x4" : text, ',')) {
    const std::vector<std::string> numbers = split(trim(part), 'x');
    const auto count = numbers.size() == 2 ? to_integer(numbers[0]).value_or(0) : 0;
    const auto height = numbers.size() == 2 ? to_integer(numbers[1]).value_or(0) : 0;
    if (count < 1 || count > most || height < 1 || height > most)
      fail("--pieces takes 'boxed', or counts and heights as in 10x2,4x3; {} is neither",
           excerpt(part));
    pieces.insert(pieces.end(), count, static_cast<int>(height));
  }
  return pieces;
}

// Exchanges the crates that the set lacks for others, or takes them away when none is left.
void restrict_to(const Pieces& pieces, TipOver& board, Random& random) {
  if (pieces.empty()) return;
  std::vector<int> cells;
  for (int cell = 0; cell < std::ssize(board.heights); ++cell) {
    const Point here = board.point(cell);
    if (board.heights[cell] != 0 && here != board.target && here != board.start)
      cells.push_back(cell);
  }
  random.shuffle(cells);
  cells.insert(cells.begin(), board.index(board.start));
  Pieces left = pieces;
  for (const int cell : cells) {
    int& height = board.heights[cell];
    if (left.empty()) {
      height = 0;
      continue;
    }
    auto piece = std::find(left.begin(), left.end(), height);
    if (piece == left.end()) piece = left.begin() + random.below(std::ssize(left));
    height = *piece;
    left.erase(piece);
  }
}

// The boxed game has crates of height 2, 3 and 4 in the ratio 10:4:2.
int random_height(const Pieces& pieces, Random& random) {
  if (!pieces.empty()) return random.pick(pieces);
  const int draw = random.below(16);
  return draw < 10 ? 2 : draw < 14 ? 3 : 4;
}

// The tipper and the target are in or near opposite corners.
TipOver scattered(int size, double density, const Pieces& pieces, Random& random) {
  TipOver board(size, size);
  for (int& height : board.heights)
    height = random.chance(density) ? random_height(pieces, random) : 0;
  const int inset = size >= 8 ? 1 : 0;
  board.start = {inset, inset};
  board.target = {size - 1 - inset, size - 1 - inset};
  board.heights[board.index(board.start)] = 2;
  board.heights[board.index(board.target)] = 1;
  restrict_to(pieces, board, random);
  return board;
}

// A few pieces cannot span a large board, so they start out in a corner of it.
TipOver first_try(int size, const Pieces& pieces, Random& random) {
  if (pieces.empty()) return scattered(size, usual_density, pieces, random);
  const int side =
      std::clamp(static_cast<int>(std::sqrt(std::ssize(pieces) / usual_density)), 3, size);
  const TipOver corner = scattered(side, usual_density, pieces, random);
  TipOver board(size, size);
  for (int cell = 0; cell < side * side; ++cell)
    board.heights[board.index(corner.point(cell))] = corner.heights[cell];
  board.start = corner.start;
  board.target = corner.target;
  return board;
}

// The tips of a solution, the fewest if `optimal`; 0 if a fixed amount of work finds none.
int tips_needed(const TipOver& board, bool optimal, const Budget& budget) {
  constexpr std::size_t few_falls = 6;  // Not the engine's setting: a seed's boards depend on it.
  Job job({}, budget.remaining());
  const native::FallGraph graph(board, job.budget);
  native::PositionSearch search(
      graph, optimal ? native::Strategy::a_star : native::Strategy::greedy, few_falls, job);
  search.run(std::int64_t{200} * board.size() * std::ssize(board.heights) + 1'000'000);
  return static_cast<int>(search.result().value_or(std::vector<int>()).size());
}

// False also if a fixed amount of work does not show it.
bool has_one_winning_set(const TipOver& board, const Budget& budget) {
  constexpr std::size_t most_positions = 5000;
  Job job({.count = 2}, budget.remaining());
  try {
    native::list_winning_sets(board, job, most_positions);
  } catch (const Undecided& limit) {
    if (limit.obstacle() != Obstacle::gave_up) throw;
    return false;
  }
  return job.count == 1;
}

void change(TipOver& board, const Pieces& pieces, Random& random) {
  const int cell = random.below(std::ssize(board.heights));
  const int other = random.below(std::ssize(board.heights));
  const Point here = board.point(cell);
  if (here == board.target || here == board.start) return;
  const int kind = random.below(10);
  if (kind == 0) {
    board.heights[board.index(board.target)] = 0;
    board.target = here;
    board.heights[cell] = 1;
  } else if (kind == 1) {
    if (board.heights[cell] != 0) board.start = here;
  } else if (kind < 5) {
    if (board.point(other) != board.target && board.point(other) != board.start)
      std::swap(board.heights[cell], board.heights[other]);
  } else {
    board.heights[cell] =
        board.heights[cell] != 0 && random.chance(0.6) ? 0 : random_height(pieces, random);
  }
}

std::shared_ptr<const Puzzle> make_tipover(int size, const Settings& settings, Random& random,
                                           Budget& budget) {
  if (size < 3 || std::int64_t{size} * size > max_board_cells)
    fail("a TipOver board is made with a --size from 3 to 7071");
  const auto density = settings.number("density", 0, 1);
  // Each tip needs a crate and covers two cells or more.
  const auto min_tips = settings.integer("min-tips", 1, size * size / 2);
  if (density && min_tips)
    fail("--density gives unfiltered boards, and does not go with --min-tips");
  const bool wants_unique = settings.has("unique");
  if (wants_unique && density)
    fail("--density gives unfiltered boards, and does not go with --unique");
  if (wants_unique && size > 12) fail("--unique takes a --size up to 12");
  const Pieces pieces =
      settings.has("pieces") ? pieces_named(settings.required("pieces")) : Pieces();
  if (density) return std::make_shared<TipOver>(scattered(size, *density, pieces, random));
  const auto upright = static_cast<int>(std::ssize(pieces) - std::ranges::count(pieces, 1));
  const int most_tips = pieces.empty() ? INT_MAX : upright;
  if (min_tips.value_or(1) > most_tips)
    fail("a crate falls only once, and --pieces has {}", counted(most_tips, "upright crate"));

  const auto fresh = [&] { return first_try(size, pieces, random); };
  // Across a large board every solution has several tips, and any solution shows it solvable.
  const bool optimal = min_tips || size < 16;
  const auto goal = static_cast<int>(min_tips.value_or(std::min({size - 2, 4, most_tips})));
  const auto score = [&](const TipOver& board) {
    const int tips = tips_needed(board, optimal, budget);
    return wants_unique && tips >= goal && !has_one_winning_set(board, budget) ? goal - 1 : tips;
  };
  return std::make_shared<TipOver>(climb(
      goal, random, budget, fresh,
      [&](TipOver& board) {
        do change(board, pieces, random);
        while (random.chance(0.4));
        restrict_to(pieces, board, random);
      },
      score));
}

}  // namespace

const Generator& tipover_generator() {
  static const Generator generator{
      {{"min-tips", "K", "search for a board that needs at least K tips"},
       {"unique", "", "search for a board on which just one set of tips wins, needless ones aside"},
       {"density", "SHARE",
        "put crates on this share of the cells, from 0 to 1; no engine filters these"},
       {"pieces", "SET",
        "use no crates but these: 'boxed' for the boxed game's, which are 10x2,4x3,2x4 (count x "
        "height)"}},
      make_tipover,
      6,
      "min-tips"};
  return generator;
}

}  // namespace puzzlesat::generate
