#include "native/tipover/planner/restriction.hpp"

#include <map>

namespace puzzlesat::native {

Restriction::Restriction(int fall_count, PlanVariables& variables, const PlannerTuning& tuning)
    : variables_(variables),
      tuning_(tuning),
      selector_(variables.make_selector()),
      granted_(2 * fall_count),
      loop_limit_(tuning.first_loop_limit) {}

int Restriction::add_cut(std::vector<Permit> missing) {
  cuts_.push_back(std::move(missing));
  return static_cast<int>(cuts_.size()) - 1;
}

// Any one of its missing permits may open a cut, so they share its vote.
void Restriction::widen(const std::vector<int>& core) {
  assert(!core.empty());
  std::map<Permit, double> votes;
  for (const int cut : core)
    for (const Permit permit : cuts_[cut])
      votes[permit] += 1 / static_cast<double>(cuts_[cut].size());
  if (votes.erase(longer_loops) > 0)
    loop_limit_ += 1 + loop_limit_ * tuning_.loop_growth_percent / 100;

  std::vector<std::pair<Permit, double>> ranking(votes.begin(), votes.end());
  std::stable_sort(ranking.begin(), ranking.end(),
                   [](const auto& a, const auto& b) { return a.second > b.second; });
  const std::size_t wanted =
      tuning_.fewest_permits + grant_count_ * tuning_.permit_growth_percent / 100;
  ranking.resize(std::min(ranking.size(), wanted));
  for (const auto& [permit, vote] : ranking) granted_[permit] = 1;
  grant_count_ += static_cast<int>(ranking.size());

  cuts_.clear();
  selector_ = variables_.make_selector();
  ++widenings_;
}

}  // namespace puzzlesat::native
