#pragma once

#include <deque>

#include "native/search/best_first.hpp"
#include "native/search/visited_set.hpp"
#include "native/tipover/position.hpp"

namespace puzzlesat::native {

// TipOver as a Space for BestFirst. A state is the set of falls and the tipper's region. It is
// stored as its last fall and its parent, since every way to it has the same falls.
class PositionSpace {
 public:
  using Move = int;  // A fall.

  PositionSpace(const FallGraph& graph, Budget& budget, std::size_t few_falls)
      : budget_(budget), few_falls_(few_falls), position_(graph) {}

  void go_to(StateId state);
  void list_moves(std::vector<int>& falls);
  bool keep_helpful(std::vector<int>& falls);
  void make(int fall);
  void take_back(int fall);
  std::pair<StateId, bool> insert(StateId parent);
  static void set_parent(StateId /*state*/, StateId /*parent*/) {
    assert(!"no way to a position is shorter than another");
  }
  std::optional<int> estimate() { return position_.estimate(); }

  std::vector<int> falls_to(StateId state);
  const Position& position() const { return position_; }

 private:
  struct State {
    StateId parent;
    int fall;
    int region;
    int depth;
  };

  bool has_current_falls(StateId state) const;

  Budget& budget_;
  std::size_t few_falls_;
  Position position_;
  std::uint64_t hash_of_falls_ = 0;
  std::deque<State> states_;
  VisitedSet visited_;
  std::vector<StateId> way_{0};  // From the start to the state last gone to.
  std::vector<StateId> way_back_;
};

// A best-first search over positions.
//
// The generator's boards for a seed depend on the order of this search and on the work that it
// counts, so both must stay as they are.
class PositionSearch {
 public:
  // With up to `few_falls` legal falls, trying them all is no more work than sorting them out.
  PositionSearch(const FallGraph& graph, Strategy strategy, std::size_t few_falls, Effort& effort)
      : space_(graph, effort.budget, few_falls), search_(space_, strategy, effort) {}

  // Goes on for about that much work. True when the search is over.
  bool run(std::int64_t work) { return search_.run(work); }

  // The falls of the solution, if it has found one.
  std::optional<std::vector<int>> result() {
    if (!search_.goal()) return std::nullopt;
    return space_.falls_to(search_.goal().value());
  }

 private:
  PositionSpace space_;
  BestFirst<PositionSpace> search_;
};

}  // namespace puzzlesat::native
