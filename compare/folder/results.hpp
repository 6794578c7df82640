#pragma once

#include <string>
#include <vector>

#include "compare/folder/result_folder.hpp"

namespace puzzlesat::compare {

// The runs of one or more folders, merged and judged against each other.
struct Results {
  // Where a subject can be found again.
  struct Source {
    std::string file;
    int index;  // From 1.
  };

  Experiment experiment;
  std::vector<Source> sources;        // For each subject.
  std::vector<std::string> versions;  // For each engine: of the program that it runs, or empty.
  std::vector<Provenance> provenance;
  std::vector<Run> runs;  // Sorted by task.
  std::vector<Task> missing;
  std::vector<std::string> warnings;

  bool has_wrong_answer() const;

  // Whether an answer lacks the proof, or the claim to be shortest, that was asked for.
  bool has_open_claim() const;

  // A shell command that makes the run again.
  std::string command_for(const Task& task) const;

  // The names under which the report shows the engines, and the place among them of one engine.
  std::vector<std::string> series() const;
  std::vector<int> series_of_engines() const;
};

// The runs of a folder, and of those that were merged into it.
Results load_results(const std::string& folder, const NoteSink& on_note);

}  // namespace puzzlesat::compare
