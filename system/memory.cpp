#include "system/memory.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <thread>

#include "base/strings.hpp"
#include "system/file.hpp"

namespace puzzlesat {
namespace {

namespace fs = std::filesystem;

// A limit on any group above this one holds too. A file that says "max" sets none.
double least_limit(const fs::path& root, fs::path group, const char* file) {
  double least = forever;
  for (;; group = group.parent_path()) {
    if (double bytes = 0; std::ifstream(root / group / file) >> bytes)
      least = std::min(least, bytes);
    if (group.empty()) return least;
  }
}

// If no thread can be had, the work is done here.
void start_aside(std::function<void()> work) {
  try {
    std::thread(work).detach();
  } catch (const std::system_error&) {
    std::exchange(work, nullptr)();
  }
}

}  // namespace

double own_resident_bytes() noexcept {
  const Descriptor file(open("/proc/self/statm", O_RDONLY | O_CLOEXEC));
  std::array<char, 128> bytes{};
  const ssize_t size = read(file.number(), bytes.data(), bytes.size());
  std::string_view pages(bytes.data(), std::max<ssize_t>(size, 0));
  take_word(pages);
  return static_cast<double>(to_integer(take_word(pages)).value_or(0)) * getpagesize();
}

void release_free_memory() { malloc_trim(0); }

double resident_bytes(int process_id) {
  double total_pages = 0;
  double resident_pages = 0;
  std::ifstream(fmt::format("/proc/{}/statm", process_id)) >> total_pages >> resident_pages;
  return resident_pages * getpagesize();
}

// A line is ID:CONTROLLERS:PATH. Version 2 of cgroups names no controllers there.
double cgroup_limit_bytes(const std::string& memberships, const std::string& hierarchy) {
  double least = forever;
  std::ifstream file(memberships);
  for (std::string line; std::getline(file, line);) {
    const std::vector<std::string> fields = split(line, ':');
    if (fields.size() < 3) continue;
    const fs::path group = fs::path(fields[2]).relative_path();
    if (fields[1].empty()) least = std::min(least, least_limit(hierarchy, group, "memory.max"));
    if (fields[1].find("memory") != std::string::npos)
      least = std::min(least, least_limit(hierarchy + "/memory", group, "memory.limit_in_bytes"));
  }
  return least;
}

double default_memory_bytes() {
  static const double bytes = [] {
    rlimit address_space{};
    getrlimit(RLIMIT_AS, &address_space);
    const double machine = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * getpagesize();
    return std::min({machine, cgroup_limit_bytes(), static_cast<double>(address_space.rlim_cur)}) /
           2;
  }();
  return bytes;
}

Limits limits_for(double seconds, std::optional<double> memory_mb) {
  const double bytes = memory_mb ? *memory_mb * megabyte : default_memory_bytes();
  return {.seconds = seconds,
          .memory_bytes = bytes,
          .memory_in_use = own_resident_bytes,
          .start_aside = start_aside};
}

}  // namespace puzzlesat
