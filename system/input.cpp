#include "system/input.hpp"

#include <utility>

#include "system/compression.hpp"
#include "system/decoding.hpp"
#include "system/file.hpp"

namespace puzzlesat {
namespace {

// A checksum comes after what it covers. So that no answer rests on damaged bytes, a file is
// unpacked once for nothing, and a pipe is kept until its end.
ByteSource checked(Compression compression, const Descriptor& file, const ByteSource& rest,
                   std::string start, const std::string& path, std::int64_t most_bytes) {
  const auto drain = [&](const ByteSource& packed) {
    const ByteSource source = unpacked(compression, packed, path);
    std::int64_t size = 0;
    for (std::string piece; source(piece); piece.clear()) {
      size += std::ssize(piece);
      if (size > most_bytes) fail("{}: the input is larger than the limit of 1 GiB", path);
    }
  };

  if (path != "-" && rewind_file(file)) {
    drain(rest);
    rewind_file(file);
    return unpacked(compression, rest, path);
  }
  while (rest(start))
    if (std::ssize(start) > most_bytes)
      fail("{}: the input is larger than the limit of 1 GiB", path);
  drain(bytes_of(start));
  return unpacked(compression, bytes_of(std::move(start)), path);
}

}  // namespace

ByteSource open_bytes(const std::string& path, std::int64_t most_bytes, Budget* budget) {
  const auto file = std::make_shared<Descriptor>(open_input(path, most_bytes));
  const ByteSource raw = [=](std::string& out) {
    if (budget != nullptr) budget->check();
    return read_some(*file, out, path);
  };
  return [=, source = ByteSource()](std::string& out) mutable {
    if (budget != nullptr) budget->check();
    if (source) return source(out);
    std::string start;
    raw(start);
    if (const std::optional<Compression> compression = compression_in(start)) {
      source = checked(*compression, *file, raw, std::move(start), path, most_bytes);
      return source(out);
    }
    source = raw;
    out += start;
    return !start.empty();
  };
}

std::unique_ptr<Text> open_text(const std::string& path, Budget* budget, std::int64_t most_bytes) {
  const std::string name = path == "-" ? "stdin" : path;
  return std::make_unique<Text>(
      name, plain_lines(name, open_bytes(path, most_bytes, budget), most_bytes));
}

std::unique_ptr<Text> open_start_of(const std::string& path) {
  const Descriptor file = open_input(path, any_size);
  const ByteSource raw = [&](std::string& out) { return read_some(file, out, path); };
  std::string start;
  raw(start);
  if (const std::optional<Compression> compression = compression_in(start)) {
    rewind_file(file);
    start.clear();
    unpacked(*compression, raw, path)(start);
  }
  return text_of(path, start);
}

}  // namespace puzzlesat
