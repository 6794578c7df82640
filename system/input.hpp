#pragma once

#include <memory>
#include <string>

#include "base/text.hpp"

namespace puzzlesat {

// The bytes of a file, or of standard input for "-", unpacked if they are compressed.
ByteSource open_bytes(const std::string& path, std::int64_t most_bytes = max_input_bytes);

std::unique_ptr<Text> open_text(const std::string& path);

}  // namespace puzzlesat
