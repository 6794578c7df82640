#pragma once

#include "compare/experiment.hpp"
#include "compare/study/study_table.hpp"

// An experiment that is described in a TOML file. docs/studies.md has the keys.
namespace puzzlesat::compare {

struct StudyInstance {
  Instance instance;
  std::string family;
  Settings::Values parameters;
};

using OnPuzzle = std::function<void()>;  // Called for each puzzle that has been generated.

class Study {
 public:
  // Reads the file. All these functions throw Error, with its line, for what is wrong in it.
  explicit Study(const std::string& path);

  const Conditions& conditions() const { return conditions_; }
  std::vector<Entrant> engines() const;

  // The names and encodings of those that encode, without needing their solvers to be installed.
  std::vector<Entrant> sat_engines() const;

  // Generates and reads the puzzles, which can take a while.
  std::vector<StudyInstance> instances(const NoteSink& on_note, const OnPuzzle& on_progress) const;

  // How many it will generate. Throws Error if that alone makes too many runs of so many engines.
  std::size_t generated_count(std::size_t engine_count) const;

  Experiment plan(const std::vector<StudyInstance>& instances, std::vector<Entrant> engines) const;

 private:
  std::string baseline_among(const std::vector<Entrant>& engines) const;

  StudyTable top_;
  std::string folder_;  // What its paths are relative to.
  std::string title_;
  Conditions conditions_;
  int repeats_ = 1;
};

// The puzzles of one table [[instances]], and the engines of one table [[engines]].
std::vector<StudyInstance> instances_of(const StudyTable& table, const std::string& folder,
                                        const NoteSink& on_note, const OnPuzzle& on_progress);
double generated_count_of(const StudyTable& table);
std::vector<Entrant> engines_of(const StudyTable& table, const std::string& folder,
                                bool wants_sandbox);

}  // namespace puzzlesat::compare
