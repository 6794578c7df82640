#include "puzzles/grid/cells.hpp"

#include <algorithm>

namespace puzzlesat::grid {
namespace {

// Brackets and quotes come with rows that are copied from a program.
bool parts_cells(char c) {
  return is_separator(c) || c == '|' || c == '[' || c == ']' || c == '{' || c == '}' || c == '\'';
}

WrittenRow cut_at_separators(std::string_view row, bool is_one_character_each) {
  WrittenRow cells;
  cells.reserve(character_cells(row));
  bool follows_bar = false;
  for (int at = 0; at < std::ssize(row); ++at) {
    if (parts_cells(row[at])) {
      follows_bar = follows_bar || row[at] == '|';
      continue;
    }
    if (is_one_character_each || cells.empty() || cells.back().end < at)
      cells.push_back({"", at, at, std::exchange(follows_bar, false)});
    cells.back().text += row[at];
    ++cells.back().end;
  }
  return cells;
}

WrittenRow cut_into_fields(std::string_view row) {
  WrittenRow cells(1);
  for (const char c : row) {
    if (is_delimiter(c))
      cells.emplace_back();
    else if (!is_separator(c))
      cells.back().text += c;
  }
  return cells;
}

// The room between two bars is shared equally among its cells.
WrittenRow cut_into_slots(std::string_view row, int order) {
  row = trim(row);
  if (row.size() < 3 || !row.starts_with('|') || !row.ends_with('|')) return {};
  const std::vector<std::string> parts = split(row.substr(1, row.size() - 2), '|');
  if (order % parts.size() != 0) return {};
  const std::size_t slots = order / parts.size();
  WrittenRow cells;
  for (const std::string& part : parts) {
    WrittenRow own(slots);
    own[0].follows_bar = true;
    for (const WrittenCell& word : cut_at_separators(part, part.size() == slots)) {
      std::string& text = own[(word.begin + word.end) * slots / (2 * part.size())].text;
      if (!text.empty()) return {};
      text = word.text;
    }
    cells.insert(cells.end(), own.begin(), own.end());
  }
  return cells;
}

bool is_x(std::string_view word) { return equals_ignoring_case(word, "x"); }

}  // namespace

WrittenRow cut_row(std::string_view row, Cut cut, int order) {
  if (cut == Cut::fields) return cut_into_fields(row);
  if (cut == Cut::slots) return cut_into_slots(row, order);
  return cut_at_separators(row, cut == Cut::characters);
}

std::size_t character_cells(std::string_view row) {
  return row.size() - std::ranges::count_if(row, parts_cells);
}

bool is_blank_word(std::string_view word) {
  if (word.size() == 1 && (word[0] == '.' || is_digit(word[0]))) return word[0] <= '0';
  word = without_point(word);
  if (word.size() == 2 && word[0] == word[1]) word.remove_suffix(1);
  if (word.size() < 2) return word.empty() || contains(".0-*xX_?", word[0]);
  return word == "-1" || equals_ignoring_case(word, "none") || equals_ignoring_case(word, "null") ||
         equals_ignoring_case(word, "nan");
}

std::optional<int> number_of_word(std::string_view word) {
  constexpr std::size_t most_digits = 3;
  if (word.size() == 1 && !is_letter(word[0]))
    return is_digit(word[0]) ? std::optional(word[0] - '0') : std::nullopt;
  word = without_point(word);
  if (word.size() == 1 && is_letter(word[0])) return to_lower(word[0]) - 'a' + first_letter;
  if (word.empty() || word.size() > most_digits || !std::ranges::all_of(word, is_digit))
    return std::nullopt;
  return static_cast<int>(to_integer(word).value());
}

Alphabet::Alphabet(std::span<const WrittenRow> rows) {
  const auto count_in = [](const WrittenRow& row, auto matches) {
    return std::ranges::count_if(row, matches, &WrittenCell::text);
  };
  const auto any = [&](auto matches) {
    return std::ranges::any_of(rows, [&](const auto& row) { return count_in(row, matches) > 0; });
  };
  const auto at_most_once_a_row = [&](auto matches) {
    return std::ranges::all_of(rows, [&](const auto& row) { return count_in(row, matches) < 2; });
  };
  const int order = static_cast<int>(rows.size());
  const auto is_zero = [](const std::string& word) { return number_of_word(word) == 0; };
  const auto is_letter_word = [](const std::string& word) {
    return word.size() == 1 && is_letter(word[0]) && !is_x(word);
  };
  const auto is_digits = [](const std::string& word) {
    return number_of_word(word) > 0 && is_digit(word[0]);
  };
  starts_from_a_ = order >= first_letter && any(is_letter_word) && !any(is_digits);
  const int shift = starts_from_a_ ? first_letter - 1 : 0;
  is_x_a_letter_ = order >= number_of_word("x").value() - shift && at_most_once_a_row(is_x);

  if (starts_from_a_ || !any(is_zero) || !at_most_once_a_row(is_zero)) return;
  const bool has_other_blank = any([&](const std::string& word) {
    return is_blank_word(word) && !is_zero(word) && !(is_x_a_letter_ && is_x(word));
  });
  const bool has_last_value =
      any([&](const std::string& word) { return number_of_word(word) == order; });
  const bool is_full =
      std::ranges::all_of(rows, [&](const auto& row) { return count_in(row, is_zero) == 1; });
  counts_from_zero_ = !has_last_value && order >= first_letter && (has_other_blank || is_full);
  is_doubtful_ = !has_last_value && order < first_letter && has_other_blank;
}

std::optional<int> Alphabet::value_of(std::string_view word) const {
  const std::optional<int> number = number_of_word(word);
  const bool is_value = (counts_from_zero_ && number == 0) || (is_x_a_letter_ && is_x(word));
  if (is_blank_word(word) && !is_value) return 0;
  if (!number) return std::nullopt;
  return *number + (counts_from_zero_ ? 1 : 0) - (starts_from_a_ ? first_letter - 1 : 0);
}

}  // namespace puzzlesat::grid
