#include "solve/export.hpp"

#include "solve/catalogue.hpp"

namespace puzzlesat::solve {

std::optional<std::string> Export::warning() const {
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
                       std::optional<int> horizon, Limits limits) {
  const Kind& kind = kind_of(*instance.puzzle);
  const ChosenEncoding chosen =
      kind.choose(encoder::EncodingName::parse(encoding_name.value_or("")), kind.encodings[0].name);
  const AnyEncoding& encoding = *chosen.encoding;
  Export result{{},
                {instance.puzzle, instance.name,
                 instance.format != nullptr ? std::string(instance.format->name) : "",
                 std::string(encoding.name), chosen.full_name()}};
  Budget budget(limits);
  try {
    result.origin.meaning =
        encoding.encode(*instance.puzzle, chosen.switches, horizon, result.formula, budget);
  } catch (const Undecided& limit) {
    if (limit.obstacle() != Obstacle::memout) throw;
    fail("{}: the {} encoding is too large: {}", instance.name, encoding.name, limit.what());
  }
  return result;
}

}  // namespace puzzlesat::solve
