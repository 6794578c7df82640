#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace puzzlesat {

// An option that a command or a generator takes.
struct Option {
  std::string name;   // Without the dashes.
  std::string value;  // What the help calls its value; empty for a flag.
  std::string help;
  char letter = 0;  // Its short form, as in -o.
  char joiner = 0;  // If it may be given again: what goes between its values.
  // Whether its value is a file that the command reads or replaces.
  enum class File { none, input, output };
  File file = File::none;
};

// The values given to options, as text that is checked when it is asked for.
class Settings {
 public:
  using Values = std::map<std::string, std::string, std::less<>>;

  Settings() = default;
  explicit Settings(Values values) : values_(std::move(values)) {}

  bool has(std::string_view name) const { return values_.contains(name); }
  const Values& values() const { return values_; }
  std::optional<std::string> text(std::string_view name) const;
  std::string required(std::string_view name) const;
  std::optional<std::int64_t> integer(std::string_view name, std::int64_t least,
                                      std::int64_t most) const;
  std::optional<double> number(std::string_view name, double least, double most) const;

 private:
  Values values_;
};

}  // namespace puzzlesat
