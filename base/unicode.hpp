#pragma once

#include <string>
#include <string_view>

namespace puzzlesat {

// Removes one character from the non-empty `text`. A byte that is not UTF-8 is taken as
// Windows-1252, the usual other encoding of saved text, so that any input gives valid output.
char32_t take_character(std::string_view& text);

void append_utf8(std::string& out, char32_t character);

// The number of characters, which is the width of the text in a table.
int character_count(std::string_view text);

// `text` with every line ending as \n, odd spaces as spaces, invisible characters left out, and
// typographic signs, dashes and quotes (outside comments) as their ASCII twins.
std::string plain_text(std::string_view text);

}  // namespace puzzlesat
