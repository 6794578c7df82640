#pragma once

#include <string>
#include <vector>

#include "base/table.hpp"
#include "compare/plot.hpp"
#include "compare/statistics.hpp"

namespace puzzlesat::compare {

// Writes runs.csv, report.html and plots/ to `folder`, and returns the summary for a terminal.
std::string write_report(const Results& results, const std::string& folder);

// The parts of a report.

// Something about the answers that the reader should know before any time.
struct Finding {
  enum class Weight { good, doubt, fault };

  Weight weight;
  std::string text;
  std::vector<std::string> details;
};
std::vector<Finding> findings_of(const Results& results, const RunGrid& grid);

Table score_table(const std::vector<Group>& groups, bool by_size);
Table instance_table(const Results& results, const RunGrid& grid);
std::string runs_csv(const Results& results);

std::vector<Plot> plots_of(const Results& results, const RunGrid& grid,
                           const std::vector<Group>& groups);

}  // namespace puzzlesat::compare
