#pragma once

#include <string>

#include "system/file.hpp"
#include "system/shortage.hpp"

namespace puzzlesat {

// The folder that TMPDIR names, or /tmp.
std::string temporary_folder();

// A private temporary folder, for files that other programs open by name. It goes with its owner,
// or when a signal ends the program. Its owner keeps it locked, so after kill -9 the next run can
// tell that it is abandoned.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  std::string file(const std::string& name) const { return path_ + '/' + name; }

 private:
  std::string path_;
  Descriptor lock_;
  DiskWatch disk_;
};

// Removes this user's scratch folders whose owners have died.
void sweep_abandoned_scratch();

// Removes this process's scratch folders. Safe in a signal handler.
void remove_own_scratch() noexcept;

}  // namespace puzzlesat
