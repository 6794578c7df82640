#include "base/plain_text.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace puzzlesat {
namespace {

char32_t ascii_twin(char32_t c) {
  if (contains(U"∧⋀˄Λ", c)) return '^';
  if (contains(U"∨⋁˅", c)) return 'v';
  if (contains(U"‐‑‒–—−─", c)) return '-';
  if (contains(U"“”„", c)) return '"';
  if (contains(U"‘’", c)) return '\'';
  if (contains(U"‹⟨〈˂", c)) return '<';
  if (contains(U"›⟩〉˃", c)) return '>';
  if (contains(U"·⋅□☐▢◻", c)) return '.';
  return c == U'│' ? '|' : c;
}

// Removes the rest of a line ending that began with \r. A file converted twice has \r\r\n.
void finish_line_ending(std::u32string_view& text) {
  if (text.starts_with(U"\r\n"))
    text.remove_prefix(2);
  else if (text.starts_with('\n'))
    text.remove_prefix(1);
}

// Removes the rest of a colour code, ESC [ 1 ; 31 m, in text that was copied from a terminal.
void skip_colour_code(std::u32string_view& text) {
  const std::size_t end = text.find_first_not_of(U"0123456789;", 1);
  if (end != std::u32string_view::npos && text[end] == 'm') text.remove_prefix(end + 1);
}

}  // namespace

std::string plain_text(std::string_view text, CharacterFolding fold) {
  const std::u32string characters = characters_of(text);
  std::u32string out;
  out.reserve(characters.size());
  bool in_comment = false;
  for (std::u32string_view rest = characters; !rest.empty();) {
    const char32_t c = rest.front();
    rest.remove_prefix(1);
    if (c >= ' ' && c < 0x80) {
      in_comment = in_comment || c == '#';
      out += c;
    } else if (contains(U"\n\r\v\x85\u2028\u2029", c)) {
      if (c == '\r') finish_line_ending(rest);
      in_comment = false;
      out += '\n';
    } else if (c == '\033' && rest.starts_with('[')) {
      skip_colour_code(rest);
    } else if (fold(c) == ' ') {
      out += ' ';
    } else if (c == U'…' && !in_comment) {
      out += U"...";
    } else if (fold(c) != 0 && !contains(U"\f\x1A", c)) {  // Form feed, and DOS's end of file.
      out += in_comment ? c : ascii_twin(fold(c));
    }
  }
  return to_utf8(out);
}

void require_no_zero_byte(std::string_view text, const std::string& name, std::int64_t line) {
  const std::size_t zero = text.find('\0');
  if (zero == std::string_view::npos) return;
  throw InputError(
      name, line + std::ranges::count(text.substr(0, zero), '\n'),
      "this is not a text file (it holds a zero byte); if it is text, save the file as UTF-8");
}

}  // namespace puzzlesat
