// Futoshiki puzzles: start from a random Latin square with all its clues, and take clues away.
#include <cmath>
#include <functional>
#include <numeric>

#include "generate/generator.hpp"
#include "generate/latin_square.hpp"
#include "native/futoshiki/engines.hpp"
#include "native/futoshiki/mask_kernel.hpp"

namespace puzzlesat::generate {
namespace {

using futoshiki::Futoshiki;
using futoshiki::Sign;
using native::MaskKernel;
using Test = std::function<bool(const Futoshiki&)>;

// A solved grid with every given and every sign, the signs in random order.
Futoshiki with_all_clues(int n, Random& random, Budget& budget) {
  Futoshiki puzzle(n);
  puzzle.givens = random_latin_square(n, random, budget);
  const auto add_sign = [&](int a, int b) {
    puzzle.signs.push_back(puzzle.givens[a] < puzzle.givens[b] ? Sign{a, b} : Sign{b, a});
  };
  for (int cell = 0; cell < n * n; ++cell) {
    if ((cell + 1) % n != 0) add_sign(cell, cell + 1);
    if (cell + n < n * n) add_sign(cell, cell + n);
  }
  random.shuffle(puzzle.signs);
  return puzzle;
}

std::vector<int> shuffled_range(std::size_t count, Random& random) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  random.shuffle(numbers);
  return numbers;
}

Futoshiki planted(int n, const Settings& settings, Random& random, Budget& budget) {
  Futoshiki puzzle = with_all_clues(n, random, budget);
  const auto share_of = [&](std::string_view option, std::size_t total) {
    return static_cast<std::size_t>(
        std::lround(settings.number(option, 0, 1).value_or(0) * static_cast<double>(total)));
  };
  const std::vector<int> cells = shuffled_range(n * n, random);
  for (std::size_t at = share_of("givens", cells.size()); at < cells.size(); ++at)
    puzzle.givens[cells[at]] = 0;
  puzzle.signs.resize(share_of("signs", puzzle.signs.size()));
  for (auto at = settings.integer("flip", 0, std::ssize(puzzle.signs)).value_or(0); at > 0; --at)
    std::swap(puzzle.signs[at - 1].smaller, puzzle.signs[at - 1].greater);
  return puzzle;
}

// Tries each clue once, and drops it if the puzzle passes without. A clue that is needed stays
// needed when others go, so none is left to spare. Givens tend to go first: signs make a Futoshiki.
Futoshiki stripped(Futoshiki puzzle, const Test& passes, Random& random) {
  const std::vector<Sign> signs = puzzle.signs;
  const std::vector<int> cells = shuffled_range(puzzle.cell_count(), random);
  std::size_t next_cell = 0;
  std::size_t next_sign = 0;
  while (next_cell < cells.size() || next_sign < signs.size()) {
    Futoshiki trial = puzzle;
    if (next_sign == signs.size() || (next_cell < cells.size() && random.chance(0.4)))
      trial.givens[cells[next_cell++]] = 0;
    else
      std::erase(trial.signs, signs[next_sign++]);
    if (passes(trial)) puzzle = std::move(trial);
  }
  return puzzle;
}

bool is_unique(const Futoshiki& puzzle, const Budget& budget) {
  Job job({.count = 2}, budget.remaining());
  native::solve_tuned(puzzle, native::Path::best, job);
  return job.count == 1;
}

// Whether propagation solves the puzzle; with `look_ahead`, helped by trying out the values of
// cells that have just two, and striking out those that it refutes.
bool yields_to_deduction(const Futoshiki& puzzle, bool look_ahead, Budget& budget) {
  budget.check();
  MaskKernel kernel(puzzle);
  MaskKernel::Board board = kernel.initial_board();
  kernel.propagate(board);
  for (bool progress = look_ahead; std::exchange(progress, false);)
    for (int cell = 0; cell < puzzle.cell_count(); ++cell)
      for (const int value : Members(board[cell])) {
        if (std::popcount(board[cell]) != 2) break;
        budget.spend(puzzle.cell_count());
        MaskKernel::Board trial = board;
        trial[cell] = bit(value);
        if (kernel.propagate(trial)) continue;
        board[cell] &= ~bit(value);
        progress = kernel.propagate(board);
      }
  return std::all_of(board.begin(), board.end(), at_most_one);
}

Futoshiki graded(int n, const std::string& difficulty, Random& random, Budget& budget) {
  const Test by_singles = [&](const Futoshiki& puzzle) {
    return yields_to_deduction(puzzle, false, budget);
  };
  const Test by_look_ahead = [&](const Futoshiki& puzzle) {
    return yields_to_deduction(puzzle, true, budget);
  };
  const Test by_search = [&](const Futoshiki& puzzle) { return is_unique(puzzle, budget); };
  if (difficulty == "easy") return stripped(with_all_clues(n, random, budget), by_singles, random);
  if (difficulty != "medium" && difficulty != "hard")
    fail("--difficulty is easy, medium or hard, not {}", excerpt(difficulty));
  const bool is_hard = difficulty == "hard";
  if (n < (is_hard ? 6 : 4))
    fail("{} puzzles are made from order {} up", difficulty, is_hard ? 6 : 4);
  while (true) {
    Futoshiki puzzle =
        stripped(with_all_clues(n, random, budget), is_hard ? by_search : by_look_ahead, random);
    if (!(is_hard ? by_look_ahead : by_singles)(puzzle)) return puzzle;
  }
}

std::shared_ptr<const Puzzle> make(int n, const Settings& settings, Random& random,
                                   Budget& budget) {
  if (n > futoshiki::max_order) fail("the largest order is {}", futoshiki::max_order);
  const bool is_planted = settings.has("givens") || settings.has("signs") || settings.has("flip");
  const auto difficulty = settings.text("difficulty");
  if (is_planted && difficulty) fail("--difficulty does not go with --givens, --signs or --flip");
  if (is_planted) return std::make_shared<Futoshiki>(planted(n, settings, random, budget));
  if (difficulty) return std::make_shared<Futoshiki>(graded(n, *difficulty, random, budget));
  const Test by_search = [&](const Futoshiki& puzzle) { return is_unique(puzzle, budget); };
  return std::make_shared<Futoshiki>(
      stripped(with_all_clues(n, random, budget), by_search, random));
}

}  // namespace

const Generator& futoshiki_generator() {
  static const Generator generator{
      {{"difficulty", "D",
        "easy (propagation solves it), medium (trying out cells with two values does) or hard (it "
        "needs search)"},
       {"givens", "SHARE",
        "plant a solution and keep this share of its cells, from 0 to 1; no engine filters these"},
       {"signs", "SHARE", "plant a solution and keep this share of its signs"},
       {"flip", "K", "turn K of the kept signs round, which often leaves no solution"}},
      make};
  return generator;
}

}  // namespace puzzlesat::generate
