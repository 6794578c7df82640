#include "system/decoding.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <array>
#include <utility>

#include "base/error.hpp"

namespace puzzlesat {
namespace {

void require_success(UErrorCode status) {
  if (U_FAILURE(status) != 0) fail("cannot decode the text: {}", u_errorName(status));
}

// Only full-width forms are normalised. All of NFKC would also turn ² and ½ into digits.
char32_t at_normal_width(char32_t c) {
  if (u_getIntPropertyValue(c, UCHAR_DECOMPOSITION_TYPE) != U_DT_WIDE) return c;
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* const normaliser = icu::Normalizer2::getNFKCInstance(status);
  require_success(status);
  icu::UnicodeString narrow;
  normaliser->getRawDecomposition(c, narrow);
  return narrow.char32At(0);
}

// No early exit, so that the compiler can use vector instructions.
bool is_plain_ascii(std::string_view text) {
  unsigned char odd = 0;
  for (const char byte : text)
    odd |= static_cast<signed char>(byte) < ' ' && byte != '\n' && byte != '\t';
  return odd == 0;
}

// The length of the whole lines in `text`, looking no further back than `from`. A \r near the end
// does not count, as the rest of its line ending may be in the next read.
std::size_t whole_lines(std::string_view text, std::size_t from) {
  const std::string_view fresh = text.substr(from);
  if (contains(fresh, '\n')) return from + fresh.rfind('\n') + 1;
  if (fresh.size() < 3 || !contains(fresh.substr(0, fresh.size() - 2), '\r')) return 0;
  return from + fresh.rfind('\r', fresh.size() - 3) + 1;
}

class Decoder {
 public:
  static constexpr std::size_t longest_byte_order_mark = 4;

  explicit Decoder(std::string_view first_bytes) {
    UErrorCode status = U_ZERO_ERROR;
    const char* const marked = ucnv_detectUnicodeSignature(
        first_bytes.data(), static_cast<int>(first_bytes.size()), nullptr, &status);
    source_.adoptInstead(ucnv_open(marked != nullptr ? marked : "UTF-8", &status));
    target_.adoptInstead(ucnv_open("UTF-8", &status));
    require_success(status);
  }

  // A character may be split between two calls.
  void append(std::string& out, std::string_view bytes, bool is_last) {
    const char* next = bytes.data();
    std::array<char, 1 << 16> buffer;
    UErrorCode status = U_ZERO_ERROR;
    do {
      status = U_ZERO_ERROR;
      char* written = buffer.data();
      ucnv_convertEx(target_.getAlias(), source_.getAlias(), &written, buffer.end(), &next,
                     bytes.data() + bytes.size(), pivot_.data(), &pivot_read_, &pivot_written_,
                     pivot_.end(), /*reset=*/0, static_cast<UBool>(is_last), &status);
      out.append(buffer.data(), written);
    } while (status == U_BUFFER_OVERFLOW_ERROR);
    require_success(status);
  }

 private:
  icu::LocalUConverterPointer source_;
  icu::LocalUConverterPointer target_;
  // ICU converts by way of UTF-16, and keeps a split character here.
  std::array<UChar, 1024> pivot_{};
  UChar* pivot_read_ = pivot_.data();
  UChar* pivot_written_ = pivot_.data();
};

class LineDecoder {
 public:
  LineDecoder(std::string name, ByteSource source, std::int64_t most_bytes)
      : name_(std::move(name)), source_(std::move(source)), most_bytes_(most_bytes) {}

  // As a LineSource.
  std::string next(std::int64_t line) {
    while (!at_end_) {
      const std::size_t old_size = partial_.size();
      decode_next_piece();
      require_text(old_size, line);
      const std::size_t length = at_end_ ? partial_.size() : whole_lines(partial_, old_size);
      if (length == 0) continue;
      std::string lines = std::exchange(partial_, partial_.substr(length));
      lines.resize(length);
      if (!is_plain_ascii(lines)) lines = plain_text(lines, fold_by_icu);
      if (!lines.ends_with('\n')) lines += '\n';
      return lines;
    }
    return "";
  }

 private:
  void decode_next_piece() {
    at_end_ = !source_(bytes_);
    if (!decoder_ && bytes_.size() < Decoder::longest_byte_order_mark && !at_end_) return;
    bytes_read_ += std::ssize(bytes_);
    if (bytes_read_ > most_bytes_) fail("{}: the input is larger than the limit of 1 GiB", name_);
    if (!decoder_) decoder_.emplace(bytes_);
    decoder_->append(partial_, bytes_, at_end_);
    bytes_.clear();
  }

  void require_text(std::size_t from, std::int64_t line) const {
    if (partial_.find('\0', from) != std::string::npos) require_no_zero_byte(partial_, name_, line);
    Text::require_room(partial_.size(), name_, line);
  }

  std::string name_;
  ByteSource source_;
  std::int64_t most_bytes_;
  std::int64_t bytes_read_ = 0;
  bool at_end_ = false;
  std::optional<Decoder> decoder_;
  std::string bytes_;    // Read, and not yet decoded.
  std::string partial_;  // Decoded, and not yet a whole line.
};

}  // namespace

char32_t fold_by_icu(char32_t character) {
  const auto code = static_cast<UChar32>(character);
  if (u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0) return 0;
  return u_charType(code) == U_SPACE_SEPARATOR ? ' ' : at_normal_width(character);
}

std::string decoded(std::string_view bytes) {
  std::string text;
  Decoder(bytes).append(text, bytes, /*is_last=*/true);
  return text;
}

LineSource plain_lines(const std::string& name, ByteSource source, std::int64_t most_bytes) {
  const auto decoder = std::make_shared<LineDecoder>(name, std::move(source), most_bytes);
  return [decoder](std::int64_t line) { return decoder->next(line); };
}

std::unique_ptr<Text> text_of(const std::string& name, std::string bytes) {
  return std::make_unique<Text>(name, plain_lines(name, bytes_of(std::move(bytes)), any_size));
}

}  // namespace puzzlesat
