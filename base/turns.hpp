#pragma once

#include <functional>
#include <span>

#include "base/budget.hpp"

// Several searches can take turns at one question, on one thread. A turn is measured in work, as a
// Budget counts it, and not in time. So a run is repeatable.
namespace puzzlesat {

constexpr std::int64_t unlimited_work = INT64_MAX;

// How a turn ended.
enum class Progress { paused, answered };

constexpr Progress answered_if(bool is_over) {
  return is_over ? Progress::answered : Progress::paused;
}

struct Worker {
  // Goes on from where it paused, for about that much work.
  std::function<Progress(std::int64_t)> run;
  std::int64_t turn = unlimited_work;
};

// Gives each worker its turn, round after round, until one has the answer. Returns its place.
std::size_t run_in_turn(std::span<const Worker> workers);

}  // namespace puzzlesat
