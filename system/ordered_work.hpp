#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

namespace puzzlesat {

// Threads that each take an item, work on it and give it away, so that its memory stays with one
// core. One at a time takes or gives, and the items are given in the order in which they were
// taken.
template <class Item>
class OrderedWork {
 public:
  struct Steps {
    std::function<std::optional<Item>()> take;  // Nothing at the end.
    std::function<void(Item&)> work;
    std::function<void(Item&)> give;
  };

  // The calling thread is one of them. What a step throws comes out here, once the items before its
  // own have been given.
  static void run(std::size_t thread_count, Steps steps) {
    OrderedWork team(thread_count, std::move(steps));
    team.serve();
    for (std::thread& helper : team.helpers_) helper.join();
    if (team.error_) std::rethrow_exception(team.error_);
    if (team.shortage_) std::rethrow_exception(team.shortage_);
  }

 private:
  // So many may wait behind a slow one.
  static constexpr std::size_t items_per_thread = 16;

  struct Task {
    std::optional<Item> item;
    std::exception_ptr error;
  };
  using Tasks = std::map<std::size_t, Task>;

  OrderedWork(std::size_t thread_count, Steps steps)
      : thread_count_(thread_count), steps_(std::move(steps)) {}

  template <class Step>
  static std::exception_ptr error_of(Step step) {
    try {
      step();
      return nullptr;
    } catch (...) {
      return std::current_exception();
    }
  }

  // Only a lack of memory for the next task can end this early, and then the others stop too.
  void serve() {
    const std::exception_ptr shortage = error_of([&] {
      while (auto taken = take()) {
        Task& task = taken.mapped();
        if (task.item && !task.error) task.error = error_of([&] { steps_.work(*task.item); });
        hand_in(std::move(taken));
      }
    });
    if (!shortage) return;
    const std::lock_guard taking(taking_);
    is_over_ = true;
    shortage_ = shortage;
  }

  // A further thread starts with each item, so a single item costs only one.
  typename Tasks::node_type take() {
    const std::lock_guard lock(taking_);
    wait_for_room();
    if (is_over_) return {};
    Tasks one;
    Task& task = one[taken_];
    ++taken_;
    task.error = error_of([&] {
      task.item = steps_.take();
      if (task.item && helpers_.size() + 1 < thread_count_)
        helpers_.emplace_back([this] { serve(); });
    });
    if (!task.item || task.error) is_over_ = true;
    return one.extract(one.begin());
  }

  void wait_for_room() {
    std::unique_lock lock(giving_);
    has_room_.wait(lock, [&] { return taken_ - given_ < items_per_thread * thread_count_; });
  }

  void hand_in(typename Tasks::node_type finished) {
    Tasks given;  // They are freed after the lock.
    const std::lock_guard lock(giving_);
    waiting_.insert(std::move(finished));
    for (; waiting_.contains(given_); ++given_) {
      Task& task = given.insert(waiting_.extract(given_)).position->second;
      if (!error_) error_ = task.error;
      if (!error_ && task.item) error_ = error_of([&] { steps_.give(*task.item); });
    }
    if (error_) is_over_ = true;
    has_room_.notify_one();
  }

  std::size_t thread_count_;
  Steps steps_;
  std::atomic<bool> is_over_ = false;

  std::mutex taking_;
  std::size_t taken_ = 0;
  std::vector<std::thread> helpers_;
  std::exception_ptr shortage_;

  std::mutex giving_;
  std::condition_variable has_room_;
  Tasks waiting_;
  std::size_t given_ = 0;
  std::exception_ptr error_;
};

}  // namespace puzzlesat
