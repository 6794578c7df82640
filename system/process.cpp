#include "system/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <map>

#include "base/strings.hpp"
#include "base/vectors.hpp"
#include "system/file.hpp"
#include "system/memory.hpp"
#include "system/scratch.hpp"
#include "system/shortage.hpp"

namespace puzzlesat {
namespace {

namespace fs = std::filesystem;

// The process groups now running, where a signal handler can reach them.
std::array<std::atomic<int>, 1024> running_groups;

void kill_groups_and_die(int signal_number) {
  for (const auto& group : running_groups)
    if (group > 0) kill(-group, SIGKILL);
  remove_own_scratch();
  signal(signal_number, SIG_DFL);
  raise(signal_number);
}

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) fail_with_errno("make", "a pipe");
    reader = Descriptor(ends[0]);
    writer = Descriptor(ends[1]);
  }
  Descriptor reader;
  Descriptor writer;
};

bool has_careful_parent = false;

void kill_family(int leader) {
  const std::vector<int> family = descendants_of(leader);  // Some may have left the group.
  kill(-leader, SIGKILL);
  for (const int member : family) kill(member, SIGKILL);
}

// A process that kills a program's family if this one dies first, as by kill -9. It waits on a pipe
// whose other end only this process holds.
class Guard {
 public:
  Guard(int leader, Pipe lifeline) : lifeline_(std::move(lifeline)) {
    descendants_of(leader);  // Its first call sets a static up, which is not safe after a fork.
    id_ = fork();
    if (id_ != 0) return;
    setpgid(0, 0);
    dup2(lifeline_.reader.number(), STDIN_FILENO);
    closefrom(STDIN_FILENO + 1);
    for (char byte = 0; read(STDIN_FILENO, &byte, 1) != 0;) continue;
    kill_family(leader);
    _exit(0);
  }

  Guard(const Guard&) = delete;
  Guard& operator=(const Guard&) = delete;

  ~Guard() {
    if (id_ < 0) return;
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
  }

 private:
  Pipe lifeline_;
  int id_;
};

// For a forked process, which must not allocate.
[[noreturn]] void say_why_not_started() {
  for (const char* words : {"it cannot be started: ", strerrordesc_np(errno)})
    std::ignore = write(STDERR_FILENO, words, std::strlen(words));
  _exit(127);
}

class Child {
 public:
  Child(const std::string& program, const Launch& launch, Pipe& output, Pipe& errors) {
    const Descriptor input = open_input(launch.input, any_size);
    const auto text_of = [](const std::string& word) { return const_cast<char*>(word.c_str()); };
    std::vector<char*> arguments = transformed(launch.arguments, text_of);
    arguments.push_back(nullptr);
    // All that can fail comes before the fork, so that no program is left running.
    std::optional<Pipe> lifeline;
    if (!has_careful_parent) lifeline.emplace();
    if (launch.is_sandboxed) sandbox_status_.emplace();
    id_ = fork();
    if (id_ < 0) fail_with_errno("start", program);
    if (id_ == 0) {
      setpgid(0, 0);
      prctl(PR_SET_CHILD_SUBREAPER, 1);  // What its children abandon stays in its family.
      signal(SIGCHLD, SIG_DFL);
      dup2(input.number(), STDIN_FILENO);
      dup2(output.writer.number(), STDOUT_FILENO);
      dup2(errors.writer.number(), STDERR_FILENO);
      if (sandbox_status_) {
        dup2(sandbox_status_->writer.number(), sandbox_status_descriptor);
        fcntl(sandbox_status_descriptor, F_SETFD, 0);
      }
      if (chdir(launch.folder.c_str()) == 0) execvp(program.c_str(), arguments.data());
      say_why_not_started();
    }
    setpgid(id_, id_);
    output.writer = Descriptor();
    errors.writer = Descriptor();
    if (sandbox_status_) sandbox_status_->writer = Descriptor();
    swap_entry(0, id_);
    if (lifeline) guard_.emplace(id_, std::move(*lifeline));
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  ~Child() {
    kill_all();
    swap_entry(id_, 0);
    guard_.reset();
    waitpid(id_, nullptr, 0);
  }

  void kill_all() const { kill_family(id_); }

  // Leaves the process a zombie, so that its group's number cannot be reused before kill_all().
  std::optional<Exit> exit() const {
    siginfo_t info{};
    const int failed = waitid(P_PID, id_, &info, WEXITED | WNOHANG | WNOWAIT);
    // In a host that ignores SIGCHLD, the system disposes of a child at once, with its exit code.
    if (failed != 0 && errno == ECHILD) return Exit{};
    if (info.si_pid == 0) return std::nullopt;
    return info.si_code == CLD_EXITED ? Exit{.code = info.si_status}
                                      : Exit{.signal = info.si_status};
  }

  // Its time would count while it does nothing.
  bool was_suspended() const {
    siginfo_t info{};
    waitid(P_PID, id_, &info, WSTOPPED | WCONTINUED | WNOHANG);
    return info.si_pid != 0;
  }

  // Bubblewrap reports an exit code only for a program that it has started. The program cannot
  // reach that pipe, so it cannot pass its own failure off as the machine's.
  bool sandbox_has_started_program() const {
    std::string status;
    read_some(sandbox_status_.value().reader, status, "a pipe");
    return status.find("exit-code") != std::string::npos;
  }

  double memory_bytes() const {
    double bytes = resident_bytes(id_);
    for (const int member : descendants_of(id_)) bytes += resident_bytes(member);
    return bytes;
  }

 private:
  static void swap_entry(int from, int to) {
    for (auto& group : running_groups) {
      int expected = from;
      if (group.compare_exchange_strong(expected, to)) return;
    }
  }

  int id_;
  std::optional<Pipe> sandbox_status_;
  std::optional<Guard> guard_;
};

// Waits a little for the pipes and passes on what they hold; false if they held nothing.
bool pump(Pipe& output, Pipe& errors, const Launch& launch, Exit& exit, long wait_ns) {
  std::array<pollfd, 2> watched{
      {{output.reader.number(), POLLIN, 0}, {errors.reader.number(), POLLIN, 0}}};
  const timespec wait{0, wait_ns};
  if (ppoll(watched.data(), watched.size(), &wait, nullptr) <= 0) return false;
  const auto take = [&](Pipe& pipe, const pollfd& state) {
    std::string piece;
    if (state.revents != 0 && !read_some(pipe.reader, piece, "a pipe")) pipe.reader = Descriptor();
    return piece;
  };
  const std::string bytes = take(output, watched[0]);
  exit.has_printed = exit.has_printed || !bytes.empty();
  if (launch.on_output) launch.on_output(bytes);
  exit.add_errors(take(errors, watched[1]));
  return true;
}

// A sandboxed program writes only to folders of its own, so it is to blame if they fill up. It is
// also to blame if it is no program that can be run.
void require_sound_machine(const Launch& launch, const Child& child, const Exit& exit) {
  if (!launch.is_sandboxed) return require_no_shortage(exit);
  if (exit.code == 0 || child.sandbox_has_started_program()) return;
  if (!exit.errors.starts_with("bwrap: execvp"))
    throw MachineFault("no sandbox could be made: bubblewrap " + exit.description());
}

std::vector<int> listed_children(int process_id) {
  std::vector<int> all;
  std::error_code error;
  for (fs::directory_iterator thread(fmt::format("/proc/{}/task", process_id), error);
       !error && thread != fs::directory_iterator(); thread.increment(error)) {
    std::ifstream children(thread->path() / "children");
    for (int child = 0; children >> child;) all.push_back(child);
  }
  return all;
}

template <class ChildrenOf>
std::vector<int> family_of(int process_id, ChildrenOf children_of) {
  std::vector<int> family = children_of(process_id);
  for (std::size_t next = 0; next < family.size(); ++next)
    for (const int child : children_of(family[next])) family.push_back(child);
  return family;
}

}  // namespace

