#pragma once

#include "base/plain_text.hpp"
#include "base/text.hpp"

// Bytes become text here, by ICU. The encoding is the one that a byte-order mark names, and
// otherwise UTF-8.
namespace puzzlesat {

// Only decodes.
std::string decoded(std::string_view bytes);

// A CharacterFolding.
char32_t fold_by_icu(char32_t character);

// Decodes, and makes the text plain. `name` is for messages.
LineSource plain_lines(const std::string& name, ByteSource source, std::int64_t most_bytes);

// Text that a user or another program has handed over in memory.
std::unique_ptr<Text> text_of(const std::string& name, std::string bytes);

}  // namespace puzzlesat
