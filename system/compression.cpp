#include "system/compression.hpp"

#include <bzlib.h>
#include <lzma.h>
#include <zlib.h>
#include <zstd.h>

#include <boost/iostreams/device/back_inserter.hpp>
#include <boost/iostreams/filter/bzip2.hpp>
#include <boost/iostreams/filter/gzip.hpp>
#include <boost/iostreams/filter/lzma.hpp>
#include <boost/iostreams/filter/zstd.hpp>
#include <boost/iostreams/filtering_streambuf.hpp>
#include <span>

#include "base/error.hpp"

namespace puzzlesat {
namespace {

namespace io = boost::iostreams;

enum class Decoded { some, all, damaged };

// One library's call for one member of a file. It shortens both spans by what it has used.
// Boost's filters are of no use here: they refuse padding, and take a cut zstd stream for a whole.
using Decompressor = std::function<Decoded(std::span<char>& input, std::span<char>& output)>;

// The streams of zlib, libbz2 and liblzma have the same four fields. `call` returns `ok` as long as
// there is more, and `end` at the end of the member.
template <class Stream, class Call>
Decompressor decompressor_of(const std::shared_ptr<Stream>& stream, Call call, int ok, int end) {
  return [=](std::span<char>& input, std::span<char>& output) {
    stream->next_in = reinterpret_cast<decltype(stream->next_in)>(input.data());
    stream->avail_in = input.size();
    stream->next_out = reinterpret_cast<decltype(stream->next_out)>(output.data());
    stream->avail_out = output.size();
    const int status = call(stream.get());
    input = input.last(stream->avail_in);
    output = output.last(stream->avail_out);
    if (status == end) return Decoded::all;
    return status == ok ? Decoded::some : Decoded::damaged;
  };
}

template <class Stream, class End>
std::shared_ptr<Stream> new_stream(End end) {
  return {new Stream{}, [end](Stream* stream) {
            end(stream);
            delete stream;
          }};
}

Decompressor gzip_decompressor() {
  constexpr int with_gzip_header = 16;
  const auto stream = new_stream<z_stream>(inflateEnd);
  if (inflateInit2(stream.get(), MAX_WBITS + with_gzip_header) != Z_OK) throw std::bad_alloc();
  const auto call = [](z_stream* own) { return inflate(own, Z_NO_FLUSH); };
  return decompressor_of(stream, call, Z_OK, Z_STREAM_END);
}

Decompressor bzip2_decompressor() {
  const auto stream = new_stream<bz_stream>(BZ2_bzDecompressEnd);
  if (BZ2_bzDecompressInit(stream.get(), 0, 0) != BZ_OK) throw std::bad_alloc();
  return decompressor_of(stream, BZ2_bzDecompress, BZ_OK, BZ_STREAM_END);
}

// It takes both .xz and the older .lzma.
Decompressor xz_decompressor() {
  const auto stream = new_stream<lzma_stream>(lzma_end);
  if (lzma_auto_decoder(stream.get(), UINT64_MAX, 0) != LZMA_OK) throw std::bad_alloc();
  const auto call = [](lzma_stream* own) { return lzma_code(own, LZMA_RUN); };
  return decompressor_of(stream, call, LZMA_OK, LZMA_STREAM_END);
}

Decompressor zstd_decompressor() {
  const std::shared_ptr<ZSTD_DCtx> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
  if (!context) throw std::bad_alloc();
  // By default the library refuses the large windows of zstd --long.
  ZSTD_DCtx_setParameter(context.get(), ZSTD_d_windowLogMax,
                         ZSTD_dParam_getBounds(ZSTD_d_windowLogMax).upperBound);
  return [context](std::span<char>& input, std::span<char>& output) {
    ZSTD_inBuffer from{input.data(), input.size(), 0};
    ZSTD_outBuffer to{output.data(), output.size(), 0};
    const std::size_t awaited = ZSTD_decompressStream(context.get(), &to, &from);
    input = input.subspan(from.pos);
    output = output.subspan(to.pos);
    return awaited == 0                 ? Decoded::all
           : ZSTD_isError(awaited) == 0 ? Decoded::some
                                        : Decoded::damaged;
  };
}

Decompressor decompressor_for(Compression compression) {
  if (compression == Compression::gzip) return gzip_decompressor();
  if (compression == Compression::bzip2) return bzip2_decompressor();
  return compression == Compression::xz ? xz_decompressor() : zstd_decompressor();
}

// A file is one or more members, and zeros may pad each of them.
class Unpacker {
 public:
  Unpacker(Compression compression, ByteSource packed, std::string name)
      : compression_(compression), packed_(std::move(packed)), name_(std::move(name)) {}

  bool operator()(std::string& out) {
    constexpr std::size_t piece_bytes = 1 << 16;
    std::string bytes(piece_bytes, '\0');
    std::span<char> room = bytes;
    while (!room.empty() && has_member()) decompress_into(room);
    out.append(bytes, 0, piece_bytes - room.size());
    return room.size() < piece_bytes;
  }

 private:
  bool has_input() {
    while (taken_ >= piece_.size()) {
      piece_.clear();
      taken_ = 0;
      if (!packed_(piece_)) return false;
    }
    return true;
  }

  bool has_member() {
    while (!member_ && has_input()) {
      taken_ = piece_.find_first_not_of('\0', taken_);
      if (taken_ != std::string::npos) member_ = decompressor_for(compression_);
    }
    return static_cast<bool>(member_);
  }

  void decompress_into(std::span<char>& room) {
    constexpr std::size_t most_input = 1 << 20;  // zlib counts in 32 bits.
    const bool is_at_end = !has_input();
    const std::size_t offered = std::min(piece_.size() - taken_, most_input);
    const std::size_t room_before = room.size();
    std::span<char> input(piece_.data() + taken_, offered);
    const Decoded decoded = member_(input, room);
    taken_ += offered - input.size();
    const bool is_cut_off = decoded == Decoded::some && is_at_end && room.size() == room_before;
    if (decoded == Decoded::damaged || is_cut_off)
      fail("cannot unpack {}: it is damaged or cut off", name_);
    if (decoded == Decoded::all) member_ = nullptr;
  }

  Compression compression_;
  ByteSource packed_;
  std::string name_;
  Decompressor member_;  // Empty between members.
  std::string piece_;
  std::size_t taken_ = 0;
};

}  // namespace

std::optional<Compression> compression_in(std::string_view start) {
  using namespace std::string_view_literals;
  if (start.starts_with('\x1F')) return Compression::gzip;
  if (start.starts_with('\xFD') || start.starts_with("]\0\0"sv)) return Compression::xz;
  if (start.starts_with("BZh")) return Compression::bzip2;
  if (start.starts_with("(\xB5")) return Compression::zstd;
  // pzstd starts with a skippable frame, whose first byte varies.
  if (start.find("*M\x18") == 1) return Compression::zstd;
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
  return Unpacker(compression, std::move(packed), std::move(name));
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
