#pragma once

#include <string>

#include "system/exit.hpp"

// Noticing that the machine has failed another program. Many programs ignore a failed write:
// CaDiCaL leaves half a proof on a full disk, and exits as if all were well.
namespace puzzlesat {

// Watches the room on the temporary disk. Room can come back as fast as it went, so the disk counts
// as full a little before it is.
class DiskWatch {
 public:
  DiskWatch();

  bool was_full_at_first() const { return first_room_ < reserve_; }
  bool is_full() const;

  // Throws MachineFault if the disk is full.
  void check() const;

 private:
  std::string folder_;
  double first_room_;
  double reserve_;
};

// Throws MachineFault if the program says that the machine ran out of something. One that has
// printed an answer and ended as usual has got by without it, unless it has lost a write.
void require_no_shortage(const Exit& exit);

// Throws MachineFault if a quota or a limit on file sizes may have cut this file short. It finds
// out by writing more, so the file is spoiled.
void require_room_to_grow(const std::string& path);

}  // namespace puzzlesat
