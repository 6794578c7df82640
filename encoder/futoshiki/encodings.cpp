#include "encoder/futoshiki/encodings.hpp"

#include <cmath>

#include "encoder/futoshiki/candidates.hpp"

namespace puzzlesat::encoder {
namespace {

using futoshiki::Futoshiki;

enum class Style { direct, pairwise, order };

class Encoder {
 public:
  Encoder(const Futoshiki& puzzle, Style style, Formula& cnf, Budget& budget)
      : puzzle_(puzzle), n_(puzzle.order), cnf_(cnf), budget_(budget) {
    const double clauses_a_sign = style == Style::order ? n_ : n_ * n_ / 2.0;
    budget.require_memory(
        24 * (15 * std::pow(n_, 3) + clauses_a_sign * static_cast<double>(puzzle.signs.size())));
    add_variables(style == Style::order ? open_values(puzzle)
                                        : std::vector(n_ * n_, first_bits(n_)));
    add_givens();
    add_latin_square(/*extended=*/style != Style::direct);
    if (style == Style::order)
      add_signs_by_order();
    else
      add_signs_by_conflicts();
  }

  Lit holds(int cell, int value) const { return holds_[cell * n_ + value - 1]; }

 private:
  Lit at_least(int cell, int value) const { return at_least_[cell][value - 1]; }

  void add_variables(const std::vector<Mask>& open) {
    const auto block = cnf_.block("cell", "row {}, column {} holds {}");
    holds_.resize(n_ * n_ * n_);
    for (int cell = 0; cell < n_ * n_; ++cell)
      for (const int index : Members(open[cell]))
        holds_[cell * n_ + index] = cnf_.variable(block, {cell / n_ + 1, cell % n_ + 1, index + 1});
  }

  void add_givens() {
    cnf_.rule("a given keeps its value");
    for (int cell = 0; cell < n_ * n_; ++cell)
      if (puzzle_.givens[cell] != 0) cnf_.clause({holds(cell, puzzle_.givens[cell])});
  }

  // One constraint for each i and j, over the literals member(i, j, k) for all k.
  template <class Member>
  void for_each_group(std::string_view rule, bool needs_one, bool allows_one, Member member) {
    cnf_.rule(rule);
    std::vector<Lit> group(n_);
    for (int i = 0; i < n_; ++i)
      for (int j = 0; j < n_; ++j) {
        budget_.spend(n_);
        for (int k = 0; k < n_; ++k) group[k] = member(i, j, k);
        if (needs_one) cnf_.clause(group);
        if (allows_one) cnf_.at_most_one(group);
      }
  }

  // The minimal rules imply the rest by counting, which is what SAT solvers are worst at.
  void add_latin_square(bool extended) {
    for_each_group(extended ? "each cell holds exactly one value" : "each cell holds a value", true,
                   extended,
                   [&](int row, int column, int k) { return holds(row * n_ + column, k + 1); });
    for_each_group(
        extended ? "each row holds each value exactly once" : "no row holds a value twice",
        extended, true, [&](int row, int index, int k) { return holds(row * n_ + k, index + 1); });
    for_each_group(
        extended ? "each column holds each value exactly once" : "no column holds a value twice",
        extended, true,
        [&](int column, int index, int k) { return holds(k * n_ + column, index + 1); });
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

  // a < b: whatever a is at least, b is at least one more.
  void add_signs_by_order() {
    const auto block = cnf_.block("at-least", "row {}, column {} is at least {}");
    cnf_.rule("a cell's value agrees with its bounds");
    at_least_.resize(n_ * n_);
    for (const auto [a, b] : puzzle_.signs)
      for (const int cell : {a, b}) add_order_variables(cell, block);
    cnf_.rule("a sign is kept");
    for (const auto [a, b] : puzzle_.signs)
      for (int value = 1; value <= n_; ++value)
        if (holds(a, value) != never) cnf_.implies(at_least(a, value), at_least(b, value + 1));
  }

  const Futoshiki& puzzle_;
  int n_;
  Formula& cnf_;
  Budget& budget_;
  std::vector<Lit> holds_;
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
