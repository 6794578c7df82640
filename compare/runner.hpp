#pragma once

#include <deque>
#include <functional>
#include <vector>

#include "compare/result_folder.hpp"
#include "compare/supervisor.hpp"

namespace puzzlesat::compare {

Experiment plan_experiment(const std::vector<Instance>& instances,
                           const std::vector<Engine>& engines, const Conditions& conditions,
                           int repeats);

// The runs of a shard that the folder does not have yet.
std::vector<Task> tasks_left(const StoredResults& stored, Shard shard);

// Shares tasks out among supervisors, and checks each answer off the clock.
class Runner {
 public:
  // To be made before the puzzles are read; see Supervisor.
  Runner(const std::vector<Engine>& engines, const Conditions& conditions, int jobs);

  void run(const std::vector<Task>& tasks, const std::vector<Instance>& instances,
           const std::function<void(const Run&)>& on_run);

 private:
  std::deque<Supervisor> supervisors_;
};

}  // namespace puzzlesat::compare
