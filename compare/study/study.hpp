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

class Study {
 public:
  // Reads the file. All these functions throw Error, with its line, for what is wrong in it.
  explicit Study(const std::string& path);

  const Conditions& conditions() const { return conditions_; }
  std::vector<Entrant> engines() const;

  // Generates and reads the puzzles, which can take a while.
  std::vector<StudyInstance> instances(const NoteSink& on_note) const;

  Experiment plan(const std::vector<StudyInstance>& instances, std::vector<Entrant> engines) const;

 private:
  std::string baseline_among(const std::vector<Entrant>& engines) const;

  StudyTable top_;
  std::string folder_;  // What its paths are relative to.
  Conditions conditions_;
  int repeats_ = 1;
};

// The puzzles of one table [[instances]], and the engines of one table [[engines]].
std::vector<StudyInstance> instances_of(const StudyTable& table, const std::string& folder,
                                        const NoteSink& on_note);
std::vector<Entrant> engines_of(const StudyTable& table, const std::string& folder);

std::vector<Instance> bare(const std::vector<StudyInstance>& instances);

}  // namespace puzzlesat::compare
