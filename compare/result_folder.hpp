#pragma once

#include <string>
#include <vector>

#include "system/file.hpp"
#include "compare/experiment.hpp"
#include "puzzles/format.hpp"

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
};

// Throws Error unless the folder holds a comparison.
Experiment read_experiment(const std::string& folder);

// Reads a folder, also while it is being written. A damaged run is left out with a note.
StoredResults read_folder(const std::string& folder, const NoteSink& on_note);

// The folder's own copy of its puzzles.
std::string puzzles_file(const std::string& folder);

// Sets a folder up for an experiment. Throws Error if it already holds another one.
void prepare_folder(const std::string& folder, const Experiment& experiment,
                    const std::vector<Instance>& instances);

// Keeps other processes from setting up the folder or writing its report, for as long as it lives.
class FolderLock {
 public:
  explicit FolderLock(const std::string& folder);

 private:
  Descriptor file_;
};

// Appends the runs of one shard to a prepared folder. Throws Error if another process is making any
// of the same runs.
class RunLog {
 public:
  RunLog(const std::string& folder, Shard shard, const Provenance& provenance);
  void append(const Run& run, const Experiment& experiment);

 private:
  std::string path_;
  Descriptor locks_;
  Descriptor file_;
  Stopwatch since_sync_;
};

}  // namespace puzzlesat::compare
