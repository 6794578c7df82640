#include "system/machine.hpp"

#include <fmt/chrono.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <ctime>
#include <fstream>

#include "base/strings.hpp"

namespace puzzlesat {

int usable_cores() {
  cpu_set_t allowed;
  return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

std::string cpu_model() {
  std::ifstream info("/proc/cpuinfo");
  for (std::string line; std::getline(info, line);)
    if (line.starts_with("model name"))
      return std::string(trim(std::string_view(line).substr(line.find(':') + 1)));
  return "unknown";
}

std::string utc_text(std::int64_t time) {
  return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(time));
}

double cpu_seconds() {
  timespec own{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &own);
  rusage children{};
  getrusage(RUSAGE_CHILDREN, &children);
  return static_cast<double>(own.tv_sec + children.ru_utime.tv_sec + children.ru_stime.tv_sec) +
         1e-9 * static_cast<double>(own.tv_nsec) +
         1e-6 * static_cast<double>(children.ru_utime.tv_usec + children.ru_stime.tv_usec);
}

double own_cpu_seconds(int process_id) {
  clockid_t clock = 0;
  timespec time{};
  if (clock_getcpuclockid(process_id, &clock) != 0 || clock_gettime(clock, &time) != 0) return 0;
  return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

// The stat file reads "ID (NAME) STATE ...". Its fields 16 and 17 are the children's clock ticks.
double reaped_cpu_seconds(int process_id) {
  std::string status;
  std::getline(std::ifstream(fmt::format("/proc/{}/stat", process_id)), status, '\0');
  const auto fields = fields_of(std::string_view(status).substr(status.rfind(')') + 1), 15);
  if (fields.size() < 15) return 0;
  const auto ticks = to_integer(fields[13]).value_or(0) + to_integer(fields[14]).value_or(0);
  return static_cast<double>(ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
}

void remove_from_environment(std::string_view prefix) {
  std::vector<std::string> names;
  for (char** entry = environ; *entry != nullptr; ++entry)
    if (const std::string_view text = *entry; text.starts_with(prefix))
      names.emplace_back(text.substr(0, text.find('=')));
  for (const std::string& name : names) unsetenv(name.c_str());
}

}  // namespace puzzlesat
