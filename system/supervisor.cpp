#include "system/supervisor.hpp"

#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "base/error.hpp"
#include "system/machine.hpp"
#include "system/memory.hpp"
#include "system/scratch.hpp"

namespace puzzlesat {
namespace {

// A worker stops by itself at its limit. This much later it is killed.
constexpr double grace_seconds = 0.5;
constexpr int poll_milliseconds = 10;

// A poll that takes this long shows that the job was frozen, which sends no signal.
constexpr double longest_poll_seconds = 2;

volatile std::sig_atomic_t was_continued = 0;

// An exception must not unwind into the code of the process that it was forked from.
void run_worker(const Channel& supervisor, const std::string& request,
                const Supervisor::Work& work) noexcept {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  leave_clean_up_to_parent();
  supervisor.send(
      work(request, [&](bool is_running) { supervisor.send(is_running ? "started" : "stopped"); }));
  _exit(0);
}

// The supervisor's view of one worker.
class Watch {
 public:
  Watch(const Channel& owner, Limits limits) : owner_(owner), limits_(limits) { was_continued = 0; }

  bool was_suspended() const { return was_suspended_ || was_continued != 0; }

  // Returns the worker's message, or nothing if it died, broke a limit or was suspended.
  std::optional<std::string> wait_for(const Channel& worker, int worker_id) {
    while (true) {
      std::array<pollfd, 2> watched{{{worker.number(), POLLIN, 0}, {owner_.number(), POLLIN, 0}}};
      const Stopwatch one_poll;
      poll(watched.data(), watched.size(), poll_milliseconds);
      was_suspended_ = one_poll.seconds() > longest_poll_seconds || has_been_stopped(worker_id);
      if (was_suspended()) return std::nullopt;
      if (watched[1].revents != 0) return std::nullopt;  // The owner has died.
      if (watched[0].revents != 0) {
        auto message = worker.receive();
        if (message != "started" && message != "stopped") return message;
        earlier_seconds_ = seconds();
        clock_.reset();
        if (message == "started") clock_.emplace();
        continue;
      }
      look_at_family(worker_id);
      seen_.broke_a_limit =
          seen_.peak_bytes > limits_.memory_bytes || seconds() > limits_.seconds + grace_seconds;
      if (seen_.broke_a_limit) return std::nullopt;
    }
  }

  // Orphans come to this process, so when it has no children left, nothing of the run is alive.
  void kill_and_reap(int worker, bool has_answered) {
    workers_own_cpu_seconds_ = own_cpu_seconds(worker);
    if (!has_answered) kill(worker, SIGKILL);
    for (bool may_wait = has_answered;; may_wait = false) {
      if (!may_wait && !has_children()) return;
      if (!may_wait)
        for (const int process : descendants_of(getpid())) kill(process, SIGKILL);
      int status = 0;
      rusage usage{};
      const int ended = wait4(may_wait ? worker : -1, &status, 0, &usage);
      if (ended == worker)
        seen_.ending = WIFSIGNALED(status) ? Exit{.signal = WTERMSIG(status)}
                                           : Exit{.code = WEXITSTATUS(status)};
      seen_.peak_bytes = std::max(seen_.peak_bytes, 1024.0 * static_cast<double>(usage.ru_maxrss));
      for (const timeval time : {usage.ru_utime, usage.ru_stime}) {
        const double seconds =
            static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
        seen_.cpu_seconds += seconds;
        if (ended != worker) seen_.orphans_cpu_seconds += seconds;
      }
    }
  }

  // When a sandbox is killed, Linux disposes of the processes in it and tells nobody their time.
  // What was seen of them while they ran makes up for that.
  Observation observation(std::optional<std::string> reply) const {
    const double reported = seen_.cpu_seconds - workers_own_cpu_seconds_;
    const double lost = std::max(0.0, programs_cpu_seconds_ - reported);
    Observation all = seen_;
    all.reply = std::move(reply);
    all.seconds = seconds();
    all.cpu_seconds += lost;
    all.orphans_cpu_seconds += lost;
    return all;
  }

