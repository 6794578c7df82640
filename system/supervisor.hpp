#pragma once

#include <functional>
#include <span>

#include "system/channel.hpp"
#include "system/process.hpp"

namespace puzzlesat {

// What a supervisor saw of one worker and all that it started.
struct Observation {
  std::optional<std::string> reply;  // Nothing if it died, or was killed at a limit.
  Exit ending;
  bool broke_a_limit = false;
  double seconds = 0;
  double cpu_seconds = 0;
  double orphans_cpu_seconds = 0;  // The part of that which the worker did not wait for.
  double peak_bytes = 0;
};

// A small process that serves one request at a time, each in a worker process of its own.
//
// It enforces the limits on the worker and all that it starts, and adopts whatever they leave
// behind, so that it can kill that too. It outlives even a kill -9 of its owner just long enough to
// do so. Workers are forked from it, so the earlier it is made, the less they cost.
class Supervisor {
 public:
  // In a worker: the reply to a request. It starts and stops the clock by set_clock(is_running).
  using Work = std::function<std::string(const std::string& request,
                                         const std::function<void(bool)>& set_clock)>;
  // In the supervisor: the message for its owner. observe() runs one more worker on the request,
  // and starts again whenever that is suspended.
  using Serve = std::function<std::string(const std::function<Observation()>& observe)>;

  Supervisor(Limits limits, const Work& work, const Serve& serve);
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;
  ~Supervisor();

  void start(std::string_view request) const { channel_->send(request); }

  // Waits for the message; nothing if the supervisor was killed.
  std::optional<std::string> finish() const { return channel_->receive(); }

  // Waits until one of them has a message, and returns its place. It passes over null.
  static std::size_t wait_for_any(std::span<const Supervisor* const> busy);

 private:
  std::optional<Channel> channel_;
  int process_id_;
};

}  // namespace puzzlesat
