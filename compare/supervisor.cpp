#include "compare/supervisor.hpp"

#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "compare/records.hpp"
#include "puzzles/reader.hpp"
#include "system/process.hpp"
#include "system/scratch.hpp"

namespace puzzlesat::compare {
namespace {

// A worker stops by itself at its limit. This much later it is killed.
constexpr double grace_seconds = 0.5;
constexpr int poll_milliseconds = 10;
constexpr char error_mark = '!';
constexpr char interrupted_mark = '?';

// A solver that is killed this often is taken to do that itself, and has crashed.
constexpr int most_attempts = 3;

// A poll that takes this long shows that the job was frozen, which sends no signal.
constexpr double longest_poll_seconds = 2;

volatile std::sig_atomic_t was_continued = 0;

// A message is a run's record, then the numbers of its solution; or the mark and an error.
std::string pack(const Measurement& measurement) {
  std::string message = to_record(measurement.run);
  if (measurement.was_interrupted) message.insert(0, 1, interrupted_mark);
  for (const int number : measurement.solution) append_number(message += ' ', number);
  return message;
}

Measurement unpack(std::string_view message) {
  if (message[0] == error_mark) fail("{}", message.substr(1));
  const bool was_interrupted = message[0] == interrupted_mark;
  if (was_interrupted) message.remove_prefix(1);
  Measurement measurement{run_from(message.substr(0, message.find('\n'))), {}, was_interrupted};
  for (message.remove_prefix(message.find('\n') + 1); !message.empty();)
    measurement.solution.push_back(static_cast<int>(to_integer(take_word(message)).value()));
  return measurement;
}

[[noreturn]] void work(const Channel& supervisor, const std::string& request,
                       const Conditions& conditions) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  try {
    // A request is the engine's record, and then the puzzle.
    const std::size_t split = request.find('\n') + 1;
    const solve::Engine engine(engine_from(request.substr(0, split)));
    const Instance instance = read_instance("puzzle", request.substr(split), solve::all_formats());
    supervisor.send("started");
    supervisor.send(pack(measure(engine, *instance.puzzle, conditions)));
  } catch (const Error& error) {
    supervisor.send(error_mark + std::string(error.what()));
  } catch (const std::exception& error) {
    supervisor.send(pack({{.status = RunStatus::crashed, .reason = error.what()}}));
  }
  _exit(0);
}

// The supervisor's view of one run.
class Watch {
 public:
  Watch(const Channel& comparison, const Conditions& conditions)
      : comparison_(comparison), limits_(limits_for(conditions.timeout, conditions.memory_mb)) {
    was_continued = 0;
  }

  bool was_suspended() const { return was_suspended_ || was_continued != 0; }

  // Returns the worker's message, or nothing if it died, broke a limit or was suspended.
  std::optional<std::string> wait_for(const Channel& worker, int worker_id) {
    while (true) {
      std::array<pollfd, 2> watched{
          {{worker.number(), POLLIN, 0}, {comparison_.number(), POLLIN, 0}}};
      const Stopwatch one_poll;
      poll(watched.data(), watched.size(), poll_milliseconds);
      was_suspended_ = one_poll.seconds() > longest_poll_seconds || has_been_stopped(worker_id);
      if (was_suspended()) return std::nullopt;
      if (watched[1].revents != 0) return std::nullopt;  // The comparison has died.
      if (watched[0].revents != 0) {
        auto message = worker.receive();
        if (message != "started") return message;
        clock_ = {};
        has_started_ = true;
        continue;
      }
      double bytes = 0;
      for (const int process : descendants_of(getpid())) bytes += resident_bytes(process);
      peak_bytes_ = std::max(peak_bytes_, bytes);
      broke_a_limit_ = peak_bytes_ > limits_.memory_bytes ||
                       (has_started_ && clock_.seconds() > limits_.seconds + grace_seconds);
      if (broke_a_limit_) return std::nullopt;
    }
  }

  // Orphans come to this process, so when it has no children left, nothing of the run is alive.
  void kill_and_reap(int worker, bool has_answered) {
    if (!has_answered) kill(worker, SIGKILL);
    for (bool may_wait = has_answered;; may_wait = false) {
      if (!may_wait && !has_children()) return;
      if (!may_wait)
        for (const int process : descendants_of(getpid())) kill(process, SIGKILL);
      int status = 0;
      rusage usage{};
      const int ended = wait4(may_wait ? worker : -1, &status, 0, &usage);
      if (ended == worker)
        ending_ = WIFSIGNALED(status) ? Exit{.signal = WTERMSIG(status)}
                                      : Exit{.code = WEXITSTATUS(status)};
      peak_bytes_ = std::max(peak_bytes_, 1024.0 * static_cast<double>(usage.ru_maxrss));
      for (const timeval time : {usage.ru_utime, usage.ru_stime})
        cpu_seconds_ += static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
    }
  }

