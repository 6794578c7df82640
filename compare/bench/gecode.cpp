#include <gecode/int.hh>
#include <gecode/search.hh>

#include "compare/bench/peers.hpp"

namespace puzzlesat::bench {
namespace {

class Model final : public Gecode::Space {
 public:
  Model(const grid::Model& puzzle, Gecode::IntPropLevel level)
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
    const auto [rows, columns] = puzzle.box;
    for (int box = 0; box < n && puzzle.has_boxes(); ++box) {
      Gecode::IntVarArgs cells;
      for (int at = 0; at < n; ++at)
        cells
            << cells_[(box / rows * rows + at / columns) * n + box % rows * columns + at % columns];
      distinct(*this, cells, level);
    }
    // Tables keep arc consistency, which arithmetic on the difference would not.
    std::array<Gecode::TupleSet, 2> pairs_by_bar{Gecode::TupleSet(2), Gecode::TupleSet(2)};
    for (int v = 1; v <= n && !puzzle.gaps.empty(); ++v)
      for (int w = 1; w <= n; ++w)
        if (v != w) pairs_by_bar[std::abs(v - w) == 1 ? 1 : 0].add({v, w});
    for (Gecode::TupleSet& pairs : pairs_by_bar)
      if (!puzzle.gaps.empty()) pairs.finalize();
    for (const auto [a, b, has_bar] : puzzle.gaps)
      extensional(*this, Gecode::IntVarArgs{cells_[a], cells_[b]}, pairs_by_bar[has_bar ? 1 : 0]);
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

void solve_with_gecode(Consistency consistency, const grid::Model& puzzle, Job& job) {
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
