#pragma once

#include <deque>
#include <optional>

#include "native/tipover/position.hpp"
#include "native/search/visited_set.hpp"
#include "puzzles/job.hpp"

namespace puzzlesat::native {

// A* for the fewest tips, and greedy search for any solution. A state is the set of falls and the
// tipper's region. Its number of tips is the size of that set, so no state is ever reopened.
class BestFirst {
 public:
  enum class Aim { any_solution, fewest_tips };

  BestFirst(const FallGraph& graph, Job& job, Aim aim);

  // Goes on for about that much work. True when the search is over.
  bool run(std::int64_t work);

  // The falls of the solution, once the search is over.
  const std::optional<std::vector<int>>& result() const { return result_; }

 private:
  struct State {
    std::uint32_t parent;
    int fall;
    int region;
    bool is_half_expanded = false;
  };

  void go_to(std::uint32_t state);
  void choose_falls(std::uint32_t state, std::vector<int>& falls);
  void add_current(std::uint32_t parent, std::uint64_t hash_of_falls);
  bool has_current_falls(std::uint32_t state) const;

  Job& job_;
  Aim aim_;
  Position position_;
  std::deque<State> states_;
  VisitedSet visited_;
  OpenList open_;
  std::vector<int> scratch_;

  std::optional<std::vector<int>> result_;
};

}  // namespace puzzlesat::native
