#include "system/compression.hpp"

#include <zstd.h>

#include <array>
#include <boost/iostreams/device/back_inserter.hpp>
#include <boost/iostreams/filter/bzip2.hpp>
#include <boost/iostreams/filter/gzip.hpp>
#include <boost/iostreams/filter/lzma.hpp>
#include <boost/iostreams/filter/zstd.hpp>
#include <boost/iostreams/filtering_streambuf.hpp>

#include "base/error.hpp"

namespace puzzlesat {
namespace {

namespace io = boost::iostreams;

constexpr std::streamsize piece_bytes = 1 << 16;

[[noreturn]] void refuse_packed(const std::string& name) {
  fail("cannot unpack {}: it is damaged or cut off", name);
}

struct PackedSource : io::source {
  std::streamsize read(char* out, std::streamsize most) {
    while (piece.empty())
      if (!next(piece)) return -1;
    const std::size_t count = piece.copy(out, most);
    piece.erase(0, count);
    return static_cast<std::streamsize>(count);
  }

  ByteSource next;
  std::string piece;
};

// Boost's filter for zstd takes a stream that is cut off for a whole one.
class ZstdSource {
 public:
  ZstdSource(ByteSource packed, std::string name)
      : packed_(std::move(packed)), name_(std::move(name)) {}

  bool operator()(std::string& out) {
    if (taken_ == piece_.size()) {
      piece_.clear();
      taken_ = 0;
      if (!packed_(piece_) && is_between_frames_) return false;
    }
    std::array<char, piece_bytes> bytes;
    ZSTD_outBuffer output{bytes.data(), bytes.size(), 0};
    ZSTD_inBuffer input{piece_.data(), piece_.size(), taken_};
    const std::size_t awaited = ZSTD_decompressStream(context_.get(), &output, &input);
    if (ZSTD_isError(awaited) != 0 || (piece_.empty() && output.pos == 0)) refuse_packed(name_);
    taken_ = input.pos;
    is_between_frames_ = awaited == 0;
    out.append(bytes.data(), output.pos);
    return true;
  }

 private:
  ByteSource packed_;
  std::string name_;
  std::shared_ptr<ZSTD_DCtx> context_{ZSTD_createDCtx(), ZSTD_freeDCtx};
  std::string piece_;
  std::size_t taken_ = 0;
  bool is_between_frames_ = false;
};

}  // namespace

std::optional<Compression> compression_in(std::string_view start) {
  if (start.starts_with('\x1F')) return Compression::gzip;
  if (start.starts_with('\xFD')) return Compression::xz;
  if (start.starts_with("BZh")) return Compression::bzip2;
  if (start.starts_with("(\xB5")) return Compression::zstd;
  return std::nullopt;
}

std::optional<Compression> compression_named(std::string_view path) {
  if (path.ends_with(".gz")) return Compression::gzip;
  if (path.ends_with(".xz")) return Compression::xz;
  if (path.ends_with(".bz2")) return Compression::bzip2;
  if (path.ends_with(".zst")) return Compression::zstd;
  return std::nullopt;
}

ByteSource unpacked(Compression compression, ByteSource packed, std::string name) {
  if (compression == Compression::zstd) return ZstdSource(std::move(packed), std::move(name));
  const auto stream = std::make_shared<io::filtering_istreambuf>();
  if (compression == Compression::gzip) stream->push(io::gzip_decompressor());
  if (compression == Compression::xz) stream->push(io::lzma_decompressor());
  if (compression == Compression::bzip2) stream->push(io::bzip2_decompressor());
  stream->push(PackedSource{{}, std::move(packed), {}});
  return [stream, name = std::move(name)](std::string& out) {
    std::array<char, piece_bytes> bytes;
    try {
      const std::streamsize count = stream->sgetn(bytes.data(), bytes.size());
      out.append(bytes.data(), count);
      return count > 0;
    } catch (const std::ios_base::failure&) {
      refuse_packed(name);
    }
  };
}

// Boost writes to a string, since it would swallow the error of a failed write to a file.
struct Packer::Stream {
  void pass_on() {
    take_packed(packed);
    packed.clear();
  }

  std::function<void(std::string_view)> take_packed;
  std::string packed;
  io::filtering_ostreambuf filters;
};

Packer::Packer(Compression compression, std::function<void(std::string_view)> take_packed)
    : stream_(std::make_unique<Stream>()) {
  stream_->take_packed = std::move(take_packed);
  io::filtering_ostreambuf& filters = stream_->filters;
  if (compression == Compression::gzip) filters.push(io::gzip_compressor());
  if (compression == Compression::xz) filters.push(io::lzma_compressor());
  if (compression == Compression::bzip2) filters.push(io::bzip2_compressor());
  if (compression == Compression::zstd) filters.push(io::zstd_compressor());
  filters.push(io::back_inserter(stream_->packed));
}

Packer::~Packer() = default;

void Packer::write(std::string_view bytes) {
  stream_->filters.sputn(bytes.data(), std::ssize(bytes));
  stream_->pass_on();
}

void Packer::finish() {
  stream_->filters.pop();
  stream_->pass_on();
}

}  // namespace puzzlesat
