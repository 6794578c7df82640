#pragma once

#include <boost/asio/packaged_task.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <deque>
#include <future>

namespace puzzlesat {

// Threads that work on tasks in any order and give the results back in the order of submission.
template <class Result>
class OrderedPool {
 public:
  explicit OrderedPool(int thread_count) : threads_(thread_count) {}

  void submit(std::packaged_task<Result()> task) {
    results_.push_back(boost::asio::post(threads_, std::move(task)));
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
  std::deque<std::future<Result>> results_;
  boost::asio::thread_pool threads_;
};

}  // namespace puzzlesat
