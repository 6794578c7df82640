#include "system/scratch.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <filesystem>
#include <thread>

#include "base/error.hpp"

namespace puzzlesat {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view prefix = "puzzlesat-scratch-";

// The paths of the folders in use, where a signal handler can reach them.
std::array<std::atomic<const char*>, 2048> folders_in_use;

void swap_entry(const char* from, const char* to) {
  for (auto& entry : folders_in_use) {
    const char* expected = from;
    if (entry.compare_exchange_strong(expected, to)) return;
  }
}

Descriptor open_folder(const char* path) {
  return Descriptor(open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

// By system calls alone, since a signal handler must not allocate.
void remove_flat_folder(const char* path) noexcept {
  const Descriptor folder = open_folder(path);
  alignas(dirent64) std::array<char, 4096> entries;
  const ssize_t size = getdents64(folder.number(), entries.data(), entries.size());
  for (ssize_t at = 0; at < size;) {
    const auto* const entry = reinterpret_cast<const dirent64*>(&entries[at]);
    unlinkat(folder.number(), entry->d_name, 0);
    at += entry->d_reclen;
  }
  rmdir(path);
}

}  // namespace

std::string temporary_folder() {
  const char* const chosen = std::getenv("TMPDIR");
  return fs::absolute(chosen != nullptr && *chosen != '\0' ? chosen : "/tmp");
}

// A sweep may take the folder before it is locked, and then another is made.
ScratchFolder::ScratchFolder() {
  do {
    path_ = fmt::format("{}/{}XXXXXX", temporary_folder(), prefix);
    if (mkdtemp(path_.data()) == nullptr)
      fail_with_errno("make a temporary folder in", temporary_folder());
    lock_ = open_folder(path_.c_str());
    if (!lock_.is_open() && errno != ENOENT) fail_with_errno("open", path_);
    flock(lock_.number(), LOCK_EX);
  } while (access(path_.c_str(), F_OK) != 0);
  swap_entry(nullptr, path_.c_str());
}

// A disk that has filled up stays full a little longer, so that the runs beside this one see it.
// Their programs may have lost a write too.
ScratchFolder::~ScratchFolder() {
  if (std::uncaught_exceptions() > 0 && !disk_.was_full_at_first() && disk_.is_full())
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  std::error_code ignored;
  fs::remove_all(path_, ignored);
  swap_entry(path_.c_str(), nullptr);
}

void sweep_abandoned_scratch() {
  std::error_code error;
  for (fs::directory_iterator entry(temporary_folder(), error), end; !error && entry != end;
       entry.increment(error)) {
    if (!entry->path().filename().native().starts_with(prefix)) continue;
    const Descriptor folder = open_folder(entry->path().c_str());
    struct stat status {};
    if (fstat(folder.number(), &status) != 0 || status.st_uid != geteuid()) continue;
    const int refused = flock(folder.number(), LOCK_EX | LOCK_NB);
    std::error_code ignored;
    if (refused == 0) fs::remove_all(entry->path(), ignored);
  }
}

void remove_own_scratch() noexcept {
  for (const auto& entry : folders_in_use)
    if (const char* const path = entry) remove_flat_folder(path);
}

}  // namespace puzzlesat
