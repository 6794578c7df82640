#include "native/tipover/position.hpp"

#include <cassert>

namespace puzzlesat::native {

Position::Position(const FallGraph& graph)
    : graph_(graph),
      present_(graph.size()),
      blockers_(graph.layout.fall_count()),
      around_(graph.beside),
      rounds_(graph.size()),
      last_seen_(graph.size()),
      last_tipped_(graph.layout.crate_count) {
  std::fill_n(present_.begin(), graph.layout.place_count(), 1);
  for (auto& nodes : around_) std::erase_if(nodes, [&](int node) { return graph.is_fall(node); });
}

void Position::tip(int fall) {
  assert(blockers_[fall] == 0 && present_[graph_.layout.falls[fall].crate] != 0);
  falls_.push_back(fall);
  present_[graph_.layout.falls[fall].crate] = 0;
  present_[graph_.node_of(fall)] = 1;
  for (const int rival : graph_.rivals[fall]) ++blockers_[rival];
  for (const int node : graph_.beside[graph_.node_of(fall)])
    around_[node].push_back(graph_.node_of(fall));
}

void Position::take_back() {
  const int fall = falls_.back();
  falls_.pop_back();
  present_[graph_.layout.falls[fall].crate] = 1;
  present_[graph_.node_of(fall)] = 0;
  for (const int rival : graph_.rivals[fall]) --blockers_[rival];
  for (const int node : graph_.beside[graph_.node_of(fall)]) around_[node].pop_back();
}

void Position::flood(std::size_t from) {
  for (; from < reached_.size(); ++from)
    for (const int node : around_[reached_[from]])
      if (present_[node] != 0) reach(node);
}

int Position::walk() {
  ++epoch_;
  reached_.clear();
  reach(falls_.empty() ? graph_.layout.start : graph_.node_of(falls_.back()));
  flood(0);
  return *std::min_element(reached_.begin(), reached_.end());
}

void Position::list_legal_falls(std::vector<int>& legal) const {
  legal.clear();
  for (const int node : reached_) {
    if (!graph_.layout.is_crate(node)) continue;
    for (const int fall : graph_.layout.falls_of[node]) {
      const auto& in_the_way = graph_.layout.falls[fall].in_the_way;
      if (blockers_[fall] == 0 && std::none_of(in_the_way.begin(), in_the_way.end(),
                                               [&](int crate) { return present_[crate] != 0; }))
        legal.push_back(fall);
    }
  }
}

void Position::offer(int fall) {
  if (blockers_[fall] != 0) return;
  for (const int crate : graph_.layout.falls[fall].in_the_way)
    if (present_[crate] != 0 && last_tipped_[crate] != epoch_) return;
  next_falls_.push_back(fall);
}

// Flattened, since GCC would otherwise leave calls in this hot loop.
[[gnu::flatten]] std::optional<int> Position::explore(int least_rounds, int most_rounds) {
  const tipover::Layout& layout = graph_.layout;
  std::size_t layer = 0;  // Where the nodes of the last round begin.
  for (int tips = 0;; ++tips) {
    for (std::size_t at = layer; at < reached_.size(); ++at) rounds_[reached_[at]] = tips;
    const std::optional<int> to_target = round_of(layout.target);
    if ((to_target && tips >= least_rounds) || tips == most_rounds) return to_target;
    next_falls_.clear();
    for (const std::size_t end = reached_.size(); layer < end; ++layer) {
      const int node = reached_[layer];
      if (layout.is_crate(node)) {
        for (const int fall : layout.falls_of[node]) offer(fall);
      } else if (graph_.is_fall(node) && present_[node] == 0) {
        const int crate = layout.falls[graph_.fall_at(node)].crate;
        if (last_tipped_[crate] == epoch_) continue;
        last_tipped_[crate] = epoch_;
        for (const int fall : graph_.held_up[crate])
          if (last_seen_[layout.falls[fall].crate] == epoch_) offer(fall);
      }
    }
    if (next_falls_.empty()) return to_target;
    for (const int fall : next_falls_) reach(graph_.node_of(fall));
    flood(layer);
  }
}

// Calls visit(cause) for the nodes of which one must come a round sooner if `node` is to.
template <class Visit>
void Position::for_each_cause(int node, Visit visit) const {
  const int round = rounds_[node];
  if (present_[node] != 0) {
    for (const int other : graph_.beside[node])
      if (was_reached_in(round, other)) visit(other);
    return;
  }
  const tipover::Layout::Fall& fall = graph_.layout.falls[graph_.fall_at(node)];
  if (was_reached_in(round - 1, fall.crate)) return visit(fall.crate);
  for (const int crate : fall.in_the_way)
    for (const int clearing : graph_.layout.falls_of[crate])
      if (was_reached_in(round - 1, graph_.node_of(clearing))) visit(graph_.node_of(clearing));
}

void Position::list_helpful_falls(std::vector<int>& helpful) {
  helpful.clear();
  std::vector<bool> is_traced(graph_.size());
  for (std::vector<int> open{graph_.layout.target}; !open.empty();) {
    const int node = open.back();
    open.pop_back();
    if (present_[node] == 0 && rounds_[node] == 1) {
      helpful.push_back(graph_.fall_at(node));
      continue;
    }
    for_each_cause(node, [&](int cause) {
      if (!is_traced[cause]) open.push_back(cause);
      is_traced[cause] = true;
    });
  }
}

}  // namespace puzzlesat::native
