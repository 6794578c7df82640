#include "base/escape.hpp"

#include <fmt/core.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace puzzlesat {
namespace {

std::string enclose(std::string_view text, char quote, std::string_view inner_quote) {
  return quote + join(split(text, quote), inner_quote) + quote;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string out;
  while (!text.empty()) {
    const char32_t c = take_character(text);
    const bool is_control = c < ' ' || (c >= 0x7F && c < 0xA0) || c == 0xFFFE || c == 0xFFFF;
    append_utf8(out, c == '\t' ? ' ' : is_control ? '?' : c);
  }
  return out;
}

std::string escape_html(std::string_view text) {
  std::string out;
  for (const char c : printable(text)) {
    switch (c) {
      case '&':
        out += "&amp;";
        break;
      case '<':
        out += "&lt;";
        break;
      case '>':
        out += "&gt;";
        break;
      case '"':
        out += "&quot;";
        break;
      case '\'':
        out += "&#39;";
        break;
      default:
        out += c;
    }
  }
  return out;
}

void append_json_string(std::string& out, std::string_view text) {
  const auto is_special = [](char32_t c) { return c < ' ' || c == '"' || c == '\\' || c == '<'; };
  out += '"';
  while (true) {
    const auto plain =
        std::find_if(text.begin(), text.end(),
                     [&](unsigned char byte) { return byte >= 0x80 || is_special(byte); }) -
        text.begin();
    out += text.substr(0, plain);
    text.remove_prefix(plain);
    if (text.empty()) break;
    const char32_t c = take_character(text);
    if (is_special(c))
      out += fmt::format("\\u{:04x}", static_cast<unsigned>(c));
    else
      append_utf8(out, c);
  }
  out += '"';
}

std::string csv_field(std::string_view text) {
  std::string field = printable(text);
  const std::string_view start = trim(field);
  if (!start.empty() && contains("=+-@", start.front())) field.insert(0, "'");
  return field.find_first_of(",;\"") == std::string::npos ? field : enclose(field, '"', "\"\"");
}

std::string shell_word(std::string_view text) {
  const bool is_plain = !text.empty() && std::all_of(text.begin(), text.end(), [](char c) {
    return is_letter(c) || is_digit(c) || contains("_-+=.,/:@%", c);
  });
  return is_plain ? std::string(text) : enclose(text, '\'', "'\\''");
}

std::string base64(std::string_view bytes) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string out;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view group = bytes.substr(at, 3);
    unsigned bits = 0;
    for (std::size_t i = 0; i < group.size(); ++i)
      bits |= static_cast<unsigned char>(group[i]) << (16 - 8 * i);
    for (std::size_t i = 0; i < 4; ++i)
      out += i <= group.size() ? digits[bits >> (18 - 6 * i) & 63] : '=';
  }
  return out;
}

}  // namespace puzzlesat
