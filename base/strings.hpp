#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlesat {

// ASCII only and blind to the locale, unlike <cctype>.
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_space(char c) { return c == ' ' || c == '\t'; }
constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }
constexpr bool is_letter(char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; }

// What people and spreadsheets put between and around the fields of a row.
constexpr bool is_separator(char c) { return is_space(c) || c == ',' || c == ';' || c == '"'; }

template <class Predicate>
constexpr std::string_view trim(std::string_view text, Predicate unwanted) {
  while (!text.empty() && unwanted(text.front())) text.remove_prefix(1);
  while (!text.empty() && unwanted(text.back())) text.remove_suffix(1);
  return text;
}
constexpr std::string_view trim(std::string_view text) { return trim(text, is_space); }

// Removes the first word from `rest` and returns it; empty when there is none left.
template <class Predicate>
constexpr std::string_view take_word(std::string_view& rest, Predicate separates) {
  std::size_t begin = 0;
  while (begin < rest.size() && separates(rest[begin])) ++begin;
  std::size_t end = begin;
  while (end < rest.size() && !separates(rest[end])) ++end;
  const std::string_view word = rest.substr(begin, end - begin);
  rest.remove_prefix(end);
  return word;
}
constexpr std::string_view take_word(std::string_view& rest) { return take_word(rest, is_space); }
constexpr std::string_view take_field(std::string_view& rest) {
  return take_word(rest, is_separator);
}

// The fields of a row. It stops after `most`, so that an absurd row costs no memory.
std::vector<std::string_view> fields_of(std::string_view text, std::size_t most = 200);

std::vector<std::string> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& parts, std::string_view separator);

// `text` with each `from` as `to`.
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

constexpr bool contains(std::string_view text, char c) {
  return text.find(c) != std::string_view::npos;
}
constexpr bool contains(std::u32string_view set, char32_t c) {
  return set.find(c) != std::u32string_view::npos;
}
bool equals_ignoring_case(std::string_view text, std::string_view lower_case);
bool starts_ignoring_case(std::string_view text, std::string_view lower_case);

// The whole of `text` as a decimal integer.
std::optional<std::int64_t> to_integer(std::string_view text);

// A short, quoted and printable sample of users' text, for a message.
std::string excerpt(std::string_view text);

// "1 tip", "2 tips".
std::string counted(std::uint64_t count, std::string_view noun);

// "1,234,567".
std::string with_commas(std::uint64_t number);

// Three significant digits in a fitting unit: "12.3 µs".
std::string duration_text(double seconds);

void append_digits(std::string& out, std::int64_t number);

// Most numbers of a grid have one digit.
inline void append_number(std::string& out, std::int64_t number) {
  if (number >= 0 && number <= 9)
    out += static_cast<char>('0' + number);
  else
    append_digits(out, number);
}

}  // namespace puzzlesat
