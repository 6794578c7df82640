#include "encoder/futoshiki/encodings.hpp"

#include <cmath>
#include <numeric>

#include "encoder/futoshiki/candidates.hpp"

namespace puzzlesat::encoder {
namespace {

using futoshiki::Futoshiki;

constexpr int most_crowding_clauses = 20;

enum class Style { direct, pairwise, order };

class Encoder {
 public:
  Encoder(const Futoshiki& puzzle, Style style, Formula& cnf, Budget& budget)
      : puzzle_(puzzle), n_(puzzle.order), cnf_(cnf), budget_(budget) {
    const double clauses_a_sign = style == Style::order ? n_ : n_ * n_ / 2.0;
    budget.require_memory(
        24 * (15 * std::pow(n_, 3) + clauses_a_sign * static_cast<double>(puzzle.signs.size())));
    open_ = style == Style::order ? open_values(puzzle) : std::vector(n_ * n_, first_bits(n_));
    add_variables();
    add_givens();
    at_least_.resize(n_ * n_);
    if (style == Style::order) add_bounds();
    add_latin_square(/*extended=*/style != Style::direct);
    if (style == Style::order) {
      add_signs_by_order();
      add_peaks();
      add_crowding_limits();
    } else {
      add_signs_by_conflicts();
    }
  }

  Lit holds(int cell, int value) const { return holds_[cell * n_ + value - 1]; }

 private:
  Lit at_least(int cell, int value) const { return at_least_[cell][value - 1]; }

  // A solver starts with the variables in their order. Here that hands out the values from 1
  // upwards, each to the cells that can least afford to wait, and seldom leads into a dead end.
  void add_variables() {
    const auto block = cnf_.block("cell", "row {}, column {} holds {}");
    holds_.resize(n_ * n_ * n_);
    std::vector<int> cells(n_ * n_);
    std::iota(cells.begin(), cells.end(), 0);
    std::stable_sort(cells.begin(), cells.end(), [&](int a, int b) { return open_[a] < open_[b]; });
    for (int index = 0; index < n_; ++index)
      for (const int cell : cells)
        if (has(open_[cell], index))
          holds_[cell * n_ + index] =
              cnf_.variable(block, {cell / n_ + 1, cell % n_ + 1, index + 1});
    cnf_.has_good_variable_order = true;
  }

  void add_givens() {
    cnf_.rule("a given keeps its value");
    for (int cell = 0; cell < n_ * n_; ++cell)
      if (puzzle_.givens[cell] != 0) cnf_.clause({holds(cell, puzzle_.givens[cell])});
  }

  // The n literals from `first` on, `stride` apart: the values of a cell, or the places of a value.
  std::span<const Lit> group(int first, int stride) {
    budget_.spend(n_);
    group_.resize(n_);
    for (int k = 0; k < n_; ++k) group_[k] = holds_[first + k * stride];
    return group_;
  }

  // The minimal rules imply the extended ones by counting, which is what SAT solvers are worst at.
  void add_latin_square(bool extended) {
    cnf_.rule(extended ? "each cell holds exactly one value" : "each cell holds a value");
    for (int cell = 0; cell < n_ * n_; ++cell) {
      if (!at_least_[cell].empty() && !at_most_one(open_[cell])) continue;  // Its bounds say so.
      cnf_.clause(group(cell * n_, 1));
      if (extended) cnf_.at_most_one(group_);
    }
    const auto add_lines = [&](std::string_view rule, int line_stride, int cell_stride) {
      cnf_.rule(rule);
      for (int line = 0; line < n_; ++line)
        for (int index = 0; index < n_; ++index) {
          cnf_.at_most_one(group(line * line_stride + index, cell_stride));
          if (extended) cnf_.clause(group_);
        }
    };
    add_lines(extended ? "each row holds each value exactly once" : "no row holds a value twice",
              n_ * n_, n_);
    add_lines(
        extended ? "each column holds each value exactly once" : "no column holds a value twice",
        n_, n_ * n_);
  }

  // a < b: no value of a goes with a value of b that is not greater.
  void add_signs_by_conflicts() {
    cnf_.rule("a sign is kept");
    for (const auto [a, b] : puzzle_.signs) {
      budget_.spend(n_ * n_);
      for (int value = 1; value <= n_; ++value)
        for (int other = 1; other <= value; ++other)
          cnf_.implies(holds(a, value), ~holds(b, other));
    }
  }

  // A cell holds v exactly when it is at least v and not at least v + 1. A value that it cannot
  // hold shares the variable of the next one, and the lowest needs none.
  void add_order_variables(int cell, cnf::BlockId block) {
    std::vector<Lit>& ladder = at_least_[cell];
    if (!ladder.empty()) return;
    budget_.spend(n_);
    ladder.resize(n_ + 1);
    int least = 1;
    while (least < n_ && holds(cell, least) == never) ++least;
    for (int value = n_; value >= 1; --value) {
      const Lit above = at_least(cell, value + 1);
      const Lit exactly = holds(cell, value);
      if (value <= least)
        ladder[value - 1] = always;
      else if (exactly == never)
        ladder[value - 1] = above;
      else if (above == never)
        ladder[value - 1] = exactly;
      else
        ladder[value - 1] = cnf_.variable(block, {cell / n_ + 1, cell % n_ + 1, value});
      if (exactly == never || above == never) continue;
      cnf_.implies(above, at_least(cell, value));
      cnf_.implies(exactly, at_least(cell, value));
      cnf_.implies(exactly, ~above);
      cnf_.clause({~at_least(cell, value), above, exactly});
    }
  }

