#include "system/shortage.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <csignal>

#include "base/budget.hpp"
#include "base/error.hpp"
#include "base/escape.hpp"
#include "system/file.hpp"
#include "system/scratch.hpp"

namespace puzzlesat {
namespace {

constexpr int least_room = 64 << 10;

// Hardly a program writes this much between two looks at the disk.
constexpr double largest_reserve = 16 * megabyte;

// A file system without a fixed size reports no blocks, or no inodes.
double room_in(const std::string& folder) {
  struct statvfs disk {};
  if (statvfs(folder.c_str(), &disk) != 0 || disk.f_blocks == 0) return forever;
  if (disk.f_files > 0 && disk.f_favail == 0) return 0;
  const auto blocks = geteuid() == 0 ? disk.f_bfree : disk.f_bavail;
  return static_cast<double>(blocks) * static_cast<double>(disk.f_frsize);
}

rlim_t limit_on(int resource) {
  rlimit limit{};
  getrlimit(resource, &limit);
  return limit.rlim_cur;
}

// As the C library, the shells, Python and Java put it.
std::vector<std::string_view> words_of_shortage(bool has_answered) {
  constexpr rlim_t enough_open_files = 256;
  std::vector<std::string_view> words{"No space left on device", "Disk quota exceeded"};
  if (has_answered) return words;
  words.insert(words.end(),
               {"Too many open files in system", "Input/output error", "Cannot fork",
                "fork: Resource temporarily unavailable", "fork: Cannot allocate memory",
                "cannot be started: Cannot allocate memory", "can't start new thread",
                "unable to create native thread"});
  // A program that uses up a usual number of open files has itself to blame.
  if (limit_on(RLIMIT_NOFILE) < enough_open_files) words.emplace_back("Too many open files");
  if (limit_on(RLIMIT_FSIZE) != RLIM_INFINITY)
    words.insert(words.end(), {"File too large", "File size limit exceeded"});
  return words;
}

}  // namespace

DiskWatch::DiskWatch()
    : folder_(temporary_folder()),
      first_room_(room_in(folder_)),
      reserve_(std::clamp<double>(first_room_ / 8, least_room, largest_reserve)) {}

bool DiskWatch::is_full() const { return room_in(folder_) < reserve_; }

void DiskWatch::check() const {
  if (is_full())
    throw MachineFault(fmt::format(
        "the disk of the temporary folder {} is full; make room, or name another folder in TMPDIR",
        folder_));
}

void require_no_shortage(const Exit& exit) {
  if (exit.signal == SIGXFSZ && limit_on(RLIMIT_FSIZE) != RLIM_INFINITY)
    throw MachineFault("a program reached this machine's limit on the size of a file (ulimit -f)");
  constexpr std::array usual_codes{0, 10, 20, 30};  // SAT solvers give their verdict by these.
  const bool has_answered =
      exit.has_printed && exit.signal == 0 && std::ranges::count(usual_codes, exit.code) > 0;
  if (exit.errors.empty()) return;
  const std::vector<std::string_view> shortages = words_of_shortage(has_answered);
  for (const std::string& line : exit.error_lines())
    for (const std::string_view words : shortages)
      if (boost::icontains(line, words))
        throw MachineFault("the machine failed a program, which says: " +
                           printable(line.substr(0, 200)));
}

void require_room_to_grow(const std::string& path) {
  const Descriptor file(open(path.c_str(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
  const off_t size = lseek(file.number(), 0, SEEK_END);
  if (size < 0) return;
  // A write beyond the limit would raise a signal.
  if (static_cast<rlim_t>(size) + least_room > limit_on(RLIMIT_FSIZE))
    throw MachineFault("a solver reached this machine's limit on the size of a file (ulimit -f)");
  const std::string name = "a solver's file in " + temporary_folder();
  write_all(file, std::string(least_room, ' '), name);
  if (fdatasync(file.number()) != 0) fail_with_errno("write", name);
}

}  // namespace puzzlesat
