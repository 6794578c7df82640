// Each rule below keeps the paths from the start to the target that visit no node twice. If there
// is a way at all there is such a path, and it needs no more falls.
#include "encoder/tipover/path_graph.hpp"

#include <boost/container/flat_map.hpp>
#include <boost/pending/disjoint_sets.hpp>
#include <queue>

#include "base/shortest_paths.hpp"

namespace puzzlesat::encoder {
namespace {

using Kind = PathGraph::Condition::Kind;
using Arc = PathGraph::Arc;

constexpr int far = ShortestPaths::far;

class Contraction {
 public:
  Contraction(PathGraph& graph, int node_count)
      : graph_(graph), ins_(node_count), outs_(node_count) {}

  // No path comes back to the start or goes on from the target. Parallel arcs become one.
  void add_arc(int from, int to, int condition) {
    if (from == to || to == graph_.start || from == graph_.target) return;
    const auto [arc, is_new] = outs_[from].try_emplace(to, condition);
    if (!is_new && arc->second != condition)
      arc->second = combine(Kind::either, arc->second, condition);
    ins_[to][from] = arc->second;
  }

  void run(Budget& budget) {
    for (int node = 0; node < std::ssize(ins_); ++node) pending_.push(node);
    for (; !pending_.empty(); pending_.pop()) {
      budget.spend(4);
      const int node = pending_.front();
      if (node != graph_.start && node != graph_.target && can_go(node)) bypass(node);
    }
  }

  // Numbers the nodes that are left from 0.
  void finish() {
    std::vector<int> number_of(ins_.size(), -1);
    const auto number = [&](int node) {
      if (number_of[node] < 0) {
        number_of[node] = graph_.node_count;
        ++graph_.node_count;
      }
      return number_of[node];
    };
    graph_.start = number(graph_.start);
    graph_.target = number(graph_.target);
    for (int node = 0; node < std::ssize(outs_); ++node)
      for (const auto& [next, condition] : outs_[node])
        graph_.arcs.push_back({number(node), number(next), condition});
  }

 private:
  using Arcs =
      boost::container::flat_map<int, int>;  // The condition, by the node at the other end.

  int combine(Kind kind, int first, int second) {
    const int a = graph_.conditions[first].fewest_falls;
    const int b = graph_.conditions[second].fewest_falls;
    graph_.conditions.push_back({kind, first, second, kind == Kind::both ? a + b : std::min(a, b)});
    return static_cast<int>(graph_.conditions.size()) - 1;
  }

  // A path comes from one neighbour and goes on to another. The node can go if no arc takes part in
  // two such pairs, since then no condition has to be written twice.
  bool can_go(int node) const {
    const Arcs& ins = ins_[node];
    const Arcs& outs = outs_[node];
    if (ins.empty() || outs.empty()) return true;
    const auto has_one_partner = [](const Arcs& these, const Arcs& those) {
      return those.size() <= 2 && std::all_of(these.begin(), these.end(), [&](const auto& arc) {
               return those.size() - those.count(arc.first) <= 1;
             });
    };
    return has_one_partner(ins, outs) && has_one_partner(outs, ins);
  }

  void bypass(int node) {
    const Arcs ins = std::exchange(ins_[node], {});
    const Arcs outs = std::exchange(outs_[node], {});
    for (const auto& [from, condition] : ins) {
      outs_[from].erase(node);
      pending_.push(from);
    }
    for (const auto& [to, condition] : outs) {
      ins_[to].erase(node);
      pending_.push(to);
    }
    for (const auto& [from, first] : ins)
      for (const auto& [to, second] : outs)
        if (from != to) add_arc(from, to, combine(Kind::both, first, second));
  }

  PathGraph& graph_;
  std::vector<Arcs> ins_;
  std::vector<Arcs> outs_;
  std::queue<int> pending_;
};

// Along the arcs from the start or against them from the target.
std::vector<int> distances(const PathGraph& graph, bool is_forwards, Budget& budget) {
  std::vector<std::vector<std::pair<int, int>>> steps(graph.node_count);
  for (const auto& [from, to, condition] : graph.arcs)
    steps[is_forwards ? from : to].emplace_back(is_forwards ? to : from,
                                                graph.conditions[condition].fewest_falls);
  ShortestPaths paths(graph.node_count);
  paths.offer(is_forwards ? graph.start : graph.target, 0);
  paths.settle([&](int node, int distance) {
    budget.spend(1 + std::ssize(steps[node]));
    for (const auto& [next, length] : steps[node]) paths.offer(next, distance + length);
  });
  return paths.distances();
}

}  // namespace

PathGraph::PathGraph(const tipover::Layout& layout, bool may_clear, Budget& budget) {
  budget.require_memory(100.0 * (layout.place_count() + layout.fall_count()));
  boost::disjoint_sets_with_storage<> groups(layout.place_count());
  for (int place = 0; place < layout.place_count(); ++place)
    for (const int next : layout.neighbours[place]) groups.union_set(place, next);
  const auto node_of = [&](int place) { return static_cast<int>(groups.find_set(place)); };
  start = node_of(layout.start);
  target = node_of(layout.target);

  Contraction contraction(*this, layout.place_count());
  std::vector<int> ends;
  for (int fall = 0; fall < layout.fall_count(); ++fall) {
    budget.spend(4);
    if (!may_clear && !layout.falls[fall].in_the_way.empty()) continue;
    const int condition = static_cast<int>(conditions.size());
    conditions.push_back({Kind::fall, fall, 0, 1});
    ends.clear();
    for (const int place : layout.falls[fall].touches) ends.push_back(node_of(place));
    sort_unique(ends);
    for (const int end : ends)
      contraction.add_arc(node_of(layout.falls[fall].crate), end, condition);
  }
  contraction.run(budget);
  contraction.finish();

  const std::vector<int> extra = detours(budget);
  std::vector<Arc> on_some_way;
  for (std::size_t arc = 0; arc < arcs.size(); ++arc)
    if (extra[arc] < far) on_some_way.push_back(arcs[arc]);
  arcs = std::move(on_some_way);
}

std::vector<int> PathGraph::detours(Budget& budget) const {
  const std::vector<int> before = distances(*this, /*is_forwards=*/true, budget);
  const std::vector<int> after = distances(*this, /*is_forwards=*/false, budget);
  return transformed(arcs, [&](const Arc& arc) {
    if (before[arc.from] >= far || after[arc.to] >= far) return far;
    return before[arc.from] + conditions[arc.condition].fewest_falls + after[arc.to] -
           before[target];
  });
}

}  // namespace puzzlesat::encoder
