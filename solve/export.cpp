#include "solve/export.hpp"

#include "solve/catalogue.hpp"
#include "solve/outside/user_encoder.hpp"

namespace puzzlesat::solve {
namespace {

ChosenEncoding encoding_named(const Kind& kind, const std::string& name, const OwnCommand& place) {
  if (!name.starts_with(user_encoder_prefix))
    return kind.choose(encoder::EncodingName::parse(name), kind.encodings[0].name);
  if (!kind.foreign.read) fail("an encoder of your own does not apply to {} puzzles", kind.name);
  return {user_encoding(kind, name, encoder_command(name, place.folder, place.sandbox), false), {}};
}

}  // namespace

std::string model_of(const Puzzle& puzzle, std::string_view language) {
  const auto& languages = kind_of(puzzle).languages;
  const auto writer = languages.find(language);
  if (writer == languages.end())
    fail("there is no model of {} puzzles in {}", puzzle.kind(), language);
  StringSink model;
  writer->second(puzzle, model);
  return std::move(model.text);
}

std::optional<std::string> Export::warning() const {
  if (origin.encoding.starts_with(user_encoder_prefix)) return std::nullopt;
  const bool is_refuted = formula.has_empty_clause();
  if (!is_refuted && !origin.meaning.is_solved_already) return std::nullopt;
  return fmt::format("{}: presolve has already decided this formula ({}), so it tests no solver{}",
                     origin.name,
                     is_refuted ? "it holds an empty clause" : "each cell has one value left",
                     origin.switches.find("presolve=on") != std::string::npos
                         ? "; +presolve=off leaves the work to the solver"
                         : "");
}

Export encode_instance(const Instance& instance, const std::optional<std::string>& encoding_name,
                       std::optional<int> horizon, Limits limits, const OwnCommand& place) {
  const ChosenEncoding chosen =
      encoding_named(kind_of(*instance.puzzle), encoding_name.value_or(""), place);
  const AnyEncoding& encoding = chosen.encoding;
  Export result{{},
                {instance.puzzle, instance.name,
                 instance.format != nullptr ? std::string(instance.format->name) : "",
                 encoding.name, chosen.full_name()}};
  Budget budget(limits);
  try {
    result.origin.meaning =
        encoding.encode(*instance.puzzle, chosen.switches, horizon, result.formula, budget);
  } catch (const Undecided& limit) {
    if (limit.obstacle() == Obstacle::crashed || limit.obstacle() == Obstacle::malformed)
      fail("{}: {}", instance.name, limit.what());
    if (limit.obstacle() != Obstacle::memout) throw;
    fail("{}: the {} encoding is too large: {}", instance.name, encoding.name, limit.what());
  }
  return result;
}

}  // namespace puzzlesat::solve
