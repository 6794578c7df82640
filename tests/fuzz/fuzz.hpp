#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>

#include "base/text.hpp"

namespace puzzlesat::fuzz {

// Gives the bytes to `read` as lines. A refusal is fine; any other exception or a crash is a find.
template <class Read>
int with_lines(const std::uint8_t* data, std::size_t size, Read read) {
  try {
    Text text("fuzz", std::string(data, data + size));
    Lines lines(text);
    read(lines);
  } catch (const Error&) {
    return 0;
  }
  return 0;
}

}  // namespace puzzlesat::fuzz
