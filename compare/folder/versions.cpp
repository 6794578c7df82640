#include "compare/folder/versions.hpp"

#include <filesystem>

#include "system/machine.hpp"
#include "system/sandbox.hpp"

namespace puzzlesat::compare {
namespace {

bool predates_runs(const Entrant& entrant, const std::vector<Provenance>& provenance) {
  const solve::Engine engine(entrant.spec);
  const std::vector<std::string> files = engine.files();
  return std::ranges::all_of(provenance, [&](const Provenance& made) {
    const auto version = made.solvers.find(entrant.series);
    if (files.size() == 1 && version != made.solvers.end())
      return version->second == engine.version();
    return std::ranges::all_of(files, [&](const std::string& file) {
      return utc_text(time_of_last_change(file)) <= made.started;
    });
  });
}

bool is_unchanged(const Entrant& entrant, const std::string& folder) {
  if (!std::filesystem::is_directory(entrant.spec.folder)) return false;
  const std::string content = Entrant::from(solve::Engine(entrant.spec)).content;
  if (content == entrant.content) return true;
  return entrant.content.empty() && predates_runs(entrant, read_provenance(folder, {}));
}

}  // namespace

void match_unhashed_engines(Experiment& wanted, const StoredResults& stored) {
  for (Entrant& engine : wanted.engines) {
    Entrant unhashed = engine;
    unhashed.content.clear();
    const auto is_it = [&](const Entrant& old) {
      return !old.is_retired && old.key() == unhashed.key();
    };
    if (!engine.content.empty() && std::ranges::any_of(stored.experiment.engines, is_it) &&
        predates_runs(engine, stored.provenance))
      engine.content.clear();
  }
}

void require_same_programs(Experiment& experiment, const std::string& folder) {
  bool needs_sandbox = false;
  for (Entrant& engine : experiment.engines) {
    if (engine.is_retired || !engine.cannot_run.empty()) continue;
    if (!engine.build.empty() && engine.build != own_build())
      fail(
          "{} was made by another build of puzzlesat, and their times must not be mixed. Resume it "
          "with that build; or give the command that made it, which measures again and keeps the "
          "old runs",
          folder);
    needs_sandbox = needs_sandbox || engine.spec.is_sandboxed;
    try {
      if (is_unchanged(engine, folder)) continue;
    } catch (const Error&) {
      if (engine.spec.folder == ".") throw;
    }
    engine.spec.folder = ".";
    if (!is_unchanged(engine, folder))
      fail(
          "the program of the engine {} has changed or moved since {} was made. If it has changed, "
          "the command that made the folder runs it again; if it has moved, resume from its new "
          "folder",
          excerpt(engine.name()), folder);
  }
  if (needs_sandbox) require_sandbox();
}

}  // namespace puzzlesat::compare
