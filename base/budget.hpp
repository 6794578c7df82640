#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <limits>
#include <new>
#include <optional>
#include <stdexcept>
#include <string>

namespace puzzlesat {

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

constexpr double forever = std::numeric_limits<double>::infinity();
constexpr double megabyte = 1 << 20;

struct Limits {
  double seconds = forever;
  double memory_bytes = forever;  // Of the whole process.
  // How to measure that; see limits_for() in system/memory.hpp.
  double (*memory_in_use)() = nullptr;
  // If set, it is asked every few milliseconds, on any thread. It must not throw.
  const std::function<bool()>* is_cancelled = nullptr;
  // If set, it starts work on a thread that nobody waits for. That is how a limit can hold against
  // a library that is slow to stop.
  void (*start_aside)(std::function<void()> work) = nullptr;
  // If set, it is told whenever the clock is stopped, or runs again.
  const std::function<void(bool is_running)>* on_clock = nullptr;
};

// Why a search ended without an answer.
enum class Obstacle {
  timeout,
  memout,
  cancelled,
  gave_up,
  crashed,
  malformed,
  interrupted,  // A solver was stopped or killed from outside.
};

// An allocation that was refused, as it would have passed the memory limit.
class MemoryLimitReached : public std::bad_alloc {
 public:
  const char* what() const noexcept override { return "memory limit reached"; }
};

inline const char* memory_reason(const std::bad_alloc& refusal) {
  return std::string_view(refusal.what()) == MemoryLimitReached().what() ? refusal.what()
                                                                         : "out of memory";
}

// While one lives, no allocation of its thread is refused for the memory limit. It is for libraries
// that do not survive that; see enforce_memory_limit() in cli/allocation.hpp.
class UnrefusedAllocations {
 public:
  UnrefusedAllocations() { ++depth(); }
  UnrefusedAllocations(const UnrefusedAllocations&) = delete;
  UnrefusedAllocations& operator=(const UnrefusedAllocations&) = delete;
  ~UnrefusedAllocations() { --depth(); }

  static bool are_wanted() { return depth() > 0; }

 private:
  static int& depth() {
    thread_local int count = 0;
    return count;
  }
};

// Thrown out of a search. A search that returns has run to its end, so reaching a limit cannot be
// taken for "unsolvable".
class Undecided : public std::runtime_error {
 public:
  Undecided(Obstacle obstacle, const std::string& reason)
      : std::runtime_error(reason), obstacle_(obstacle) {}
  Obstacle obstacle() const { return obstacle_; }

 private:
  Obstacle obstacle_;
};

// The time and memory left to one search. Its clock starts when it is made.
class Budget {
 public:
  explicit Budget(Limits limits = {}) : limits_(limits) {}

  // Accounts for work, in units of some tens of nanoseconds, and now and then calls check().
  void spend(std::int64_t work) {
    spent_ += work;
    if (spent_ > next_check_) check();
  }
  std::int64_t spent() const { return spent_; }

  // Throws Undecided if a limit is reached.
  void check();

  // The same test, for callers that must not throw.
  std::optional<Obstacle> reached() noexcept;
  [[noreturn]] void stop(Obstacle obstacle) const;

  // Throws Undecided unless that many more bytes fit.
  void require_memory(double bytes) const;

  // The search is cancelled once `flag` is set, by any thread.
  void cancel_on(const std::atomic<bool>* flag) { cancelled_ = flag; }

  // Has check() call `action` once, when the search has taken `seconds`.
  void after(double seconds, std::function<void()> action);

  class Pause;

  double elapsed() const { return watch_.seconds() - paused_seconds_; }
  double allowed_seconds() const { return limits_.seconds; }
  Limits remaining() const {
    Limits left = limits_;
    left.seconds -= elapsed();
    return left;
  }

 private:
  static constexpr std::int64_t work_between_checks = 4000;
  static constexpr double seconds_between_memory_checks = 0.005;

  bool has_room_for(double bytes) const;

  Limits limits_;
  Stopwatch watch_;
  double paused_seconds_ = 0;
  std::int64_t spent_ = 0;
  std::int64_t next_check_ = work_between_checks;
  double next_memory_check_ = seconds_between_memory_checks;
  const std::atomic<bool>* cancelled_ = nullptr;
  double action_time_ = forever;
  std::function<void()> action_;
};

// Stops the clock for as long as it lives. The work in that time has a budget of its own.
class Budget::Pause {
 public:
  Pause(Budget& paused, double seconds);
  Pause(const Pause&) = delete;
  Pause& operator=(const Pause&) = delete;
  ~Pause();

  Budget budget;

 private:
  Budget& paused_;
};

}  // namespace puzzlesat
