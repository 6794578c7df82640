#pragma once

#include <cstdint>
#include <vector>

#include "native/grid/tuning.hpp"
#include "puzzles/job.hpp"

namespace puzzlesat::native {

// A depth-first search is quickest on easy puzzles and hopeless on some hard ones, so it gets a
// node limit, which each solution raises. The solutions are kept, so that the search that takes
// over does not count them again.
class NodeLimit {
 public:
  NodeLimit(Job& job, std::uint64_t limit, const GridTuning& tuning)
      : job_(job),
        nodes_left_(limit),
        nodes_per_solution_(static_cast<std::uint64_t>(static_cast<double>(limit) *
                                                       tuning.limit_share_per_solution)),
        most_remembered_(tuning.most_solutions_handed_over) {}

  bool is_reached() const { return nodes_left_ == 0; }
  std::uint64_t conflicts() const { return conflicts_; }
  std::uint64_t solution_count() const { return job_.count; }
  std::uint64_t leaves() const { return conflicts_ + job_.count; }

  void allow(std::uint64_t nodes) { nodes_left_ = std::max(nodes_left_, nodes); }
  void spend(int work) { job_.budget.spend(work); }
  void count_nodes(unsigned count) {
    job_.stats.nodes += count;
    nodes_left_ -= std::min<std::uint64_t>(count, nodes_left_);
  }
  void count_decisions(unsigned count) { job_.stats.decisions += count; }
  void count_conflicts(unsigned count) {
    conflicts_ += count;
    job_.stats.backtracks += count;
    job_.stats.conflicts += count;
  }

  // False when no more solutions are wanted.
  template <class Cells>
  bool found(Cells&& solution) {
    const bool is_enumerating = job_.count >= most_remembered_;
    nodes_left_ = is_enumerating ? all_solutions : nodes_left_ + nodes_per_solution_;
    if (job_.count > 0 && !is_enumerating) later_solutions_.push_back(solution);
    return job_.found(std::forward<Cells>(solution));
  }

  std::vector<Solution> solutions() const {
    std::vector<Solution> all = later_solutions_;
    if (job_.count > 0) all.push_back(job_.first);
    return all;
  }

 private:
  Job& job_;
  std::uint64_t nodes_left_;
  std::uint64_t nodes_per_solution_;
  std::uint64_t most_remembered_;
  std::uint64_t conflicts_ = 0;
  std::vector<Solution> later_solutions_;
};

}  // namespace puzzlesat::native
