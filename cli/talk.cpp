#include "talk/talk.hpp"

#include "base/escape.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"

namespace puzzlesat::cli {
namespace {

ExitCode give_talk(const Arguments& arguments) {
  const Settings& settings = arguments.settings;
  talk::Request request{.folder = settings.required("out"), .only = settings.text("only")};
  if (const auto path = settings.text("formula"))
    request.formula = talk::OwnFormula{*path, read_formula(*path)};
  const std::string page = [&] {
    ProgressBar progress(request.only ? 1 : talk::section_names().size());
    return talk::write_talk(request, note, [&] { progress.advance(); });
  }();
  write_file("-", "Slides: " + printable(page) + '\n');
  return ExitCode::success;
}

}  // namespace

Command talk_command() {
  return {"talk",
          "",
          0,
          0,
          "Run the experiments of the complexity talk, and write its slides",
          "DIR gets index.html, which works offline, and the data of each experiment as CSV.",
          {{"out", "DIR", "the folder for the slides"},
           {"formula", "FILE", "reduce this DIMACS formula to TipOver, in place of the talk's own"},
           {"only", "SECTION", "make just one section: " + join(talk::section_names(), ", ")}},
          {"puzzlesat talk --out slides"},
          give_talk};
}

}  // namespace puzzlesat::cli
