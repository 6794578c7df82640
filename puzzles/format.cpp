#include "puzzles/format.hpp"

#include <exception>

#include "base/escape.hpp"

namespace puzzlesat {
namespace {

bool is_rule(std::string_view content) {
  if (content.starts_with("```")) return true;
  return content.size() >= 3 && contains("=-~*", content[0]) &&
         content.find_first_not_of(content[0]) == std::string_view::npos;
}

// Neither signs run together ("URDL") nor mistyped cells ("ooo") make a word.
bool is_word(std::string_view letters) {
  const std::size_t second = letters.find_first_not_of(letters.substr(0, 1));
  if (second == std::string_view::npos ||
      letters.find_first_not_of(std::string{letters[0], letters[second]}) == std::string_view::npos)
    return false;
  return letters.find_first_not_of("URDLVurdlv") != std::string_view::npos;
}

}  // namespace

void Reading::note(const Line& line, std::string_view remark) const {
  if (on_note) on_note(fmt::format("{}:{}: {}", *line.file, line.number, remark));
}

std::string header_line(std::string_view kind, std::string_view name) {
  return fmt::format("{}{}{}\n", kind, name.empty() ? "" : " ", printable(name));
}

bool is_wrapping(std::string_view content) {
  if (content.size() < 3) return false;
  if (is_rule(content)) return true;
  const auto in_word = [](char c) { return is_letter(c) || static_cast<unsigned char>(c) >= 0x80; };
  const auto in_cell = [](char c) { return is_digit(c) || contains("._@", c); };
  content = content.substr(0, 200);
  std::size_t letters = 0;
  bool opens_with_word = false;
  for (std::string_view rest = content; !rest.empty();) {
    const std::string_view word = take_word(rest, std::not_fn(in_word));
    if (!is_word(word)) continue;
    if (letters == 0) opens_with_word = std::none_of(content.data(), word.data(), in_cell);
    letters += word.size();
  }
  return opens_with_word || 2 * letters > content.size();
}

bool holds_board_text(std::string_view content) {
  while (!content.empty()) {
    const std::string_view run =
        take_word(content, [](char c) { return !is_digit(c) && !contains("<>-,URDL", c); });
    const bool has_signs = run.find_first_of("<>") != std::string_view::npos ||
                           run.find("--") != std::string_view::npos;
    if (std::count_if(run.begin(), run.end(), is_digit) >= 4 &&
        (has_signs || std::count(run.begin(), run.end() - 1, ',') >= 3) &&
        run.find(",,") == std::string_view::npos)
      return true;
  }
  return false;
}

std::optional<std::string_view> take_kind(std::string_view& content, Formats formats) {
  if (!is_letter(content.front())) return std::nullopt;
  const std::string_view word =
      take_word(content, [](char c) { return is_separator(c) || c == ':'; });
  if (content.starts_with(':')) content.remove_prefix(1);
  for (const Format* format : formats)
    if (equals_ignoring_case(word, format->kind)) return format->kind;
  return std::nullopt;
}

std::optional<Line> next_board_line(Lines& lines) {
  for (Lines ahead = lines; const auto line = ahead.next();) {
    const std::string_view content = line->content();
    if (content.starts_with('#')) continue;
    if (is_wrapping(content)) break;
    lines = ahead;
    return line;
  }
  return std::nullopt;
}

std::optional<Line> next_board_row(Lines& lines) {
  for (Lines ahead = lines; const auto line = next_board_line(ahead);) {
    if (line->is_blank()) continue;
    lines = ahead;
    return line;
  }
  return std::nullopt;
}

bool skip_rows_of_width(Lines& lines, int rows, int width) {
  for (int row = 0; row < rows && width > 0; ++row) {
    const auto line = lines.next_content();
    if (!line || std::ssize(fields_of(line->text, width + 1)) != width) return false;
  }
  return true;
}

std::vector<std::string_view> exact_fields(const Line& line, int width, std::string_view what) {
  auto fields = fields_of(line.text, width + 1);
  if (std::ssize(fields) != width)
    line.fail("{} needs {} entries, and this line has {}", what, width,
              std::ssize(fields) > width ? "more" : std::to_string(fields.size()));
  for (std::string_view& field : fields)
    if (field.size() > 2 && field.ends_with(".0"))
      field.remove_suffix(2);  // As data frames write whole numbers.
  return fields;
}

std::string expand_tabs(std::string_view text, int tab_width) {
  if (!contains(text, '\t')) return std::string(text);
  std::string out;
  for (const char c : text) {
    if (c == '\t')
      out.append(tab_width - out.size() % tab_width, ' ');
    else
      out += c;
  }
  return out;
}

std::shared_ptr<const Puzzle> read_at_any_tab_width(
    const Line& tabbed_line, const std::function<std::shared_ptr<const Puzzle>(int)>& read) {
  std::shared_ptr<const Puzzle> agreed;
  std::exception_ptr first_error;
  for (const int tab_width : {8, 4, 2, 1}) {
    std::shared_ptr<const Puzzle> puzzle;
    try {
      puzzle = read(tab_width);
    } catch (const InputError&) {
      if (!first_error) first_error = std::current_exception();
      continue;
    }
    if (agreed && agreed->to_text() != puzzle->to_text())
      tabbed_line.fail("the puzzle depends on how wide a tab is; replace the tabs by spaces");
    agreed = puzzle;
  }
  if (!agreed) std::rethrow_exception(first_error);
  return agreed;
}

}  // namespace puzzlesat
