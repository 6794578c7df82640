#include "compare/study/study.hpp"

#include "cli/running.hpp"
#include "cli/shared_options.hpp"

namespace puzzlesat::cli {
namespace {

ExitCode run_study(const Arguments& arguments) {
  const compare::Study study(arguments.operands[0]);
  std::vector<compare::Entrant> engines = study.engines();
  const std::string folder = arguments.settings.required("out");
  Running running(arguments, study.conditions());
  const std::vector<compare::StudyInstance> instances = puzzles_of(study, engines.size());
  compare::Experiment wanted = study.plan(instances, std::move(engines));
  wanted.measure = chosen_measure(arguments.settings).value_or(wanted.measure);
  const std::vector<Instance> puzzles = transformed(instances, &compare::StudyInstance::instance);
  return running.carry_out(folder, prepare_folder(folder, wanted, puzzles), puzzles);
}

}  // namespace

Command study_command() {
  std::vector<Option> options = running_and_report_options();
  options.insert(options.begin(), detailed(out_option, "it gets the results"));
  return {"study",
          "FILE.toml",
          "Run the experiment that a file describes, and report on it",
          "A list or a range in the file is an axis, and the study is every combination. After an "
          "interruption, or with a wider axis or "
          "another engine, the same command makes only the runs that are new. The folder gets "
          "report.html, runs.csv and tables/.",
          options,
          {"puzzlesat study instances/studies/encodings.toml --out encodings"},
          run_study,
          nullptr,
          "Keys of the file",
          {{"title", "of the report (default: the file's name)"},
           {"timeout, memory", "the limits of each run, in seconds and MB"},
           {"repeat", "how often to make each run"},
           {"optimal, certify", "true or false, as for 'solve'"},
           {"count, threads", "as for 'solve'"},
           {"baseline", "the label that ratios refer to"},
           {"measure", "the column of runs.csv that the findings go by"},
           {"sandbox", "false runs a folder of programs without one"},
           {"[[instances]]",
            "generate = \"KIND\" with any option of 'generate', or files = \"PATH\" with perhaps "
            "an index; and a label"},
           {"[[engines]]",
            "name, label, encoding, arguments and seed; or programs = \"FOLDER\" with the format "
            "that they read, and perhaps a command; or encoders = \"FOLDER\". A list of lists of "
            "arguments is an axis"}}};
}

}  // namespace puzzlesat::cli
