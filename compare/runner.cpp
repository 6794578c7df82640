#include "compare/runner.hpp"

#include <poll.h>

#include <set>

#include "base/escape.hpp"
#include "base/fingerprint.hpp"

namespace puzzlesat::compare {

Experiment plan_experiment(const std::vector<Instance>& instances,
                           const std::vector<Engine>& engines, const Conditions& conditions,
                           int repeats) {
  Experiment experiment{conditions, repeats};
  std::map<std::string, int> uses_of_name;
  std::set<std::string_view> kinds;
  for (const Instance& instance : instances) {
    const Puzzle& puzzle = *instance.puzzle;
    std::string name = printable(instance.name);
    if (const int uses = ++uses_of_name[name]; uses > 1) name += fmt::format(" ({})", uses);
    experiment.subjects.push_back({name, std::string(puzzle.kind()), puzzle.size(),
                                   Fingerprint().add(puzzle.to_text()).hex()});
    kinds.insert(puzzle.kind());
  }
  for (const Engine& engine : engines) {
    experiment.engines.push_back(printable(engine.name()));
    for (const std::string_view kind : kinds)
      if (!engine.applies_to(*find_kind(kind)))
        experiment.skipped.emplace_back(experiment.engines.back(), kind);
  }
  return experiment;
}

std::vector<Task> tasks_left(const StoredResults& stored, Shard shard) {
  std::set<Task> done;
  for (const Run& run : stored.runs) done.insert(run.task);
  const std::vector<Task> all = stored.experiment.tasks();
  std::vector<Task> left;
  for (std::size_t index = shard.number - 1; index < all.size(); index += shard.count)
    if (!done.contains(all[index])) left.push_back(all[index]);
  return left;
}

Runner::Runner(const std::vector<Engine>& engines, const Conditions& conditions, int jobs) {
  for (int job = 0; job < jobs; ++job) supervisors_.emplace_back(engines, conditions);
}

void Runner::run(const std::vector<Task>& tasks, const std::vector<Instance>& instances,
                 const std::function<void(const Run&)>& on_run) {
  constexpr int idle = -1;  // poll() passes over a negative descriptor.
  std::vector<pollfd> busy(supervisors_.size(), {idle, POLLIN, 0});
  std::vector<Task> running(supervisors_.size());
  auto next = tasks.begin();
  for (std::size_t finished = 0; finished < tasks.size();
       poll(busy.data(), busy.size(), finished < tasks.size() ? -1 : 0))
    for (std::size_t slot = 0; slot < busy.size(); ++slot) {
      if (std::exchange(busy[slot].revents, 0) != 0) {
        Run run = checked(supervisors_[slot].finish(), *instances[running[slot].subject].puzzle);
        run.task = running[slot];
        on_run(run);
        busy[slot].fd = idle;
        ++finished;
      }
      if (busy[slot].fd != idle || next == tasks.end()) continue;
      running[slot] = *next++;
      supervisors_[slot].start(running[slot].engine, *instances[running[slot].subject].puzzle);
      busy[slot].fd = supervisors_[slot].descriptor();
    }
}

}  // namespace puzzlesat::compare
