#include "solve/export.hpp"

#include "solve/catalogue.hpp"

namespace puzzlesat::compare {

Export encode_instance(const Instance& instance, const std::optional<std::string>& encoding_name,
                       std::optional<int> horizon, Limits limits) {
  const Kind& kind = kind_of(*instance.puzzle);
  const encoder::Encoding& encoding =
      encoding_name ? kind.encoding(*encoding_name) : *kind.encodings[0];
  Export result{{},
                {instance.puzzle, instance.name,
                 instance.format != nullptr ? std::string(instance.format->name) : "",
                 std::string(encoding.name)}};
  Budget budget(limits);
  try {
    result.origin.meaning = encoding.encode(*instance.puzzle, horizon, result.formula, budget);
  } catch (const Undecided& limit) {
    fail("{}: the {} encoding is too large: {}", instance.name, encoding.name, limit.what());
  }
  return result;
}

}  // namespace puzzlesat::compare
