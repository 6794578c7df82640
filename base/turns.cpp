#include "base/turns.hpp"

#include <algorithm>
#include <cassert>
#include <vector>

namespace puzzlesat {

std::size_t run_in_turn(std::span<const Worker> workers, const Budget& budget) {
  std::vector<std::int64_t> paused_at(workers.size(), budget.spent());
  std::vector<Progress> states(workers.size(), Progress::paused);
  for (std::size_t place = 0;; place = (place + 1) % workers.size()) {
    assert(std::ranges::count(states, Progress::paused) > 0);
    if (states[place] == Progress::gave_up) continue;
    const Worker& worker = workers[place];
    const auto others_work = static_cast<double>(budget.spent() - paused_at[place]);
    const double earned = worker.share ? worker.share() * others_work : 0;
    states[place] = worker.run(std::max(worker.turn, static_cast<std::int64_t>(earned)));
    if (states[place] == Progress::answered) return place;
    paused_at[place] = budget.spent();
  }
}

}  // namespace puzzlesat
