#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace puzzlesat {

// What takes Unicode's tables: 0 for an invisible character, a space for an odd one, the narrow
// form of a full-width one, and otherwise the character itself.
using CharacterFolding = char32_t (*)(char32_t);

// `text` with every line ending as \n, odd spaces as spaces, invisible characters left out, and
// typographic signs, dashes and quotes (outside comments) as their ASCII twins.
std::string plain_text(std::string_view text, CharacterFolding fold);

// Throws InputError. The text starts on that line of the file of that name.
void require_no_zero_byte(std::string_view text, const std::string& name, std::int64_t line);

}  // namespace puzzlesat
