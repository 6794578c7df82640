#include "compare/folder/versions.hpp"

#include <filesystem>

#include "system/sandbox.hpp"

namespace puzzlesat::compare {
namespace {

std::string content_of(const Entrant& entrant) {
  return Entrant::from(solve::AnyEngine(entrant.spec)).content;
}

bool is_unchanged(const Entrant& entrant) {
  return std::filesystem::is_directory(entrant.spec.folder) &&
         content_of(entrant) == entrant.content;
}

}  // namespace

Experiment with_programs_recorded(const std::string& folder) {
  Experiment experiment = read_experiment(folder);
  const auto lacks_hash = [](const Entrant& engine) {
    return engine.is_to_be_run() && engine.content.empty() && engine.spec.is_external();
  };
  if (std::ranges::none_of(experiment.engines, lacks_hash)) return experiment;
  for (Entrant& engine : experiment.engines)
    if (lacks_hash(engine)) engine.content = content_of(engine);
  std::erase_if(experiment.engines, std::mem_fn(&Entrant::is_retired));
  return prepare_folder(folder, experiment, {});
}

void require_same_programs(Experiment& experiment, const std::string& folder) {
  bool needs_sandbox = false;
  for (Entrant& engine : experiment.engines) {
    if (!engine.is_to_be_run()) continue;
    if (!engine.build.empty() && engine.build != own_build())
      fail(
          "{} was made by another build of puzzlesat, and their times must not be mixed. Resume it "
          "with that build; or give the command that made it, which measures again and keeps the "
          "old runs",
          folder);
    needs_sandbox = needs_sandbox || engine.spec.is_sandboxed;
    try {
      if (is_unchanged(engine)) continue;
    } catch (const Error&) {
      if (engine.spec.folder == ".") throw;
    }
    engine.spec.folder = ".";
    if (!is_unchanged(engine))
      fail(
          "the program of the engine {} has changed or moved since {} was made. If it has changed, "
          "the command that made the folder runs it again; if it has moved, resume from its new "
          "folder",
          excerpt(engine.name()), folder);
  }
  if (needs_sandbox) require_sandbox();
}

}  // namespace puzzlesat::compare
