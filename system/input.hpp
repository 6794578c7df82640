#pragma once

#include <memory>
#include <string>

#include "base/budget.hpp"
#include "base/text.hpp"

namespace puzzlesat {

// The bytes of a file, or of standard input for "-", unpacked if they are compressed.
// Reading them throws Undecided once `budget`, if given, is spent.
ByteSource open_bytes(const std::string& path, std::int64_t most_bytes = max_input_bytes,
                      Budget* budget = nullptr);

// The same as plain text.
std::unique_ptr<Text> open_text(const std::string& path, Budget* budget = nullptr,
                                std::int64_t most_bytes = max_input_bytes);

// The first lines of a regular file of any size, to tell what it holds. No checksum covers them.
std::unique_ptr<Text> open_start_of(const std::string& path);

}  // namespace puzzlesat
