#include "native/tipover/novelty_search.hpp"

#include <bit>

#include "base/random.hpp"

namespace puzzlesat::native {
NoveltySearch::NoveltySearch(const FallGraph& graph, const NoveltyTuning& tuning, Effort& effort)
    : graph_(graph),
      tuning_(tuning),
      effort_(effort),
      stalls_(graph.layout.fall_count()),
      round_length_(tuning.first_restart),
      space_(graph, effort.budget, /*few_falls=*/0) {
  for (const tipover::Layout::Fall& fall : graph.layout.falls)
    prices_.push_back(1 + tuning.clearing_price * static_cast<int>(fall.in_the_way.size()));
  start_round();
}

// Backwards from the target. Falls, and places from which no way leads on,
// get one more than the greatest distance.
void NoveltySearch::measure_distances() {
  const tipover::Layout& layout = graph_.layout;

  next_falls_.assign(graph_.size(), -1);
  ShortestPaths paths(graph_.size());
  const auto offer = [&](int place, int distance, int next_fall) {
    const bool is_shorter = paths.offer(place, distance);
    if (is_shorter) next_falls_[place] = next_fall;
  };
  int greatest = 0;
  offer(layout.target, 0, -1);
  paths.settle([&](int place, int distance) {
    effort_.budget.spend(4);
    greatest = distance;
    for (const int node : graph_.beside[place]) {
      const int fall = graph_.fall_at(node);
      if (graph_.is_fall(node))
        offer(layout.falls[fall].crate, distance + prices_[fall], fall);
      else
        offer(node, distance, next_falls_[place]);
    }
  });
  distances_ = paths.distances();
  std::replace(distances_.begin(), distances_.end(), ShortestPaths::far, greatest + 1);
}

void NoveltySearch::start_round() {
  constexpr int stalls_in_passing = 8;
  for (std::size_t fall = 0; fall < prices_.size(); ++fall)
    prices_[fall] += static_cast<int>(std::bit_width(0U + stalls_[fall] / stalls_in_passing));
  std::fill(stalls_.begin(), stalls_.end(), 0);
  measure_distances();
  ++round_;
  round_length_ += 1 + round_length_ * tuning_.restart_growth_percent / 100;
  nodes_left_ = round_length_ + 2 * distances_[graph_.layout.start];
  open_ = {};
  windows_ = {};
  if (round_ > 1) space_.go_to(0);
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
  if (is_new) last_rounds_.push_back(0);
  if (last_rounds_[state] == round_) return;
  last_rounds_[state] = round_;
  int nearest = space_.position().region().front();
  bool has_crates = false;
  for (const int node : space_.position().region()) {
    if (node == graph_.layout.target) goal_ = state;
    has_crates = has_crates || graph_.layout.is_crate(node);
    if (distances_[node] < distances_[nearest]) nearest = node;
  }
  if (!has_crates) {
    ++effort_.stats.backtracks;
    return;
  }
  if (next_falls_[nearest] >= 0) ++stalls_[next_falls_[nearest]];
  const int tips = static_cast<int>(space_.position().falls().size());
  const int wait = tuning_.window_price * narrowest_new_window();
  open_.push(distances_[nearest] + wait + tuning_.made_tip_price * tips, state);
}

bool NoveltySearch::run(std::int64_t work) {
  const std::int64_t start = effort_.budget.spent();
  while (!goal_ && effort_.budget.spent() - start < work) {
    if (nodes_left_ == 0) start_round();
    --nodes_left_;
    const auto entry = open_.pop();
    if (!entry) return true;
    ++effort_.stats.nodes;
    space_.go_to(entry->item);
    space_.list_moves(legal_);
    for (const int fall : legal_) {
      space_.make(fall);
      visit(entry->item);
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