  // An answer that came too late or took too much memory does not count, unless it is wrong.
  Measurement conclude(const std::optional<std::string>& message) const {
    Measurement measurement = message
                                  ? unpack(*message)
                                  : Measurement{{.status = RunStatus::crashed,
                                                 .reason = "the worker " + ending_.description(),
                                                 .seconds = clock_.seconds(),
                                                 .cpu_seconds = cpu_seconds_}};
    Run& run = measurement.run;
    run.peak_memory_mb = peak_bytes_ / megabyte;
    run.memory_limit_mb = limits_.memory_bytes / megabyte;
    if (!message)
      measurement.was_interrupted = !broke_a_limit_ && ending_.was_killed_from_outside();
    const bool over_memory = peak_bytes_ > limits_.memory_bytes;
    if (run.status != RunStatus::wrong && (over_memory || run.seconds > limits_.seconds)) {
      run.status = over_memory ? RunStatus::memout : RunStatus::timeout;
      run.reason = over_memory ? "memory limit reached" : "time limit reached";
      run.optimal = false;
      run.certified = false;
    }
    return measurement;
  }

 private:
  static bool has_been_stopped(int worker) {
    siginfo_t info{};
    waitid(P_PID, worker, &info, WSTOPPED | WCONTINUED | WNOHANG);
    return info.si_pid != 0;
  }

  static bool has_children() {
    siginfo_t info{};
    return waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) == 0;
  }

  const Channel& comparison_;
  Limits limits_;
  Stopwatch clock_;
  bool has_started_ = false;
  bool was_suspended_ = false;
  bool broke_a_limit_ = false;
  double peak_bytes_ = 0;
  double cpu_seconds_ = 0;
  Exit ending_;
};

// Nothing if the run was suspended.
std::optional<Measurement> attempt(Channel& comparison, const std::string& request,
                                   const Conditions& conditions) {
  Watch watch(comparison, conditions);
  auto [to_worker, to_supervisor] = Channel::make_pair();
  const int worker = fork();
  if (worker < 0) fail_with_errno("start", "a worker");
  if (worker == 0) {
    comparison.close();
    work(to_supervisor, request, conditions);
  }
  to_supervisor.close();
  const auto message = watch.wait_for(to_worker, worker);
  watch.kill_and_reap(worker, message.has_value());
  if (!message) sweep_abandoned_scratch();
  if (watch.was_suspended()) return std::nullopt;
  return watch.conclude(message);
}

bool has_hung_up(const Channel& comparison) {
  pollfd watched{comparison.number(), POLLIN, 0};
  return poll(&watched, 1, 0) > 0;
}

Measurement supervise(Channel& comparison, const std::string& request,
                      const Conditions& conditions) {
  for (int attempts = 0;;) {
    const std::optional<Measurement> measurement = attempt(comparison, request, conditions);
    if (has_hung_up(comparison)) _exit(0);
    if (!measurement) continue;
    ++attempts;
    if (!measurement->was_interrupted || attempts == most_attempts) return *measurement;
  }
}

[[noreturn]] void serve(Channel& comparison, const Conditions& conditions) {
  setpgid(0, 0);  // Out of reach of Ctrl-C, so that it can clean up after it.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  std::signal(SIGCONT, [](int /*signal*/) { was_continued = 1; });

  while (const auto request = comparison.receive()) {
    try {
      comparison.send(pack(supervise(comparison, *request, conditions)));
    } catch (const std::exception& error) {
      comparison.send(error_mark + std::string(error.what()));
    }
  }
  _exit(0);
}

}  // namespace

Supervisor::Supervisor(const Conditions& conditions) {
  auto [near_end, far_end] = Channel::make_pair();
  process_id_ = fork();
  if (process_id_ < 0) fail_with_errno("start", "a supervisor");
  if (process_id_ == 0) {
    // It keeps the ends of earlier supervisors open, so when the comparison dies they end in turn.
    near_end.close();
    serve(far_end, conditions);
  }
  channel_ = std::move(near_end);
}

Supervisor::~Supervisor() {
  channel_->hang_up();
  waitpid(process_id_, nullptr, 0);
}

void Supervisor::start(const solve::EngineSpec& engine, const Puzzle& puzzle) const {
  channel_->send(to_record(engine) + puzzle.to_text());
}

Measurement Supervisor::finish() const {
  const auto message = channel_->receive();
  if (!message)
    fail("a supervising process was killed; the same command goes on where this one stopped");
  return unpack(*message);
}

}  // namespace puzzlesat::compare
