#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace puzzlesat {

// Threads that work on tasks in any order and give the results back in the order of submission.
template <class Result>
class OrderedPool {
 public:
  explicit OrderedPool(int thread_count) {
    for (int started = 0; started < thread_count; ++started)
      threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
  }

  void submit(std::packaged_task<Result()> task) {
    results_.push_back(task.get_future());
    const std::lock_guard lock(mutex_);
    waiting_.push_back(std::move(task));
    has_work_.notify_one();
  }

  // Submitted, and not yet taken.
  std::size_t size() const { return results_.size(); }
  bool next_is_ready() const {
    return !results_.empty() &&
           results_.front().wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  }

  // Waits for the oldest result.
  Result take() {
    std::future<Result> oldest = std::move(results_.front());
    results_.pop_front();
    return oldest.get();
  }

 private:
  void work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (has_work_.wait(lock, stop, [&] { return !waiting_.empty(); }) &&
           !stop.stop_requested()) {
      std::packaged_task<Result()> task = std::move(waiting_.front());
      waiting_.pop_front();
      lock.unlock();
      task();
      lock.lock();
    }
  }

  std::deque<std::future<Result>> results_;
  std::mutex mutex_;
  std::condition_variable_any has_work_;
  std::deque<std::packaged_task<Result()>> waiting_;
  std::vector<std::jthread> threads_;  // Last, so that they end before the rest goes.
};

}  // namespace puzzlesat