Exit run_program(const Launch& launch, Budget& budget) {
  const auto program = find_program(launch.arguments.at(0), launch.folder);
  if (!program) fail("cannot run {}: no such program on the PATH", excerpt(launch.arguments[0]));
  Pipe output;
  Pipe errors;
  std::optional<DiskWatch> disk;
  if (launch.is_timed && !launch.is_sandboxed) disk.emplace();
  if (disk) disk->check();
  const Child child(*program, launch, output, errors);
  Exit printed;
  std::optional<Exit> exit;
  for (double next_look = budget.elapsed() + 0.01; !exit; exit = child.exit()) {
    if (launch.is_timed && child.was_suspended())
      throw Undecided(Obstacle::interrupted, "the program was suspended");
    budget.check();
    // Closed pipes mean that the end is near, and a long wait would be timed as the program's.
    pump(output, errors, launch, printed, output.reader.is_open() ? 10'000'000 : 50'000);
    if (budget.elapsed() < next_look) continue;
    next_look = budget.elapsed() + 0.01;
    if (disk) disk->check();
    if (child.memory_bytes() > budget.remaining().memory_bytes) budget.stop(Obstacle::memout);
  }
  if (disk) disk->check();
  child.kill_all();
  while (pump(output, errors, launch, printed, 0)) budget.check();
  printed.code = exit->code;
  printed.signal = exit->signal;
  if (launch.is_timed) require_sound_machine(launch, child, printed);
  return printed;
}

ProgramReply ask_program(Launch launch) {
  ProgramReply reply;
  launch.on_output = [&](std::string_view piece) { reply.output += piece; };
  Budget budget({.seconds = 60});
  try {
    reply.exit = run_program(launch, budget);
  } catch (const Undecided&) {
    reply.exit.signal = SIGKILL;
    reply.exit.add_errors("it did not end within a minute");
  }
  return reply;
}

void leave_clean_up_to_parent() { has_careful_parent = true; }

void set_up_signals() {
  signal(SIGCHLD, SIG_DFL);
  signal(SIGXFSZ, SIG_IGN);  // A file size limit is then a failed write like any other.
  for (const int signal_number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGQUIT}) {
    const auto before = signal(signal_number, kill_groups_and_die);
    if (before == SIG_IGN && signal_number == SIGHUP) signal(SIGHUP, SIG_IGN);  // Under nohup.
  }
}

std::vector<int> descendants_of(int process_id) {
  static const bool kernel_lists_children =
      std::ifstream(fmt::format("/proc/{0}/task/{0}/children", getpid())).is_open();
  return kernel_lists_children ? family_of(process_id, listed_children)
                               : descendants_by_scan(process_id);
}

// A process's stat file reads "ID (NAME) STATE PARENT ...", and the name may hold anything.
std::vector<int> descendants_by_scan(int process_id) {
  std::map<int, std::vector<int>> children;
  std::error_code error;
  for (fs::directory_iterator entry("/proc", error), end; !error && entry != end;
       entry.increment(error)) {
    const auto id = to_integer(entry->path().filename().native());
    std::string status;
    if (id) std::getline(std::ifstream(entry->path() / "stat"), status, '\0');
    const auto fields = fields_of(std::string_view(status).substr(status.rfind(')') + 1), 2);
    if (fields.size() == 2) children[to_integer(fields[1]).value_or(0)].push_back(id.value_or(0));
  }
  return family_of(process_id, [&](int parent) { return children[parent]; });
}

}  // namespace puzzlesat
