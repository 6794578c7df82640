#include "puzzles/grid/table_lines.hpp"

#include <cmath>
#include <set>

#include "puzzles/grid/model.hpp"
#include "puzzles/wrapping.hpp"

namespace puzzlesat::grid {
namespace {

// TipOver's @ counts too.
bool has_signs(std::string_view text) {
  return text.find_first_of("<>^@") != std::string_view::npos ||
         (text.find_first_not_of("vV \t,;\"|") == std::string_view::npos &&
          text.find_first_of("vV") != std::string_view::npos);
}

bool has_only_numbers_and_blanks(std::string_view text) {
  const auto is_plain = [](const WrittenCell& cell) {
    return is_blank_word(cell.text) || (is_digit(cell.text[0]) && number_of_word(cell.text));
  };
  return std::ranges::all_of(cut_row(text, Cut::words, 0), is_plain) ||
         std::ranges::all_of(cut_row(text, Cut::characters, 0), is_plain);
}

// What the first rows of a grid show of all its rows.
class RowStyle {
 public:
  explicit RowStyle(Lines lines) {
    constexpr int sample = 4;
    for (int rows = 0, taken = 0; rows < sample && taken < 2 * sample; ++taken) {
      const std::string text = with_plain_lines(lines.next_content().value_or(Line()).text);
      if (is_drawn_rule(text)) continue;
      if (rows == 0) width_ = character_cells(text);
      if (rows == 0 || character_cells(text) == width_) characters_ += text;
      ++rows;
    }
  }

  // Where dashes or stars are the blanks, an empty row looks like a rule. Adjacent's bars are
  // too few to be one.
  bool is_rule(std::string_view text) const {
    if (!is_drawn_rule(text)) return false;
    for (const char mark : {'-', '*'})
      if (text.find_first_not_of(std::string("| \t") + mark) == std::string_view::npos &&
          contains(characters_, mark) && character_cells(text) == width_)
        return false;
    return text.find("---") != std::string_view::npos || character_cells(text) >= width_ ||
           text.find_first_of("+=") != std::string_view::npos;
  }

  // Only a large grid has letters for values. They would pass for words, but for their number.
  bool is_row(std::string_view text) const {
    const auto is_symbol = [](const WrittenCell& cell) {
      return is_blank_word(cell.text) || number_of_word(cell.text);
    };
    return has_only_numbers_and_blanks(text) ||
           (width_ >= first_letter && character_cells(text) == width_ &&
            std::ranges::all_of(cut_row(text, Cut::characters, 0), is_symbol));
  }

 private:
  std::size_t width_ = 0;  // If each cell is one character.
  std::string characters_;
};

bool is_whole_grid(std::string_view text) {
  if (character_cells(text) < least_table_order * least_table_order) return false;
  return std::ranges::any_of(std::array{Cut::words, Cut::characters}, [&](Cut cut) {
    const WrittenRow cells = cut_row(text, cut, 0);
    return order_on_one_line(cells) > 0 && repeats_a_value(cells);
  });
}

// The most cells that a row can have, however it is cut.
std::size_t most_cells_in(std::string_view text) {
  return std::max({character_cells(text),
                   1 + static_cast<std::size_t>(std::ranges::count_if(text, is_delimiter)),
                   contains(text, '|') ? text.size() - std::ranges::count(text, '|') : 0});
}

}  // namespace

std::vector<TableLine> coming_rows(Lines lines, bool among_answers) {
  const std::string_view first = lines.peek_content().value_or(Line()).text;
  if (first.empty() || has_signs(first)) return {};
  if (is_whole_grid(first)) {
    const Line line = lines.expect("a grid");
    return {{line, with_plain_lines(first), lines}};
  }
  const RowStyle style(lines);
  std::vector<TableLine> rows;
  std::size_t most_cells = 1;
  for (TableLine next{{}, {}, lines}; const auto line = lines.next();) {
    const std::string text = with_plain_lines(line->text);
    const bool has_empty_fields =
        line->is_blank() && text.find_first_of(",;\t") != std::string::npos;
    if (line->is_comment()) continue;
    if (line->is_blank() && !has_empty_fields) {
      next.follows_blank = true;
    } else if (style.is_rule(text)) {
      next.follows_rule = true;
      if (!rows.empty() && !next.follows_blank) rows.back().after = lines;
    } else {
      const bool has_enough = rows.size() >= most_cells && (next.follows_break() || among_answers);
      if (has_enough || rows.size() > 2 * max_order) break;
      if (is_wrapping(line->content()) && !style.is_row(text)) break;
      if (has_signs(text)) return {};
      rows.push_back({*line, text, lines, next.follows_blank, next.follows_rule});
      most_cells = std::max(most_cells, most_cells_in(text));
      next = {{}, {}, lines};
    }
  }
  return rows;
}

std::string with_plain_lines(std::string_view text) {
  constexpr std::size_t longest_line = 20'000;
  text = text.substr(0, longest_line);
  if (std::ranges::all_of(text, [](char c) { return c > 0 && c != '!'; })) return std::string(text);
  std::u32string characters = characters_of(text);
  for (char32_t& c : characters) {
    const bool is_upright = c == U'!' || c == U'│' || c == U'┃' || c == U'║';
    if (is_upright || (c >= 0x2500 && c <= 0x257F)) c = is_upright ? U'|' : U'-';
  }
  return to_utf8(characters);
}

// A frame may have dots for its corners, but a row of blanks has no dashes beside its dots.
bool is_drawn_rule(std::string_view text) {
  const auto dashes = std::ranges::count(text, '-') + std::ranges::count(text, '=');
  return text.find_first_not_of("-=+|*:.' \t") == std::string_view::npos && dashes > 1 &&
         dashes > std::ranges::count(text, '.');
}

int order_on_one_line(const WrittenRow& cells) {
  const auto order = static_cast<int>(std::lround(std::sqrt(cells.size())));
  if (order < least_table_order || order * order != std::ssize(cells)) return 0;
  const int greatest = order < first_letter ? order : order + first_letter - 1;
  const auto fits = [&](const WrittenCell& cell) {
    return is_blank_word(cell.text) || number_of_word(cell.text).value_or(greatest + 1) <= greatest;
  };
  return std::ranges::all_of(cells, fits) ? order : 0;
}

bool repeats_a_value(const WrittenRow& cells) {
  std::set<std::string_view> seen;
  return std::ranges::any_of(cells, [&](const WrittenCell& cell) {
    return !is_blank_word(cell.text) && !seen.insert(cell.text).second;
  });
}

}  // namespace puzzlesat::grid
