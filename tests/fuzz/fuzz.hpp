#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>

#include "system/decoding.hpp"

namespace puzzlesat::fuzz {

// Gives the bytes to `read` as lines. A refusal is fine; any other exception or a crash is a find.
template <class Read>
int with_lines(const std::uint8_t* data, std::size_t size, Read read) {
  try {
    const std::unique_ptr<Text> text = text_of("fuzz", std::string(data, data + size));
    Lines lines(*text);
    read(lines);
  } catch (const Error&) {
    return 0;
  }
  return 0;
}

}  // namespace puzzlesat::fuzz
