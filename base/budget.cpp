#include "base/budget.hpp"

#include <fmt/format.h>
#include <utility>

namespace puzzlesat {

bool Budget::has_room_for(double bytes) const {
  return limits_.memory_in_use == nullptr ||
         limits_.memory_in_use() + bytes <= limits_.memory_bytes;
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
  if (limits_.is_cancelled != nullptr && (*limits_.is_cancelled)()) return Obstacle::cancelled;
  try {
    if (!has_room_for(0)) return Obstacle::memout;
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
  if (!has_room_for(bytes))
    throw Undecided(
        Obstacle::memout,
        fmt::format("about {:.0f} MB more would be needed, beyond the memory limit of {:.0f} MB",
                    bytes / megabyte, limits_.memory_bytes / megabyte));
}

Budget::Pause::Pause(Budget& paused, double seconds) : budget(paused.limits_), paused_(paused) {
  if (paused.limits_.on_clock != nullptr) (*paused.limits_.on_clock)(false);
  budget.limits_.seconds = seconds;
  budget.limits_.on_clock = nullptr;
}

Budget::Pause::~Pause() {
  if (paused_.limits_.on_clock != nullptr) (*paused_.limits_.on_clock)(true);
  paused_.paused_seconds_ += budget.watch_.seconds();
}

void Budget::after(double seconds, std::function<void()> action) {
  action_time_ = seconds;
  action_ = std::move(action);
}

}  // namespace puzzlesat