 private:
  // Parents come before their children, so a child that is reaped meanwhile does not count twice.
  void look_at_family(int worker) {
    double bytes = 0;
    double cpu_seconds = 0;
    for (const int process : descendants_of(getpid())) {
      bytes += resident_bytes(process);
      cpu_seconds += reaped_cpu_seconds(process);
      if (process != worker) cpu_seconds += own_cpu_seconds(process);
    }
    seen_.peak_bytes = std::max(seen_.peak_bytes, bytes);
    programs_cpu_seconds_ = std::max(programs_cpu_seconds_, cpu_seconds);
  }

  double seconds() const { return earlier_seconds_ + (clock_ ? clock_->seconds() : 0); }

  static bool has_been_stopped(int worker) {
    siginfo_t info{};
    waitid(P_PID, worker, &info, WSTOPPED | WCONTINUED | WNOHANG);
    return info.si_pid != 0;
  }

  static bool has_children() {
    siginfo_t info{};
    return waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) == 0;
  }

  const Channel& owner_;
  Limits limits_;
  std::optional<Stopwatch> clock_;  // While the worker's clock runs.
  double earlier_seconds_ = 0;
  bool was_suspended_ = false;
  Observation seen_;
  double workers_own_cpu_seconds_ = 0;
  double programs_cpu_seconds_ = 0;  // The most that was seen of all that the worker started.
};

bool has_hung_up(const Channel& owner) {
  pollfd watched{owner.number(), POLLIN, 0};
  return poll(&watched, 1, 0) > 0;
}

Observation observe(Channel& owner, const std::string& request, Limits limits,
                    const Supervisor::Work& work) {
  while (true) {
    Watch watch(owner, limits);
    auto [to_worker, to_supervisor] = Channel::make_pair();
    const int worker = fork();
    if (worker < 0) fail_with_errno("start", "a worker");
    if (worker == 0) {
      owner.close();
      run_worker(to_supervisor, request, work);
    }
    to_supervisor.close();
    const auto reply = watch.wait_for(to_worker, worker);
    watch.kill_and_reap(worker, reply.has_value());
    if (!reply) sweep_abandoned_scratch();
    if (has_hung_up(owner)) _exit(0);
    if (!watch.was_suspended()) return watch.observation(reply);
  }
}

void supervise(Channel& owner, Limits limits, const Supervisor::Work& work,
               const Supervisor::Serve& serve) noexcept {
  setpgid(0, 0);  // Out of reach of Ctrl-C, so that it can clean up after it.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  std::signal(SIGCONT, [](int /*signal*/) { was_continued = 1; });
  while (const auto request = owner.receive())
    owner.send(serve([&] { return observe(owner, *request, limits, work); }));
  _exit(0);
}

}  // namespace

Supervisor::Supervisor(Limits limits, const Work& work, const Serve& serve) {
  auto [near_end, far_end] = Channel::make_pair();
  process_id_ = fork();
  if (process_id_ < 0) fail_with_errno("start", "a supervisor");
  if (process_id_ == 0) {
    // It keeps the ends of earlier supervisors open, so when the owner dies they end in turn.
    near_end.close();
    supervise(far_end, limits, work, serve);
  }
  channel_ = std::move(near_end);
}

Supervisor::~Supervisor() {
  channel_->hang_up();
  waitpid(process_id_, nullptr, 0);
}

std::size_t Supervisor::wait_for_any(std::span<const Supervisor* const> busy) {
  std::vector<pollfd> watched;
  for (const Supervisor* own : busy)
    watched.push_back({own != nullptr ? own->channel_->number() : -1, POLLIN, 0});
  while (poll(watched.data(), watched.size(), -1) <= 0) continue;
  return std::ranges::find_if(watched, [](const pollfd& own) { return own.revents != 0; }) -
         watched.begin();
}

}  // namespace puzzlesat
