#include "solve/race.hpp"

#include <exception>
#include <thread>

namespace puzzlesat::solve {
namespace {

// A few times what the SAT route needs just to set out.
constexpr double head_start_seconds = 0.004;

class Challenge {
 public:
  Challenge(Job& job, const Contestant& challenger) : job_(job), challenger_(challenger) {
    job.budget.cancel_on(&over_);
    job.budget.after(head_start_seconds, [this] { start(); });
  }
  Challenge(const Challenge&) = delete;
  Challenge& operator=(const Challenge&) = delete;

  ~Challenge() {
    over_ = true;
    if (thread_.joinable()) thread_.join();
    job_.budget.cancel_on(nullptr);
    job_.budget.after(forever, nullptr);
  }

  // For when the favourite has stopped. True if the challenger's answer is now the job's.
  bool take_answer() {
    if (thread_.joinable()) {
      thread_.join();
    } else {
      prepare();
      compete();
    }
    if (wrong_) std::rethrow_exception(wrong_);
    if (!over_) return false;
    job_.count = own_->count;
    job_.first = std::move(own_->first);
    job_.stats = own_->stats;
    job_.listed = std::move(own_->listed);
    return true;
  }

 private:
  void prepare() {
    own_ = std::make_unique<Job>(job_.goal, job_.budget.remaining());
    own_->on_solution = job_.on_solution;
    own_->budget.cancel_on(&over_);
  }

  void start() {
    prepare();
    try {
      thread_ = std::thread([this] { compete(); });
    } catch (const std::system_error&) {
      return;  // No thread can be had, and the favourite goes on alone.
    }
  }

  void compete() {
    try {
      own_->budget.check();
      challenger_(*own_);
      over_ = true;
    } catch (const WrongAnswer&) {
      wrong_ = std::current_exception();
      over_ = true;
    } catch (const std::exception&) {
      return;  // It ran into a limit, and the favourite goes on alone.
    }
  }

  Job& job_;
  const Contestant& challenger_;
  std::atomic<bool> over_ = false;
  std::unique_ptr<Job> own_;
  std::exception_ptr wrong_;
  std::thread thread_;
};

}  // namespace

Winner race(Job& job, const Contestant& favourite, const Contestant& challenger) {
  Challenge challenge(job, challenger);
  std::exception_ptr limit;
  try {
    favourite(job);
    return Winner::favourite;
  } catch (const Undecided&) {
    limit = std::current_exception();
  } catch (const std::bad_alloc&) {
    limit = std::current_exception();
  }
  const bool has_answer = challenge.take_answer();
  if (!has_answer) std::rethrow_exception(limit);
  return Winner::challenger;
}

}  // namespace puzzlesat::solve
