#include "cli/running.hpp"
#include "compare/folder/versions.hpp"

namespace puzzlesat::cli {
namespace {

ExitCode resume(const Arguments& arguments) {
  const std::string& folder = arguments.operands[0];
  Running running(arguments, compare::read_experiment(folder).conditions);
  return running.carry_out(folder, compare::with_programs_recorded(folder), {});
}

}  // namespace

Command resume_command() {
  return {"resume",
          "DIR",
          "Make the runs that a result folder lacks",
          "It needs only the folder, which has its own copy of the puzzles.",
          running_and_report_options(),
          {"puzzlesat resume comparison --jobs 2"},
          resume};
}

}  // namespace puzzlesat::cli
