#pragma once

#include <functional>
#include <span>

#include "base/budget.hpp"

// Several searches on one question. This scheduler gives them turns on one thread, and counts work
// and not time, so a run is repeatable. system/threads.hpp has the one that gives each a thread.
namespace puzzlesat {

constexpr std::int64_t unlimited_work = INT64_MAX;

// How a turn ended.
enum class Progress { paused, answered, gave_up };

constexpr Progress answered_if(bool is_over) {
  return is_over ? Progress::answered : Progress::paused;
}

struct Worker {
  // Goes on from where it paused, for about that much work.
  std::function<Progress(std::int64_t)> run;
  std::int64_t turn = unlimited_work;
  // If set, its turn is at least this share of the work that the others have done since its last.
  std::function<double()> share;
};

// Goes round until a worker has the answer, and returns its place. They all spend from `budget`,
// and the last to be left must not give up.
std::size_t run_in_turn(std::span<const Worker> workers, const Budget& budget);

}  // namespace puzzlesat
