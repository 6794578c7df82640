#pragma once

#include <memory>
#include <string>
#include <string_view>

// Characters and encodings, by ICU.
namespace puzzlesat {

// What stands for a byte that is not UTF-8.
constexpr char32_t replacement_character = 0xFFFD;
constexpr std::string_view replacement_text = "\uFFFD";

// Turns a stream of bytes into UTF-8. The encoding is the one that a byte-order mark names, and
// otherwise UTF-8.
class Decoder {
 public:
  static constexpr std::size_t longest_byte_order_mark = 4;

  explicit Decoder(std::string_view first_bytes);
  ~Decoder();

  // A character may be split between two calls.
  void append(std::string& out, std::string_view bytes, bool is_last);

 private:
  struct Converters;
  std::unique_ptr<Converters> converters_;
};

std::u32string characters_of(std::string_view text);
std::string to_utf8(std::u32string_view characters);

// The number of characters, which is the width of the text in a table.
int character_count(std::string_view text);

// `text` with every line ending as \n, odd spaces as spaces, invisible characters left out, and
// typographic signs, dashes and quotes (outside comments) as their ASCII twins.
std::string plain_text(std::string_view text);

}  // namespace puzzlesat
