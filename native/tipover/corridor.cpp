// In a solution, trace back how each place was first reached. That gives a tree of falls, with a
// trunk from the start to the target. A fall of the trunk lies on a way no longer than the
// solution. A fall of a branch takes the whole trunk, and the falls of the branch up to itself.
#include "native/tipover/corridor.hpp"

#include "native/search/best_first.hpp"

namespace puzzlesat::native {
namespace {

constexpr int far = INT_MAX / 4;

// Lowers each node's count of tips to what it takes from another, if nothing is ever in the way.
// Entering a fall from its crate takes one tip. Backwards, that step is taken the other way.
std::vector<int> spread(const FallGraph& graph, std::vector<int> tips, bool is_backwards,
                        Budget& budget) {
  const tipover::Layout& layout = graph.layout;
  OpenList open;
  const auto offer = [&](int node, int count) {
    if (count >= tips[node]) return;
    tips[node] = count;
    open.push(count, node);
  };
  for (int node = 0; node < graph.size(); ++node)
    if (tips[node] < far) open.push(tips[node], node);
  while (const auto entry = open.pop()) {
    const int count = entry->priority;
    const int node = static_cast<int>(entry->state);
    budget.spend(2);
    if (count > tips[node]) continue;
    if (is_backwards && graph.is_fall(node)) {
      offer(layout.falls[graph.fall_at(node)].crate, count + 1);
      continue;
    }
    for (const int next : graph.beside[node])
      if (is_backwards || !graph.is_fall(next)) offer(next, count);
    if (is_backwards || !layout.is_crate(node)) continue;
    for (const int fall : layout.falls_of[node]) offer(graph.node_of(fall), count + 1);
  }
  return tips;
}

std::vector<int> only_at(int node, const FallGraph& graph) {
  std::vector<int> tips(graph.size(), far);
  tips[node] = 0;
  return tips;
}

}  // namespace

tipover::Layout corridor_of(const FallGraph& graph, int most_tips, Budget& budget) {
  std::vector<int> through =
      spread(graph, only_at(graph.layout.start, graph), /*is_backwards=*/false, budget);
  const std::vector<int> after =
      spread(graph, only_at(graph.layout.target, graph), /*is_backwards=*/true, budget);
  for (int node = 0; node < graph.size(); ++node)
    through[node] = std::min(far, through[node] + after[node]);
  const std::vector<int> least = spread(graph, std::move(through), /*is_backwards=*/false, budget);

  tipover::Layout corridor = graph.layout;
  corridor.falls.clear();
  for (std::vector<int>& falls : corridor.falls_of) falls.clear();
  for (int fall = 0; fall < graph.layout.fall_count(); ++fall) {
    if (least[graph.node_of(fall)] > most_tips) continue;
    corridor.falls_of[graph.layout.falls[fall].crate].push_back(corridor.fall_count());
    corridor.falls.push_back(graph.layout.falls[fall]);
  }
  return corridor;
}

}  // namespace puzzlesat::native
