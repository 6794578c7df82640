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

#include "base/error.hpp"
#include "base/escape.hpp"
#include "system/file.hpp"
#include "base/strings.hpp"

namespace puzzlesat {
namespace {

namespace fs = std::filesystem;

// The process groups now running, where a signal handler can reach them.
std::array<std::atomic<int>, 1024> running_groups;

void kill_groups_and_die(int signal_number) {
  for (const auto& group : running_groups)
    if (group > 0) kill(-group, SIGKILL);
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

class Child {
 public:
  Child(const std::string& program, const Launch& launch, Pipe& output, Pipe& errors) {
    const Descriptor input = open_input(launch.input, any_size);
    std::vector<char*> arguments;
    arguments.reserve(launch.arguments.size() + 1);
    for (const std::string& argument : launch.arguments)
      arguments.push_back(const_cast<char*>(argument.c_str()));
    arguments.push_back(nullptr);
    id_ = fork();
    if (id_ < 0) fail_with_errno("start", program);
    if (id_ == 0) {
      setpgid(0, 0);
      prctl(PR_SET_PDEATHSIG, SIGKILL);
      dup2(input.number(), STDIN_FILENO);
      dup2(output.writer.number(), STDOUT_FILENO);
      dup2(errors.writer.number(), STDERR_FILENO);
      if (chdir(launch.folder.c_str()) == 0) execvp(program.c_str(), arguments.data());
      _exit(127);
    }
    setpgid(id_, id_);
    output.writer = Descriptor();
    errors.writer = Descriptor();
    swap_entry(0, id_);
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  ~Child() {
    kill_all();
    swap_entry(id_, 0);
    waitpid(id_, nullptr, 0);
  }

  void kill_all() const {
    const std::vector<int> family = descendants_of(id_);  // Some may have left the group.
    kill(-id_, SIGKILL);
    for (const int member : family) kill(member, SIGKILL);
  }

  // Leaves the process a zombie, so that its group's number cannot be reused before kill_all().
  std::optional<Exit> exit() const {
    siginfo_t info{};
    waitid(P_PID, id_, &info, WEXITED | WNOHANG | WNOWAIT);
    if (info.si_pid == 0) return std::nullopt;
    return info.si_code == CLD_EXITED ? Exit{.code = info.si_status}
                                      : Exit{.signal = info.si_status};
  }

  double memory_bytes() const {
    double bytes = resident_bytes(id_);
    for (const int member : descendants_of(id_)) bytes += resident_bytes(member);
    return bytes;
  }

 private:
  static void swap_entry(int from, int to) {
    for (auto& group : running_groups)
      if (int expected = from; group.compare_exchange_strong(expected, to)) return;
  }

  int id_;
};

// Waits a little for the pipes and passes on what they hold; false if they held nothing.
bool pump(Pipe& output, Pipe& errors, const Launch& launch, std::string& error_text, long wait_ns) {
  constexpr std::size_t error_bytes_kept = 2000;
  std::array<pollfd, 2> watched{
      {{output.reader.number(), POLLIN, 0}, {errors.reader.number(), POLLIN, 0}}};
  const timespec wait{0, wait_ns};
  if (ppoll(watched.data(), watched.size(), &wait, nullptr) <= 0) return false;
  const auto take = [&](Pipe& pipe, const pollfd& state) {
    std::string bytes;
    if (state.revents != 0 && !read_some(pipe.reader, bytes, "a pipe")) pipe.reader = Descriptor();
    return bytes;
  };
  if (const std::string bytes = take(output, watched[0]); launch.on_output) launch.on_output(bytes);
  error_text += take(errors, watched[1]).substr(0, error_bytes_kept - error_text.size());
  return true;
}

}  // namespace

std::optional<std::string> find_program(const std::string& name) {
  const auto is_program = [](const std::string& path) {
    std::error_code ignored;
    return access(path.c_str(), X_OK) == 0 && fs::is_regular_file(path, ignored);
  };
  const char* const path = std::getenv("PATH");
  for (const std::string& folder : split(contains(name, '/') || path == nullptr ? "" : path, ':'))
    if (const fs::path file = fs::path(folder) / name; is_program(file)) return fs::absolute(file);
  return std::nullopt;
}

std::string own_program() { return fs::read_symlink("/proc/self/exe"); }

std::vector<std::string> split_command(std::string_view command) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (const char c : command) {
    if (quote == 0 && is_space(c)) {
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) words.emplace_back();
    if (c == quote)
      quote = 0;
    else if (quote == 0 && (c == '\'' || c == '"'))
      quote = c;
    else
      words.back() += c;
  }
  if (quote != 0) fail("a quote is not closed in the command {}", excerpt(command));
  return words;
}

std::string Exit::description() const {
  std::string text = signal != 0
                         ? fmt::format("was killed by signal {} ({})", signal, strsignal(signal))
                         : fmt::format("ended with exit code {}", code);
  if (!errors.empty())
    text += ": " + printable(errors.substr(0, std::min<std::size_t>(errors.find('\n'), 200)));
  return text;
}

Exit run_program(const Launch& launch, Budget& budget) {
  const auto program = find_program(launch.arguments.at(0));
  if (!program) fail("cannot run {}: no such program on the PATH", excerpt(launch.arguments[0]));
  Pipe output;
  Pipe errors;
  const Child child(*program, launch, output, errors);
  std::string error_text;
  std::optional<Exit> exit;
  for (double next_memory_check = budget.elapsed() + 0.01; !exit; exit = child.exit()) {
    budget.check();
    // Closed pipes mean that the end is near, and a long wait would be timed as the program's.
    pump(output, errors, launch, error_text, output.reader.is_open() ? 10'000'000 : 50'000);
    if (budget.elapsed() < next_memory_check) continue;
    next_memory_check = budget.elapsed() + 0.01;
    if (child.memory_bytes() > budget.remaining().memory_bytes) budget.stop(Obstacle::memout);
  }
  child.kill_all();
  while (pump(output, errors, launch, error_text, 0)) budget.check();
  exit->errors = error_text;
  return *exit;
}

void end_children_on_interrupt() {
  for (const int signal_number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE})
    if (signal(signal_number, kill_groups_and_die) == SIG_IGN && signal_number == SIGHUP)
      signal(SIGHUP, SIG_IGN);  // Under nohup.
}

std::vector<int> descendants_of(int process_id) {
  std::vector<int> family{process_id};
  for (std::size_t next = 0; next < family.size(); ++next) {
    std::error_code error;
    for (fs::directory_iterator thread(fmt::format("/proc/{}/task", family[next]), error);
         !error && thread != fs::directory_iterator(); thread.increment(error)) {
      std::ifstream children(thread->path() / "children");
      for (int child = 0; children >> child;) family.push_back(child);
    }
  }
  family.erase(family.begin());
  return family;
}

}  // namespace puzzlesat
