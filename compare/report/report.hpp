#pragma once

#include <string>
#include <vector>

#include "base/table.hpp"
#include "compare/report/plot.hpp"
#include "compare/statistics/sweeps.hpp"

namespace puzzlesat::compare {

// Writes runs.csv, report.html, tables/ and plots/ to `folder`, and returns the summary for a
// terminal.
std::string write_report(const Results& results, const std::string& folder);

// The parts of a report.

// All that is worked out from the runs.
struct Analysis {
  explicit Analysis(const Results& all)
      : results(all),
        series(all.series()),
        grid(trials_of(all)),
        groups(score_groups(all, grid)),
        sweeps(sweeps_of(all, grid, groups)) {}

  const Results& results;
  std::vector<std::string> series;
  RunGrid grid;
  std::vector<Group> groups;
  std::vector<Sweep> sweeps;
};

struct Finding {
  enum class Weight { good, doubt, fault, result };

  Weight weight;
  std::string text;
  std::vector<std::string> details;
};

// What the reader should know of the answers before any time.
std::vector<Finding> findings_of(const Analysis& analysis);

// Who is fastest, and where the puzzles stop being solvable.
std::vector<Finding> conclusions_of(const Analysis& analysis);

// A table without rows has nothing to say of this experiment.
Table score_table(const Analysis& analysis, bool by_size);
Table test_table(const Analysis& analysis);
Table seed_table(const Analysis& analysis);
Table engine_table(const Analysis& analysis);
Table instance_table(const Analysis& analysis);
Table provenance_table(const Results& results);
Table marks_table(const Analysis& analysis);
Table effort_table(const Analysis& analysis, const Sweep& sweep);
Table share_table(const Sweep& sweep);
Table crossing_table(const Analysis& analysis);
std::string runs_csv(const Results& results);

std::vector<Plot> overview_plots(const Analysis& analysis);
std::vector<Plot> sweep_plots(const Analysis& analysis, const Sweep& sweep);

// Users' text as part of a file's name. Different texts give different names.
std::string file_stem(const std::string& text);

}  // namespace puzzlesat::compare
