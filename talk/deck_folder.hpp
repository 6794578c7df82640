#pragma once

#include <set>
#include <string>

#include "puzzles/format.hpp"

namespace puzzlesat::talk {

// The folder of the slides. People keep their own files there too, so it lists those that the talk
// has written, and replaces no others.
class DeckFolder {
 public:
  // Throws Error if it has an index.html that is not the talk's.
  DeckFolder(std::string path, NoteSink on_note);

  // Throws Error if someone else's file has that name.
  void save(const std::string& name, std::string_view content);

  // Renames a file to the first free one of NAME-1, NAME-2 and so on, and says `why`.
  void keep_aside(const std::string& name, std::string_view why) const;

  std::string path_of(const std::string& name) const { return path_ + '/' + name; }

 private:
  std::string path_;
  NoteSink on_note_;
  std::set<std::string> own_;
};

}  // namespace puzzlesat::talk
