#pragma once

#include <string>
#include <string_view>

// The characters of UTF-8 text.
namespace puzzlesat {

// What stands for a byte that is not UTF-8.
constexpr char32_t replacement_character = 0xFFFD;
constexpr std::string_view replacement_text = "\uFFFD";

std::u32string characters_of(std::string_view text);
std::string to_utf8(std::u32string_view characters);

// The number of characters, which is the width of the text in a table.
inline int character_count(std::string_view text) {
  return static_cast<int>(characters_of(text).size());
}

}  // namespace puzzlesat
