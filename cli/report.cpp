#include "cli/report.hpp"

#include "system/output.hpp"
#include "cli/terminal.hpp"
#include "compare/report/report.hpp"

namespace puzzlesat::cli {

ExitCode report_on(const std::vector<std::string>& folders) {
  compare::read_experiment(
      folders[0]);  // So that no lock file is left in a folder that is not ours.
  const compare::FolderLock lock(folders[0]);
  const compare::Results results = compare::load_results(folders, note);
  write_file("-", write_report(results, folders[0]));
  if (results.has_wrong_answer()) return ExitCode::wrong;
  return results.missing.empty() ? ExitCode::success : ExitCode::undecided;
}

Command report_command() {
  return {"report",
          "DIR...",
          1,
          SIZE_MAX,
          "Merge the results of comparisons, and write the report",
          "It rebuilds runs.csv and report.html in the first DIR from the runs of all, and names "
          "the runs that are missing.",
          {},
          {"puzzlesat report shard-1 shard-2"},
          [](const Arguments& arguments) { return report_on(arguments.operands); }};
}

}  // namespace puzzlesat::cli
