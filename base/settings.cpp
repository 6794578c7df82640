#include "base/settings.hpp"

#include <sstream>

#include "base/error.hpp"
#include "base/strings.hpp"

namespace puzzlesat {

std::optional<std::string> Settings::text(std::string_view name) const {
  const auto found = values_.find(name);
  return found == values_.end() ? std::nullopt : std::optional(found->second);
}

std::string Settings::required(std::string_view name) const {
  const auto value = text(name);
  if (!value || value->empty()) fail("--{} is required", name);
  return *value;
}

std::optional<std::int64_t> Settings::integer(std::string_view name, std::int64_t least,
                                              std::int64_t most) const {
  const auto given = text(name);
  if (!given) return std::nullopt;
  const auto value = to_integer(*given);
  if (!value || *value < least || *value > most)
    fail("--{} takes a whole number from {} to {}, not {}", name, least, most, excerpt(*given));
  return value;
}

std::optional<double> Settings::number(std::string_view name, double least, double most) const {
  const auto given = text(name);
  if (!given) return std::nullopt;
  double value = 0;
  std::istringstream digits(*given);  // libc++ has no from_chars for a double.
  digits >> value;
  if (digits.fail() || !digits.eof() || !(value >= least && value <= most))
    fail("--{} takes a number from {} to {}, not {}", name, least, most, excerpt(*given));
  return value;
}

}  // namespace puzzlesat