  void add_bounds() {
    const auto block = cnf_.block("at-least", "row {}, column {} is at least {}");
    cnf_.rule("a cell's value agrees with its bounds");
    for (const auto [a, b] : puzzle_.signs)
      for (const int cell : {a, b}) add_order_variables(cell, block);
  }

  // a < b: whatever a is at least, b is at least one more.
  void add_signs_by_order() {
    cnf_.rule("a sign is kept");
    for (const auto [a, b] : puzzle_.signs)
      for (int value = 1; value <= n_; ++value)
        if (holds(a, value) != never) cnf_.implies(at_least(a, value), at_least(b, value + 1));
  }

  // a < b > c along a line: a and c differ, so whatever both are at least, b is at least two more.
  // Likewise for a > b < c.
  void add_peaks() {
    cnf_.rule("a cell above two others of its line, or below them, is two away from one of them");
    std::vector<futoshiki::Sign> signs = puzzle_.signs;
    std::sort(signs.begin(), signs.end());
    const auto is_less = [&](int a, int b) {
      return std::binary_search(signs.begin(), signs.end(), futoshiki::Sign{a, b});
    };
    for (int b = 0; b < n_ * n_; ++b)
      for (const int step : {1, n_}) {
        const int a = b - step;
        const int c = b + step;
        if (at_least_[b].empty() || (step == 1 && (b % n_ == 0 || c % n_ == 0))) continue;
        const bool is_peak = is_less(a, b) && is_less(c, b);
        const bool is_pit = is_less(b, a) && is_less(b, c);
        for (int value = 1; value < n_; ++value) {
          if (is_peak)
            cnf_.clause({~at_least(a, value), ~at_least(c, value), at_least(b, value + 2)});
          if (is_pit)
            cnf_.clause({~at_least(b, value), at_least(a, value + 2), at_least(c, value + 2)});
        }
      }
  }

  // A literal that is true only if the cell has one of the k lowest values, or the k highest.
  Lit is_among(int cell, int k, bool lowest_values) const {
    if (!at_least_[cell].empty())
      return lowest_values ? ~at_least(cell, k + 1) : at_least(cell, n_ - k + 1);
    const Mask others = open_[cell] & ~(first_bits(k) << (lowest_values ? 0 : n_ - k));
    if (others == 0) return always;
    return others != open_[cell] && at_most_one(others) ? ~holds(cell, lowest(others) + 1) : never;
  }

  // At most k cells of a line have the k lowest values, or the k highest. That follows from the
  // other clauses only by counting, and is written wherever it is short.
  void add_crowding_limits() {
    cnf_.rule("at most k cells of a line have the k lowest values, or the k highest");
    // In short lines a solver finds the limits above 2 faster than it loads them.
    const int largest = std::min(n_ - 2, n_ < 8 ? 2 : largest_crowd);
    for (int line = 0; line < 2 * n_; ++line)
      for (int k = 2; k <= largest; ++k)
        for (const bool lowest_values : {true, false}) {
          for (int i = 0; i < n_; ++i)
            group_[i] = is_among(line < n_ ? line * n_ + i : i * n_ + line - n_, k, lowest_values);
          cnf_.at_most_if_short(k, group_, most_crowding_clauses);
        }
  }

  const Futoshiki& puzzle_;
  int n_;
  Formula& cnf_;
  Budget& budget_;
  std::vector<Mask> open_;
  std::vector<Lit> holds_;
  std::vector<Lit> group_;
  std::vector<std::vector<Lit>> at_least_;
};

template <Style style>
Meaning encode(const Puzzle& puzzle, std::optional<int> horizon, Formula& formula, Budget& budget) {
  if (horizon) fail("--horizon is for puzzles that are solved by moves, not for Futoshiki");
  const Encoder encoder(static_cast<const Futoshiki&>(puzzle), style, formula, budget);
  return {};
}

Solution decode(const Puzzle& puzzle, const cnf::Legend& legend, const Model& model) {
  const int n = puzzle.size();
  Solution cells(n * n);
  for (const auto numbers : true_members(legend, "cell", 3, model)) {
    const int row = numbers[0] - 1;
    const int column = numbers[1] - 1;
    if (row >= 0 && row < n && column >= 0 && column < n) cells[row * n + column] = numbers[2];
  }
  return cells;
}

// Each solution found is ruled out by a clause. The last row and column follow from the others.
template <Style style>
void solve(const Puzzle& any, const SolverFactory& make_solver, Job& job) {
  const auto& puzzle = static_cast<const Futoshiki&>(any);
  const int n = puzzle.order;
  Session session(make_solver, job);
  const Encoder encoder =
      session.encode([&] { return Encoder(puzzle, style, session.formula, job.budget); });
  session.formula.rule("a solution found before does not come again");
  while (const auto model = session.solve()) {
    const Solution cells =
        session.decode([&] { return decode(puzzle, session.formula.legend, *model); });
    if (!job.found(cells)) return;
    std::vector<Lit> differs;
    for (int cell = 0; cell < n * (n - 1); ++cell)
      if (cell % n != n - 1 && puzzle.givens[cell] == 0)
        differs.push_back(~encoder.holds(cell, cells[cell]));
    session.formula.clause(differs);
  }
  session.rely_on_refutation();
}

}  // namespace

const Encoding futoshiki_order{"order", encode<Style::order>, decode, solve<Style::order>};
const Encoding futoshiki_pairwise{"pairwise", encode<Style::pairwise>, decode,
                                  solve<Style::pairwise>};
const Encoding futoshiki_direct{"direct", encode<Style::direct>, decode, solve<Style::direct>};

}  // namespace puzzlesat::encoder
