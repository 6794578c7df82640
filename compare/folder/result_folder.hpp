#pragma once

#include <string>
#include <vector>

#include "compare/experiment.hpp"
#include "puzzles/format.hpp"
#include "system/locks.hpp"

namespace puzzlesat::compare {

// One of `count` equal shares of an experiment, from 1.
struct Shard {
  int number = 1;
  int count = 1;
};

struct StoredResults {
  Experiment experiment;
  std::vector<Provenance> provenance;
  std::vector<Run> runs;
  std::vector<std::string> faults;  // What is wrong with the folder, in words.
};

// Throws Error unless the folder holds a comparison.
Experiment read_experiment(const std::string& folder);

// Reads a folder, also while it is being written. A run that is damaged, or belongs to another
// experiment, is left out with a note.
StoredResults read_folder(const std::string& folder, const NoteSink& on_note);

// The folder's own copy of its puzzles.
std::string puzzles_file(const std::string& folder);

std::vector<std::string> run_files(const std::string& folder);

// One for each subject of an experiment.
using Puzzles = std::vector<std::shared_ptr<const Puzzle>>;

// The puzzles of an experiment, from those `at_hand` and from the folder's copy. Throws Error if
// one is in neither.
Puzzles puzzles_of(const Experiment& experiment, const std::string& folder,
                   const std::vector<Instance>& at_hand = {});

// Sets a folder up for an experiment, and returns the one that it then holds. A study widens the
// study that is there, and a changed program takes the place of its old version. Any other
// experiment than the folder's own is an Error.
Experiment prepare_folder(const std::string& folder, Experiment wanted,
                          const std::vector<Instance>& instances);

// Keeps other processes from setting up the folder or writing its report, for as long as it lives.
class FolderLock {
 public:
  explicit FolderLock(const std::string& folder);

 private:
  SharedFile locks_;
};

// Appends the runs of one shard to a prepared folder. Throws Error if another process is making any
// of the same runs.
class RunLog {
 public:
  RunLog(const std::string& folder, Shard shard, const Provenance& provenance);
  void append(const Run& run, const Experiment& experiment);

 private:
  std::string folder_;
  std::optional<Provenance> unrecorded_start_;  // A start that makes no run leaves no record.
  SharedFile locks_;
  std::optional<SharedFile> file_;
  Stopwatch since_sync_;
};

}  // namespace puzzlesat::compare
