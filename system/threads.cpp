#include "system/threads.hpp"

#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace puzzlesat {
namespace {

class Race {
 public:
  Race(std::span<const Racer> racers, double head_start_seconds) : racers_(racers) {
    for (const Racer& racer : racers) racer.budget->cancel_on(&is_over_);
    racers[0].budget->after(head_start_seconds, [this] { start_others(); });
  }

  Race(const Race&) = delete;
  Race& operator=(const Race&) = delete;

  ~Race() {
    is_over_ = true;
    threads_.clear();
    for (const Racer& racer : racers_) racer.budget->cancel_on(nullptr);
    racers_[0].budget->after(forever, nullptr);
  }

  std::size_t run() {
    const std::exception_ptr limit = compete(0);
    // Those that have no thread get their chance now.
    for (std::size_t place = 1 + threads_.size(); place < racers_.size() && !is_over_; ++place)
      compete(place);
    threads_.clear();
    if (fault_) std::rethrow_exception(fault_);
    if (!winner_) std::rethrow_exception(limit);
    return *winner_;
  }

 private:
  void start_others() {
    try {
      for (std::size_t place = 1; place < racers_.size(); ++place)
        threads_.emplace_back([this, place] { compete(place); });
    } catch (const std::system_error&) {
      return;  // No more threads can be had.
    }
  }

  // Returns what stopped the search, if it leaves the question to the others.
  std::exception_ptr compete(std::size_t place) {
    try {
      if (place > 0) racers_[place].budget->check();
      racers_[place].search();
      end(place, nullptr);
    } catch (const Undecided&) {
      return std::current_exception();
    } catch (const std::bad_alloc&) {
      return std::current_exception();
    } catch (const std::exception&) {
      end(place, std::current_exception());
    }
    return nullptr;
  }

  void end(std::size_t place, const std::exception_ptr& fault) {
    const std::lock_guard lock(mutex_);
    if (!winner_) winner_ = place;
    if (!fault_) fault_ = fault;
    is_over_ = true;
  }

  std::span<const Racer> racers_;
  std::atomic<bool> is_over_ = false;
  std::mutex mutex_;
  std::optional<std::size_t> winner_;
  std::exception_ptr fault_;
  std::vector<std::jthread> threads_;
};

}  // namespace

std::size_t run_on_threads(std::span<const Racer> racers, double head_start_seconds) {
  return Race(racers, head_start_seconds).run();
}

}  // namespace puzzlesat
