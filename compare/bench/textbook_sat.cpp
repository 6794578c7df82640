#include <cadical.hpp>

#include "compare/bench/peers.hpp"

namespace puzzlesat::bench {
namespace {

class Textbook final : CaDiCaL::Terminator {
 public:
  Textbook(const futoshiki::Futoshiki& puzzle, Job& job)
      : n_(puzzle.order), job_(job), has_order_(n_ * n_) {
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

  void exactly_one(int first, int stride) {
    for (int i = 0; i < n_; ++i) solver_.add(first + i * stride);
    solver_.add(0);
    for (int i = 0; i < n_; ++i)
      for (int j = 0; j < i; ++j) clause({-(first + j * stride), -(first + i * stride)});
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

void solve_with_textbook_sat(const futoshiki::Futoshiki& puzzle, Job& job) {
  Textbook(puzzle, job).solve();
}

}  // namespace puzzlesat::bench
