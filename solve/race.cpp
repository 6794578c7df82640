#include "solve/race.hpp"

#include <exception>
#include <thread>

namespace puzzlesat::compare {
namespace {

// Some times what the SAT route needs just to set out.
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
    if (!thread_.joinable()) start();
    thread_.join();
    if (wrong_) std::rethrow_exception(wrong_);
    if (!over_) return false;
    job_.count = own_->count;
    job_.first = std::move(own_->first);
    job_.stats = own_->stats;
    return true;
  }

 private:
  void start() {
    own_ = std::make_unique<Job>(job_.goal, job_.budget.remaining());
    own_->on_solution = job_.on_solution;
    own_->budget.cancel_on(&over_);
    thread_ = std::thread([this] {
      try {
        challenger_(*own_);
        over_ = true;
      } catch (const WrongAnswer&) {
        wrong_ = std::current_exception();
        over_ = true;
      } catch (const std::exception&) {
        return;  // It ran into a limit, and the favourite goes on alone.
      }
    });
  }

  Job& job_;
  const Contestant& challenger_;
  std::atomic<bool> over_ = false;
  std::unique_ptr<Job> own_;
  std::exception_ptr wrong_;
  std::thread thread_;
};

}  // namespace

void race(Job& job, const Contestant& favourite, const Contestant& challenger) {
  Challenge challenge(job, challenger);
  try {
    favourite(job);
  } catch (const Undecided&) {
    if (!challenge.take_answer()) throw;
  } catch (const std::bad_alloc&) {
    if (!challenge.take_answer()) throw;
  }
}

}  // namespace puzzlesat::compare
