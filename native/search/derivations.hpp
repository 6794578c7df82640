#pragma once

#include <utility>
#include <vector>

#include "base/vectors.hpp"

namespace puzzlesat::native {

// Which premises each learned nogood rests on. A premise is a nogood that the theory only assumes.
// When the assumptions are refuted, this gives an unsatisfiable core of them. Until then it keeps a
// few numbers for each such nogood, also after the search has dropped that.
class Derivations {
 public:
  using Id = int;
  static constexpr Id none = -1;  // For a nogood that rests on no premise.

  // The label is the theory's own name for it.
  Id add_premise(int label) { return add({.label = label}); }

  // The nogood that is being learned rests on this one.
  void use(Id id) {
    if (id >= first_id_) used_.push_back(id);
  }

  // That nogood is complete.
  Id conclude() {
    if (used_.empty()) return none;
    sort_unique(used_);
    return add({.parents = std::exchange(used_, {})});
  }

  // The labels of the premises that it rests on.
  std::vector<int> core_of(Id id) const {
    std::vector<int> labels;
    std::vector<bool> is_seen(steps_.size());
    for (std::vector<Id> open{id}; !open.empty();) {
      const int index = open.back() - first_id_;
      open.pop_back();
      if (is_seen[index]) continue;
      is_seen[index] = true;
      const Step& step = steps_[index];
      if (step.parents.empty()) labels.push_back(step.label);
      open.insert(open.end(), step.parents.begin(), step.parents.end());
    }
    return labels;
  }

  // From now on, the ids that have been given out count as `none`.
  void forget() {
    first_id_ += static_cast<Id>(steps_.size());
    steps_.clear();
    used_.clear();
  }

 private:
  struct Step {
    int label = 0;
    std::vector<Id> parents;
  };

  Id add(Step step) {
    steps_.push_back(std::move(step));
    return first_id_ + static_cast<Id>(steps_.size()) - 1;
  }

  Id first_id_ = 0;
  std::vector<Step> steps_;
  std::vector<Id> used_;
};

}  // namespace puzzlesat::native
