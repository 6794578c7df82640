#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace puzzlesat {

constexpr std::int64_t max_input_bytes = std::int64_t{1} << 30;
constexpr std::int64_t any_size = INT64_MAX;

// A stream of bytes. Each call appends the next piece to its argument, and returns false at the
// end.
using ByteSource = std::function<bool(std::string&)>;

// Where text goes, piece by piece.
class Sink {
 public:
  virtual ~Sink() = default;
  virtual void write(std::string_view text) = 0;
};

struct StringSink final : Sink {
  void write(std::string_view more) override { text += more; }

  std::string text;
};

inline ByteSource bytes_of(std::string content) {
  return [content = std::move(content), taken = std::size_t{0}](std::string& out) mutable {
    const std::size_t count = std::min<std::size_t>(content.size() - taken, 1 << 16);
    out.append(content, taken, count);
    taken += count;
    return count > 0;
  };
}

}  // namespace puzzlesat
