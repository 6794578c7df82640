#include "solve/engines/race.hpp"

#include <deque>

#include "system/threads.hpp"

namespace puzzlesat::solve {
namespace {

void add_search_counts(Stats& total, const Stats& part) {
  for (const auto count : {&Stats::nodes, &Stats::backtracks, &Stats::conflicts, &Stats::decisions})
    if (const auto value = (part.*count).value()) total.*count += *value;
}

}  // namespace

std::size_t race(const std::vector<Entrant>& entrants, std::size_t teammates, Job& job) {
  constexpr double head_start_seconds = 0.004;  // A few times what the SAT route needs to set out.
  std::deque<Job> rivals;
  std::vector<Racer> racers;
  for (std::size_t place = 0; place < entrants.size(); ++place) {
    Job& its_job = place == 0 ? job : rivals.emplace_back(job.goal, job.budget.remaining());
    if (place > 0) its_job.on_solution = job.on_solution;
    if (place > 0 && place < teammates) its_job.goal.seed = job.goal.seed.value_or(0) + place;
    racers.push_back(
        {[&entrant = entrants[place], &its_job] { entrant(its_job); }, &its_job.budget});
  }
  const std::size_t winner = run_on_threads(racers, head_start_seconds);
  if (winner > 0) {
    Job& best = rivals[winner - 1];
    job.count = best.count;
    job.first = std::move(best.first);
    job.listed = std::move(best.listed);
    std::swap(job.stats, best.stats);
  }
  for (std::size_t place = 1; place < teammates && winner < teammates; ++place)
    add_search_counts(job.stats, rivals[place - 1].stats);
  return winner;
}

}  // namespace puzzlesat::solve
