#include <gecode/int.hh>
#include <gecode/search.hh>

#include "compare/bench/peers.hpp"

namespace puzzlesat::bench {
namespace {

class Model final : public Gecode::Space {
 public:
  Model(const futoshiki::Futoshiki& puzzle, Gecode::IntPropLevel level)
      : cells_(*this, puzzle.cell_count(), 1, puzzle.order) {
    const int n = puzzle.order;
    for (int cell = 0; cell < n * n; ++cell)
      if (puzzle.givens[cell] != 0) rel(*this, cells_[cell], Gecode::IRT_EQ, puzzle.givens[cell]);
    for (const auto [smaller, greater] : puzzle.signs)
      rel(*this, cells_[smaller], Gecode::IRT_LE, cells_[greater]);
    for (int line = 0; line < n; ++line) {
      distinct(*this, cells_.slice(line * n, 1, n), level);
      distinct(*this, cells_.slice(line, n, n), level);
    }
    branch(*this, cells_, Gecode::INT_VAR_AFC_SIZE_MAX(0.99), Gecode::INT_VAL_MIN());
  }
  Model(Model& other) : Space(other) { cells_.update(*this, other.cells_); }
  Space* copy() override { return new Model(*this); }

  Solution solution() const {
    Solution values;
    for (const auto& cell : cells_) values.push_back(cell.val());
    return values;
  }

 private:
  Gecode::IntVarArray cells_;
};

// Looks at the clock rarely, so as not to slow Gecode down.
class Deadline final : public Gecode::Search::Stop {
 public:
  explicit Deadline(Budget& budget) : budget_(budget) {}
  bool stop(const Gecode::Search::Statistics& statistics,
            const Gecode::Search::Options& /*options*/) override {
    return statistics.node % 256 == 255 && budget_.remaining().seconds < 0;
  }

 private:
  Budget& budget_;
};

}  // namespace

void solve_with_gecode(const futoshiki::Futoshiki& puzzle, Consistency consistency, Job& job) {
  Model model(puzzle, consistency == Consistency::bounds ? Gecode::IPL_BND : Gecode::IPL_DOM);
  Deadline deadline(job.budget);
  Gecode::Search::Options options;
  options.stop = &deadline;
  Gecode::DFS<Model> search(&model, options);
  while (const std::unique_ptr<Model> solved{search.next()}) {
    const bool wants_more = job.found(solved->solution());
    if (!wants_more) break;
  }
  job.stats.nodes += search.statistics().node;
  if (search.stopped()) job.budget.stop(Obstacle::timeout);
}

}  // namespace puzzlesat::bench
