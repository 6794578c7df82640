#pragma once

#include <vector>

#include "compare/measure.hpp"
#include "system/channel.hpp"

namespace puzzlesat::compare {

// A small process that makes one run at a time, each in a worker process of its own.
//
// It enforces the limits on the worker and all that it starts, and adopts whatever they leave
// behind, so that it can kill that too. It outlives even a kill -9 of the comparison just long
// enough to do so. Make the supervisors before reading the puzzles: workers are forked from them,
// and then cost the same time and memory however large the comparison is.
class Supervisor {
 public:
  // `conditions` must have their memory limit.
  explicit Supervisor(const Conditions& conditions);
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;
  ~Supervisor();

  // A run that is suspended or killed from outside is made again.
  void start(const solve::EngineSpec& engine, const Puzzle& puzzle) const;

  // Becomes readable when finish() would not wait.
  int descriptor() const { return channel_->number(); }

  // Throws Error if the run could not be made at all, as on a full disk.
  Measurement finish() const;

 private:
  std::optional<Channel> channel_;
  int process_id_;
};

}  // namespace puzzlesat::compare
