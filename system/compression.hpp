#pragma once

#include <memory>
#include <optional>

#include "base/bytes.hpp"

// Compressed streams. Each format's own library unpacks them, and Boost.Iostreams packs them.
namespace puzzlesat {

enum class Compression { gzip, xz, bzip2, zstd };

// By the first bytes of a stream, where .lzma counts as xz; and by the ending of a file's name.
std::optional<Compression> compression_in(std::string_view start);
std::optional<Compression> compression_named(std::string_view path);

// Throws Error, as it reads, if a checksum is wrong or the stream is cut off.
ByteSource unpacked(Compression compression, ByteSource packed, std::string name);

class Packer {
 public:
  Packer(Compression compression, std::function<void(std::string_view)> take_packed);
  ~Packer();

  void write(std::string_view bytes);
  void finish();

 private:
  struct Stream;
  std::unique_ptr<Stream> stream_;
};

}  // namespace puzzlesat
