// Futoshiki puzzles: start from a random Latin square with all its clues, and take clues away.
#include <cmath>
#include <functional>
#include <numeric>
#include <set>

#include "generate/generator.hpp"
#include "generate/latin_square.hpp"
#include "native/grid/engines.hpp"
#include "native/grid/depth_first/mask_kernel.hpp"

namespace puzzlesat::generate {
namespace {

using futoshiki::Futoshiki;
using futoshiki::Sign;
using native::MaskKernel;
using Test = std::function<bool(const Futoshiki&)>;

// The pairs of neighbours, the upper or left cell first.
std::vector<Sign> sign_places(int n) {
  std::vector<Sign> places;
  for (int cell = 0; cell < n * n; ++cell) {
    if ((cell + 1) % n != 0) places.push_back({cell, cell + 1});
    if (cell + n < n * n) places.push_back({cell, cell + n});
  }
  return places;
}

std::size_t share_of(const Settings& settings, std::string_view option, std::size_t total) {
  return std::lround(settings.number(option, 0, 1).value_or(0) * static_cast<double>(total));
}

// Whether a chain of signs rises from one cell to the other.
bool leads_to(const std::vector<std::vector<int>>& greater_than, int from, int to, Budget& budget) {
  std::set<int> seen{from};
  for (std::vector<int> open{from}; !open.empty(); budget.spend(4)) {
    const int cell = open.back();
    open.pop_back();
    for (const int next : greater_than[cell]) {
      if (!seen.contains(next)) open.push_back(next);
      seen.insert(next);
    }
  }
  return seen.contains(to);
}

// A solved grid with every given and every sign, the signs in random order.
Futoshiki with_all_clues(int n, Random& random, Budget& budget) {
  Futoshiki puzzle(n);
  puzzle.givens = random_latin_square(n, random, budget);
  for (const auto [a, b] : sign_places(n))
    puzzle.signs.push_back(puzzle.givens[a] < puzzle.givens[b] ? Sign{a, b} : Sign{b, a});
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
  const std::vector<int> cells = shuffled_range(n * n, random);
  for (std::size_t at = share_of(settings, "givens", cells.size()); at < cells.size(); ++at)
    puzzle.givens[cells[at]] = 0;
  puzzle.signs.resize(share_of(settings, "signs", puzzle.signs.size()));
  for (auto at = settings.integer("flip", 0, std::ssize(puzzle.signs)).value_or(0); at > 0; --at)
    std::swap(puzzle.signs[at - 1].smaller, puzzle.signs[at - 1].greater);
  return puzzle;
}

// Each given is a value that its row and column do not have yet, and each sign points either way
// unless that would close a cycle. Nothing else is looked at, so there may be no solution.
Futoshiki unplanted(int n, const Settings& settings, Random& random, Budget& budget) {
  Futoshiki puzzle(n);
  const std::size_t wanted = share_of(settings, "givens", n * n);
  std::size_t placed = 0;
  for (const int cell : shuffled_range(n * n, random)) {
    if (placed == wanted) break;
    budget.spend(n * n);
    std::vector<int> values(n);
    std::iota(values.begin(), values.end(), 1);
    for (int i = 0; i < n; ++i)
      for (const int other : {cell / n * n + i, i * n + cell % n})
        std::erase(values, puzzle.givens[other]);
    if (values.empty()) continue;
    puzzle.givens[cell] = random.pick(values);
    ++placed;
  }
  std::vector<Sign> places = sign_places(n);
  random.shuffle(places);
  places.resize(share_of(settings, "signs", places.size()));
  std::vector<std::vector<int>> greater_than(n * n);
  for (Sign sign : places) {
    if (random.chance(0.5)) std::swap(sign.smaller, sign.greater);
    if (leads_to(greater_than, sign.greater, sign.smaller, budget))
      std::swap(sign.smaller, sign.greater);
    greater_than[sign.smaller].push_back(sign.greater);
    puzzle.signs.push_back(sign);
  }
  return puzzle;
}

// Tries each clue once, and drops it if the puzzle passes without. A clue that is needed stays
// needed when others go, so the result is minimal. Givens tend to go first: signs make a Futoshiki.
Futoshiki stripped(Futoshiki puzzle, const Test& passes, Random& random) {
  const std::vector<Sign> signs = puzzle.signs;
  const std::vector<int> cells = shuffled_range(puzzle.cell_count(), random);
  std::size_t next_cell = 0;
  std::size_t next_sign = 0;
  while (next_cell < cells.size() || next_sign < signs.size()) {
    Futoshiki trial = puzzle;
    const bool drops_given =
        next_sign == signs.size() || (next_cell < cells.size() && random.chance(0.4));
    if (drops_given) {
      trial.givens[cells[next_cell]] = 0;
      ++next_cell;
    } else {
      std::erase(trial.signs, signs[next_sign]);
      ++next_sign;
    }
    if (passes(trial)) puzzle = std::move(trial);
  }
  return puzzle;
}

bool is_unique(const Futoshiki& puzzle, Budget& budget) {
  budget.check();
  Job job({.count = 2}, budget.remaining());
  native::solve_tuned(puzzle, job);
  return job.count == 1;
}

// Whether propagation solves the puzzle; with `look_ahead`, helped by trying out the values of
// cells that have just two, and striking out those that it refutes.
template <class Set>
bool deduces_all(MaskKernel<Set> kernel, bool look_ahead, Budget& budget) {
  budget.check();
  std::vector<Set> board = kernel.initial_board();
  kernel.propagate(board);
  for (bool progress = look_ahead; progress;) {
    progress = false;
    for (int cell = 0; cell < std::ssize(board); ++cell)
      for (const int value : Members(board[cell])) {
        if (size_of(board[cell]) != 2) break;
        budget.spend(std::ssize(board));
        std::vector<Set> trial = board;
        trial[cell] = bit<Set>(value);
        const bool survives = kernel.propagate(trial);
        if (survives) continue;
        board[cell] &= ~bit<Set>(value);
        progress = kernel.propagate(board);
      }
  }
  return std::all_of(board.begin(), board.end(), at_most_one<Set>);
}

bool yields_to_deduction(const Futoshiki& puzzle, bool look_ahead, Budget& budget) {
  return with_sets_for(puzzle.order, [&]<class Set>(Set) {
    return deduces_all(MaskKernel<Set>(puzzle), look_ahead, budget);
  });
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

std::shared_ptr<const Puzzle> make_futoshiki(int n, const Settings& settings, Random& random,
                                   Budget& budget) {
  if (n > futoshiki::max_order) fail("the largest order is {}", futoshiki::max_order);
  const bool is_planted = settings.has("givens") || settings.has("signs") || settings.has("flip");
  const auto difficulty = settings.text("difficulty");
  if ((is_planted || settings.has("unplanted")) && difficulty)
    fail("--difficulty does not go with --givens, --signs, --flip or --unplanted");
  if (settings.has("unplanted") && settings.has("flip"))
    fail("--flip does not go with --unplanted");
  if (settings.has("unplanted"))
    return std::make_shared<Futoshiki>(unplanted(n, settings, random, budget));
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
       {"flip", "K", "reverse K of the kept signs, which often leaves no solution"},
       {"unplanted", "",
        "with --givens and --signs: draw the clues at random, with no solution behind them"}},
      make_futoshiki};
  return generator;
}

}  // namespace puzzlesat::generate
