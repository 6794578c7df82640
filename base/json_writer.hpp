#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>

#include "base/escape.hpp"
#include "base/strings.hpp"

namespace puzzlesat {

// Appends one JSON value to a string. It builds no tree, which would take several times as long as
// solving a small puzzle.
class JsonWriter {
 public:
  explicit JsonWriter(std::string& out) : out_(out) {}

  // fill() writes the members, or the elements.
  template <class Fill>
  void object(Fill fill) {
    enclose('{', fill, '}');
  }
  template <class Fill>
  void list(Fill fill) {
    enclose('[', fill, ']');
  }

  // Starts a member. The name must need no escapes.
  JsonWriter& key(std::string_view name) {
    start_value();
    out_ += '"';
    out_ += name;
    out_ += '"';
    out_ += ':';
    needs_comma_ = false;
    return *this;
  }

  void value(std::string_view text) { append_json_string(start_value(), text); }
  void value(std::nullopt_t /*none*/) { start_value() += "null"; }
  void value(std::same_as<bool> auto is_true) { start_value() += is_true ? "true" : "false"; }
  void value(int number) { append_number(start_value(), number); }
  void value(std::uint64_t count) {
    append_number(start_value(), static_cast<std::int64_t>(count));
  }

  // To nine places, which is the nanosecond. Printing a double in general is far slower.
  void value(double seconds) {
    constexpr std::int64_t billion = 1'000'000'000;
    const auto nanoseconds = static_cast<std::int64_t>(seconds * billion);
    append_number(start_value(), nanoseconds / billion);
    if (nanoseconds == 0) return;
    const std::size_t point = out_.size();
    append_number(out_, billion + nanoseconds % billion);
    out_[point] = '.';
  }

  template <class T>
  void value(const std::optional<T>& maybe) {
    if (maybe)
      value(*maybe);
    else
      value(std::nullopt);
  }

  template <class Range>
  void values(const Range& elements) {
    list([&] {
      for (const auto& element : elements) value(element);
    });
  }

  template <class... Elements>
  void tuple(const Elements&... elements) {
    list([&] { (value(elements), ...); });
  }

 private:
  std::string& start_value() {
    if (needs_comma_) out_ += ',';
    needs_comma_ = true;
    return out_;
  }

  template <class Fill>
  void enclose(char opening, Fill fill, char closing) {
    start_value() += opening;
    needs_comma_ = false;
    fill();
    out_ += closing;
    needs_comma_ = true;
  }

  std::string& out_;
  bool needs_comma_ = false;
};

}  // namespace puzzlesat
