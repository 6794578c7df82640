#include "base/unicode.hpp"

#include <algorithm>

namespace puzzlesat {
namespace {

constexpr char32_t replacement = 0xFFFD;

bool is_continuation(char byte) { return (byte & 0xC0) == 0x80; }
bool is_surrogate(char32_t c) { return c >= 0xD800 && c <= 0xDFFF; }
bool is_among(char32_t c, std::u32string_view set) {
  return set.find(c) != std::u32string_view::npos;
}

char32_t from_windows_1252(unsigned char byte) {
  if (byte == 0x85) return U'…';
  if (byte == 0x93 || byte == 0x94) return U'“';
  if (byte == 0x96 || byte == 0x97) return U'–';
  return byte >= 0xA0 ? byte : replacement;
}

bool is_odd_space(char32_t c) {
  return (c >= 0x2000 && c <= 0x200A) || is_among(c, U"\u00A0\u202F\u205F\u3000");
}

// Zero-width characters, direction marks, byte-order marks, form feed and DOS's end of file.
bool is_invisible(char32_t c) {
  return (c >= 0x200B && c <= 0x200F) || is_among(c, U"\u2060\uFEFF\u00AD\f\x1A");
}

char32_t ascii_twin(char32_t c) {
  if (c >= 0xFF01 && c <= 0xFF5E) return c - 0xFF01 + '!';  // Full-width forms.
  if (is_among(c, U"∧⋀˄Λ")) return '^';
  if (is_among(c, U"∨⋁˅")) return 'v';
  if (is_among(c, U"‐‑‒–—−─")) return '-';
  if (is_among(c, U"“”„")) return '"';
  if (is_among(c, U"‹⟨〈˂")) return '<';
  if (is_among(c, U"›⟩〉˃")) return '>';
  if (c == U'│') return '|';
  return is_among(c, U"·⋅□☐▢◻") ? '.' : c;
}

// Removes the rest of a line ending that began with \r. A file converted twice has \r\r\n.
void finish_line_ending(std::string_view& text) {
  if (text.starts_with("\r\n"))
    text.remove_prefix(2);
  else if (text.starts_with('\n'))
    text.remove_prefix(1);
}

// What is left of ESC [ 1 ; 31 m in text that was copied from a terminal.
void skip_colour_code(std::string_view& text) {
  const std::size_t end = text.find_first_not_of("0123456789;", 1);
  if (end != std::string_view::npos && text[end] == 'm') text.remove_prefix(end + 1);
}

}  // namespace

char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  const std::size_t more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < more ||
      !std::all_of(text.begin(), text.begin() + more, is_continuation))
    return from_windows_1252(lead);
  char32_t c = lead & (0x3F >> more);
  for (std::size_t i = 0; i < more; ++i) c = c << 6 | (text[i] & 0x3F);
  text.remove_prefix(more);
  return c < 0x80 || c > 0x10FFFF || is_surrogate(c) ? replacement : c;
}

void append_utf8(std::string& out, char32_t character) {
  if (character > 0x10FFFF || is_surrogate(character)) character = replacement;
  if (character < 0x80) {
    out += static_cast<char>(character);
    return;
  }
  const int more = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
  out += static_cast<char>(0xFF80 >> more | character >> 6 * more);
  for (int i = more - 1; i >= 0; --i) out += static_cast<char>(0x80 | (character >> 6 * i & 0x3F));
}

int character_count(std::string_view text) {
  return static_cast<int>(text.size() - std::count_if(text.begin(), text.end(), is_continuation));
}

std::string plain_text(std::string_view text) {
  std::string out;
  out.reserve(text.size());
  bool in_comment = false;
  while (!text.empty()) {
    const char32_t c = take_character(text);
    if (c >= ' ' && c < 0x80) {
      in_comment = in_comment || c == '#';
      out += static_cast<char>(c);
    } else if (is_among(c, U"\n\r\v\x85\u2028\u2029")) {
      if (c == '\r') finish_line_ending(text);
      in_comment = false;
      out += '\n';
    } else if (c == '\033' && text.starts_with('[')) {
      skip_colour_code(text);
    } else if (is_odd_space(c)) {
      out += ' ';
    } else if (c == U'…' && !in_comment) {
      out += "...";
    } else if (!is_invisible(c)) {
      append_utf8(out, in_comment ? c : ascii_twin(c));
    }
  }
  return out;
}

}  // namespace puzzlesat
