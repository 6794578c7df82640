#include "cli/report.hpp"

#include "cli/terminal.hpp"
#include "compare/folder/merged_folders.hpp"
#include "compare/report/report.hpp"
#include "system/output.hpp"

namespace puzzlesat::cli {

ExitCode report_on(const std::vector<std::string>& folders) {
  // So that no lock file is left in a folder that is not ours.
  compare::read_experiment(folders[0]);
  const compare::FolderLock lock(folders[0]);
  compare::merge_into(folders[0], {folders.begin() + 1, folders.end()});
  const compare::Results results = compare::load_results(folders[0], note);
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
          "It copies the runs of the other folders into the first, writes runs.csv and report.html "
          "there, and names the runs that are missing.",
          {},
          {"puzzlesat report shard-1 shard-2"},
          [](const Arguments& arguments) { return report_on(arguments.operands); }};
}

}  // namespace puzzlesat::cli
