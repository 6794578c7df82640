#include "base/budget.hpp"

#include <fmt/core.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <utility>

namespace puzzlesat {

double default_memory_bytes() {
  static const double bytes = [] {
    rlimit address_space{};
    getrlimit(RLIMIT_AS, &address_space);
    const double machine = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * getpagesize();
    return std::min(machine, static_cast<double>(address_space.rlim_cur)) / 2;
  }();
  return bytes;
}

double resident_bytes(int process_id) {
  double total_pages = 0;
  double resident_pages = 0;
  std::ifstream(fmt::format("/proc/{}/statm", process_id)) >> total_pages >> resident_pages;
  return resident_pages * getpagesize();
}

void Budget::check() {
  next_check_ = spent_ + work_between_checks;
  if (const auto obstacle = reached()) stop(*obstacle);
  if (action_ && elapsed() >= action_time_) std::exchange(action_, nullptr)();
}

std::optional<Obstacle> Budget::reached() noexcept {
  if (cancelled_ != nullptr && cancelled_->load(std::memory_order_relaxed))
    return Obstacle::cancelled;
  const double now = elapsed();
  if (now >= limits_.seconds) return Obstacle::timeout;
  if (now < next_memory_check_) return std::nullopt;
  try {
    if (resident_bytes(getpid()) > limits_.memory_bytes) return Obstacle::memout;
  } catch (const std::bad_alloc&) {
    return Obstacle::memout;
  }
  next_memory_check_ = now + seconds_between_memory_checks;
  return std::nullopt;
}

void Budget::stop(Obstacle obstacle) const {
  if (obstacle == Obstacle::memout)
    throw Undecided(obstacle, fmt::format("memory limit of {:.0f} MB reached",
                                          limits_.memory_bytes / megabyte));
  throw Undecided(obstacle, obstacle == Obstacle::timeout ? "time limit reached" : "cancelled");
}

void Budget::require_memory(double bytes) const {
  if (bytes < megabyte) return;  // Not worth a system call; check() will see it.
  if (bytes + resident_bytes(getpid()) > limits_.memory_bytes)
    throw Undecided(
        Obstacle::memout,
        fmt::format("about {:.0f} MB more would be needed, beyond the memory limit of {:.0f} MB",
                    bytes / megabyte, limits_.memory_bytes / megabyte));
}

void Budget::after(double seconds, std::function<void()> action) {
  action_time_ = seconds;
  action_ = std::move(action);
}

}  // namespace puzzlesat
