#include "native/tipover/novelty_search.hpp"

#include "base/random.hpp"

namespace puzzlesat::native {
namespace {

// Dijkstra's algorithm, backwards from the target. Falls, and places from which no way leads on,
// get one more than the greatest distance.
std::vector<int> distances_to_target(const FallGraph& graph, int clearing_price, Budget& budget) {
  const tipover::Layout& layout = graph.layout;
  std::vector<int> distances(graph.size(), -1);
  int greatest = 0;
  OpenList open;
  open.push(0, layout.target);
  while (const auto entry = open.pop()) {
    const auto [distance, place] = *entry;
    if (distances[place] >= 0) continue;
    budget.spend(4);
    distances[place] = distance;
    greatest = distance;
    for (const int node : graph.beside[place]) {
      if (!graph.is_fall(node)) {
        open.push(distance, node);
        continue;
      }
      const tipover::Layout::Fall& fall = layout.falls[graph.fall_at(node)];
      const int price = 1 + clearing_price * static_cast<int>(fall.in_the_way.size());
      if (distances[fall.crate] < 0) open.push(distance + price, fall.crate);
    }
  }
  std::replace(distances.begin(), distances.end(), -1, greatest + 1);
  return distances;
}

}  // namespace

NoveltySearch::NoveltySearch(const FallGraph& graph, const NoveltyTuning& tuning, Effort& effort)
    : graph_(graph),
      tuning_(tuning),
      effort_(effort),
      distances_(distances_to_target(graph, tuning.clearing_price, effort.budget)),
      space_(graph, effort.budget, /*few_falls=*/0) {
  visit(/*parent=*/0);
}

// Windows are told apart by their hashes alone. A clash only makes a position wait longer.
int NoveltySearch::narrowest_new_window() {
  const std::vector<int>& falls = space_.position().falls();
  const int widest = std::min(tuning_.widest_window, static_cast<int>(falls.size()));
  int narrowest = widest + 1;
  std::uint64_t hash = 0;
  for (const int node : space_.position().region())
    if (graph_.layout.is_crate(node)) hash += scramble(-node - 1);
  for (int width = 1; width <= widest; ++width) {
    hash += scramble(falls[falls.size() - width] + 1);
    if (windows_.insert_hash(scramble(hash), effort_.budget))
      narrowest = std::min(narrowest, width);
  }
  effort_.budget.spend(widest);
  return narrowest;
}

void NoveltySearch::visit(StateId parent) {
  const auto [state, is_new] = space_.insert(parent);
  if (!is_new) return;
  int distance = INT_MAX;
  bool has_crates = false;
  for (const int node : space_.position().region()) {
    if (node == graph_.layout.target) goal_ = state;
    has_crates = has_crates || graph_.layout.is_crate(node);
    distance = std::min(distance, distances_[node]);
  }
  if (!has_crates) {
    ++effort_.stats.backtracks;
    return;
  }
  const int tips = static_cast<int>(space_.position().falls().size());
  const int wait = tuning_.window_price * narrowest_new_window();
  open_.push(distance + wait + tuning_.made_tip_price * tips, state);
}

bool NoveltySearch::run(std::int64_t work) {
  const std::int64_t start = effort_.budget.spent();
  while (!goal_ && effort_.budget.spent() - start < work) {
    const auto entry = open_.pop();
    if (!entry) return true;
    ++effort_.stats.nodes;
    space_.go_to(entry->state);
    space_.list_moves(legal_);
    for (const int fall : legal_) {
      space_.make(fall);
      visit(entry->state);
      space_.take_back(fall);
      if (goal_) break;
    }
  }
  return goal_.has_value();
}

std::optional<std::vector<int>> NoveltySearch::result() {
  if (!goal_) return std::nullopt;
  return space_.falls_to(*goal_);
}

}  // namespace puzzlesat::native
