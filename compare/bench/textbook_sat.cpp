#include <cadical.hpp>

#include "compare/bench/peers.hpp"

namespace puzzlesat::bench {
namespace {

class Textbook final : CaDiCaL::Terminator {
 public:
  Textbook(const grid::Model& puzzle, Job& job) : n_(puzzle.order), job_(job), has_order_(n_ * n_) {
    solver_.set("quiet", 1);
    solver_.set("factor", 0);
    solver_.connect_terminator(this);
    for (int cell = 0; cell < n_ * n_; ++cell)
      if (puzzle.givens[cell] != 0) clause({holds(cell, puzzle.givens[cell])});
    for (int i = 0; i < n_; ++i)
      for (int j = 0; j < n_; ++j) {
        exactly_one(holds(i * n_ + j, 1), 1);
        exactly_one(holds(i * n_, j + 1), n_);
        exactly_one(holds(i, j + 1), n_ * n_);
      }
    if (puzzle.has_boxes()) add_boxes(puzzle.box);
    for (const grid::Gap gap : puzzle.gaps) add_gap(gap);
    for (const auto [a, b] : puzzle.signs) {
      add_order_variables(a);
      add_order_variables(b);
      for (int value = 1; value < n_; ++value)
        clause({-at_least(a, value), at_least(b, value + 1)});
      clause({-at_least(a, n_)});
    }
  }

  void solve() {
    int result = 0;
    while ((result = solver_.solve()) == 10) {
      Solution cells(n_ * n_, 1);
      for (int cell = 0; cell < n_ * n_; ++cell)
        while (solver_.val(holds(cell, cells[cell])) < 0) ++cells[cell];
      if (!job_.found(cells)) return;
      for (int cell = 0; cell < n_ * n_; ++cell) solver_.add(-holds(cell, cells[cell]));
      solver_.add(0);
    }
    if (result != 20) job_.budget.stop(Obstacle::timeout);
  }

 private:
  int holds(int cell, int value) const { return cell * n_ + value; }
  int at_least(int cell, int value) const { return n_ * n_ * n_ + holds(cell, value); }
  bool terminate() override { return job_.budget.remaining().seconds < 0; }

  void clause(std::initializer_list<int> literals) {
    for (const int literal : literals) solver_.add(literal);
    solver_.add(0);
  }

  template <class Member>
  void exactly_one(Member member) {
    for (int i = 0; i < n_; ++i) solver_.add(member(i));
    solver_.add(0);
    for (int i = 0; i < n_; ++i)
      for (int j = 0; j < i; ++j) clause({-member(j), -member(i)});
  }

  void exactly_one(int first, int stride) {
    exactly_one([&](int i) { return first + i * stride; });
  }

  void add_boxes(grid::Box box) {
    for (int top = 0; top < n_; top += box.rows)
      for (int left = 0; left < n_; left += box.columns)
        for (int value = 1; value <= n_; ++value)
          exactly_one([&](int i) {
            return holds((top + i / box.columns) * n_ + left + i % box.columns, value);
          });
  }

  // Across a bar a value needs one of the two beside it, and otherwise it excludes them.
  void add_gap(grid::Gap gap) {
    for (const auto& [a, b] : {std::pair(gap.first, gap.second), std::pair(gap.second, gap.first)})
      for (int value = 1; value <= n_; ++value) {
        if (!gap.has_bar && value < n_) clause({-holds(a, value), -holds(b, value + 1)});
        if (!gap.has_bar) continue;
        solver_.add(-holds(a, value));
        if (value > 1) solver_.add(holds(b, value - 1));
        if (value < n_) solver_.add(holds(b, value + 1));
        solver_.add(0);
      }
  }

  void add_order_variables(int cell) {
    if (has_order_[cell]) return;
    has_order_[cell] = true;
    clause({at_least(cell, 1)});
    clause({-at_least(cell, n_), holds(cell, n_)});
    for (int value = 1; value <= n_; ++value) {
      clause({-holds(cell, value), at_least(cell, value)});
      if (value == n_) break;
      clause({-at_least(cell, value + 1), at_least(cell, value)});
      clause({-holds(cell, value), -at_least(cell, value + 1)});
      clause({-at_least(cell, value), at_least(cell, value + 1), holds(cell, value)});
    }
  }

  int n_;
  Job& job_;
  std::vector<bool> has_order_;
  CaDiCaL::Solver solver_;
};

}  // namespace

void solve_with_textbook_sat(const grid::Model& puzzle, Job& job) { Textbook(puzzle, job).solve(); }

}  // namespace puzzlesat::bench
