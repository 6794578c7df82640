#pragma once

#include <vector>

#include "native/tipover/planner/plan_variables.hpp"

namespace puzzlesat::native {

// The crates that must be tipped, and what is known of the order of all crates. It propagates that
// the order is transitive, and that a crate before a tipped one is tipped too.
class PartialOrder {
 public:
  struct Link {
    int crate;
    Literal order;  // It is true.
  };

  PartialOrder(int crate_count, PlanVariables& variables, Cdcl& cdcl);

  // As in a Theory. The rule of an implication is the crate through which it goes.
  bool propagate(Literal literal);
  void undo();
  void explain(Literal literal, int through, std::vector<Literal>& causes);

  // The oldest first.
  const std::vector<int>& tipped() const { return tipped_; }
  const std::vector<Link>& before(int crate) const { return before_[crate]; }
  const std::vector<Link>& after(int crate) const { return after_[crate]; }

  // The crates that come before this one with no other known to be in between.
  void list_just_before(int crate, std::vector<int>& crates);

  // Calls visit(a, b) for each two tipped crates that have no order yet.
  template <class Visit>
  void for_each_unordered(Visit visit) {
    for (std::size_t index = 0; index < tipped_.size(); ++index) {
      const int crate = tipped_[index];
      mark_only(before_[crate]);
      mark(after_[crate]);
      for (const int other : std::span(tipped_).first(index))
        if (!is_marked(other)) visit(crate, other);
    }
  }

 private:
  bool propagate_order(Literal literal, PlanVariables::Order order);
  bool propagate_crate(Literal literal, int crate);

  void mark(const std::vector<Link>& links) {
    for (const Link& link : links) marks_[link.crate] = stamp_;
  }
  void mark_only(const std::vector<Link>& links) {
    ++stamp_;
    mark(links);
  }
  bool is_marked(int crate) const { return marks_[crate] == stamp_; }

  PlanVariables& variables_;
  Cdcl& cdcl_;
  std::vector<int> tipped_;
  std::vector<PlanVariables::Order> orders_;  // Those in the lists below, the oldest first.
  std::vector<std::vector<Link>> before_;
  std::vector<std::vector<Link>> after_;
  std::vector<std::uint64_t> marks_;
  std::uint64_t stamp_ = 0;
};

}  // namespace puzzlesat::native
