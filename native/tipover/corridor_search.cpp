#include "native/tipover/corridor_search.hpp"

#include <boost/container_hash/hash.hpp>

namespace puzzlesat::native {

std::size_t CorridorSearch::ProblemHash::operator()(const Problem& problem) const {
  return boost::hash_value(problem);
}

CorridorSearch::CorridorSearch(const FallGraph& graph, int most_tips, Effort& effort)
    : graph_(graph),
      most_tips_(most_tips),
      effort_(effort),
      position_(graph),
      corridor_(graph, effort.budget) {
  enter(numbers_below(graph.layout.fall_count()));
}

// The corridor, the crates that still stand in the way of its falls, and the tipper's region.
CorridorSearch::Problem CorridorSearch::problem_left(int region) const {
  Problem problem;
  for (const int node : corridor_.nodes()) {
    problem.push_back(2 * node + (position_.is_present(node) ? 1 : 0));
    if (position_.is_present(node)) continue;
    for (const int crate : graph_.layout.falls[graph_.fall_at(node)].in_the_way)
      if (position_.is_present(crate) && !corridor_.contains(crate))
        problem.push_back(2 * crate + 1);
  }
  sort_unique(problem);
  problem.push_back(region);
  return problem;
}

// Adds the level of the present position, without moves if it need not be searched.
void CorridorSearch::enter(const std::vector<int>& kept_before) {
  ++effort_.stats.nodes;
  const int tips_left = most_tips_ - static_cast<int>(position_.falls().size());
  const int region = position_.walk();
  std::vector<int> moves;
  position_.list_legal_falls(moves);
  bool is_open = corridor_.measure(position_, tips_left);
  is_solved_ = position_.round_of(graph_.layout.target) == 0;
  if (is_open) {
    int& most_begun = begun_[problem_left(region)];
    is_open = tips_left > most_begun;
    repeats_ += is_open ? 0 : 1;
    most_begun = std::max(most_begun, tips_left);
  }
  Level level;
  if (is_open) {
    const auto is_inside = [&](int fall) { return corridor_.contains(graph_.node_of(fall)); };
    for (const int fall : kept_before)
      (is_inside(fall) ? level.kept : level.set_aside).push_back(fall);
    for (const int fall : level.set_aside) position_.set_aside(fall);
    std::ranges::copy_if(moves, std::back_inserter(level.moves), is_inside);
    std::ranges::stable_sort(level.moves, std::greater(), [&](int fall) {
      return corridor_.tips_through(graph_.node_of(fall));
    });
  }
  levels_.push_back(std::move(level));
}

void CorridorSearch::leave() {
  ++effort_.stats.backtracks;
  for (const int fall : levels_.back().set_aside) position_.let_in(fall);
  levels_.pop_back();
  if (!levels_.empty()) position_.take_back();
}

bool CorridorSearch::run(std::int64_t work) {
  const std::int64_t start = effort_.budget.spent();
  while (!is_solved_ && !levels_.empty() && effort_.budget.spent() - start < work) {
    Level& level = levels_.back();
    if (level.moves.empty()) {
      leave();
      continue;
    }
    position_.tip(level.moves.back());
    level.moves.pop_back();
    enter(level.kept);
  }
  return is_solved_ || levels_.empty();
}

std::optional<std::vector<int>> CorridorSearch::result() const {
  return is_solved_ ? std::optional(position_.falls()) : std::nullopt;
}

}  // namespace puzzlesat::native
