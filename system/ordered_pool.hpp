#pragma once

#include <deque>
#include <future>
#include <semaphore>

namespace puzzlesat {

// Works on so many tasks at a time, and gives the results back in the order of submission.
template <class Result>
class OrderedPool {
 public:
  explicit OrderedPool(int thread_count) : idle_(thread_count) {}

  // Waits until fewer tasks than that are running.
  void submit(std::packaged_task<Result()> task) {
    idle_.acquire();
    std::future<Result> result = task.get_future();
    auto work = [this, task = std::move(task)]() mutable {
      task();
      idle_.release();
    };
    tasks_.push_back({std::move(result), std::async(std::launch::async, std::move(work))});
  }

  // Submitted, and not yet taken.
  std::size_t size() const { return tasks_.size(); }

  bool next_is_ready() const {
    return !tasks_.empty() &&
           tasks_.front().result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  }

  // Waits for the oldest result.
  Result take() {
    Task oldest = std::move(tasks_.front());
    tasks_.pop_front();
    return oldest.result.get();
  }

 private:
  struct Task {
    std::future<Result> result;
    std::future<void> thread;
  };

  std::counting_semaphore<> idle_;
  std::deque<Task> tasks_;
};

}  // namespace puzzlesat
