#include "base/unicode.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <array>

#include "base/error.hpp"

namespace puzzlesat {
namespace {

void require_success(UErrorCode status) {
  if (U_FAILURE(status) != 0) fail("cannot decode the text: {}", u_errorName(status));
}

icu::UnicodeString from_utf8(std::string_view text) {
  return icu::UnicodeString::fromUTF8({text.data(), static_cast<int>(text.size())});
}

bool is_among(char32_t c, std::u32string_view set) {
  return set.find(c) != std::u32string_view::npos;
}

// Zero-width characters, direction marks, byte-order marks, form feed and DOS's end of file.
bool is_invisible(char32_t c) {
  return u_hasBinaryProperty(c, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0 || is_among(c, U"\f\x1A");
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

char32_t ascii_twin(char32_t c) {
  if (is_among(c, U"∧⋀˄Λ")) return '^';
  if (is_among(c, U"∨⋁˅")) return 'v';
  if (is_among(c, U"‐‑‒–—−─")) return '-';
  if (is_among(c, U"“”„")) return '"';
  if (is_among(c, U"‘’")) return '\'';
  if (is_among(c, U"‹⟨〈˂")) return '<';
  if (is_among(c, U"›⟩〉˃")) return '>';
  if (is_among(c, U"·⋅□☐▢◻")) return '.';
  return c == U'│' ? '|' : at_normal_width(c);
}

// Removes the rest of a line ending that began with \r. A file converted twice has \r\r\n.
void finish_line_ending(std::u32string_view& text) {
  if (text.starts_with(U"\r\n"))
    text.remove_prefix(2);
  else if (text.starts_with('\n'))
    text.remove_prefix(1);
}

// Removes the rest of a colour code, ESC [ 1 ; 31 m, in text that was copied from a terminal.
void skip_colour_code(std::u32string_view& text) {
  const std::size_t end = text.find_first_not_of(U"0123456789;", 1);
  if (end != std::u32string_view::npos && text[end] == 'm') text.remove_prefix(end + 1);
}

}  // namespace

// ICU converts by way of UTF-16, and keeps a split character in the pivot buffer.
struct Decoder::Converters {
  icu::LocalUConverterPointer source;
  icu::LocalUConverterPointer target;
  std::array<UChar, 1024> pivot{};
  UChar* pivot_read = pivot.data();
  UChar* pivot_written = pivot.data();
};

Decoder::Decoder(std::string_view first_bytes) : converters_(std::make_unique<Converters>()) {
  UErrorCode status = U_ZERO_ERROR;
  const char* const marked = ucnv_detectUnicodeSignature(
      first_bytes.data(), static_cast<int>(first_bytes.size()), nullptr, &status);
  converters_->source.adoptInstead(ucnv_open(marked != nullptr ? marked : "UTF-8", &status));
  converters_->target.adoptInstead(ucnv_open("UTF-8", &status));
  require_success(status);
}

Decoder::~Decoder() = default;

void Decoder::append(std::string& out, std::string_view bytes, bool is_last) {
  auto& [source, target, pivot, pivot_read, pivot_written] = *converters_;
  const char* next = bytes.data();
  std::array<char, 1 << 16> buffer;
  UErrorCode status = U_ZERO_ERROR;
  do {
    status = U_ZERO_ERROR;
    char* written = buffer.data();
    ucnv_convertEx(target.getAlias(), source.getAlias(), &written, buffer.end(), &next,
                   bytes.data() + bytes.size(), pivot.data(), &pivot_read, &pivot_written,
                   pivot.end(), /*reset=*/0, static_cast<UBool>(is_last), &status);
    out.append(buffer.data(), written);
  } while (status == U_BUFFER_OVERFLOW_ERROR);
  require_success(status);
}

std::u32string characters_of(std::string_view text) {
  std::u32string characters(text.size(), 0);
  UErrorCode status = U_ZERO_ERROR;
  const int count = from_utf8(text).toUTF32(reinterpret_cast<UChar32*>(characters.data()),
                                            static_cast<int>(characters.size()), status);
  characters.resize(count);
  return characters;
}

std::string to_utf8(std::u32string_view characters) {
  std::string text;
  icu::UnicodeString::fromUTF32(reinterpret_cast<const UChar32*>(characters.data()),
                                static_cast<int>(characters.size()))
      .toUTF8String(text);
  return text;
}

int character_count(std::string_view text) { return from_utf8(text).countChar32(); }

std::string plain_text(std::string_view text) {
  const std::u32string characters = characters_of(text);
  std::u32string out;
  out.reserve(characters.size());
  bool in_comment = false;
  for (std::u32string_view rest = characters; !rest.empty();) {
    const char32_t c = rest.front();
    rest.remove_prefix(1);
    if (c >= ' ' && c < 0x80) {
      in_comment = in_comment || c == '#';
      out += c;
    } else if (is_among(c, U"\n\r\v\x85\u2028\u2029")) {
      if (c == '\r') finish_line_ending(rest);
      in_comment = false;
      out += '\n';
    } else if (c == '\033' && rest.starts_with('[')) {
      skip_colour_code(rest);
    } else if (u_charType(c) == U_SPACE_SEPARATOR) {
      out += ' ';
    } else if (c == U'…' && !in_comment) {
      out += U"...";
    } else if (!is_invisible(c)) {
      out += in_comment ? c : ascii_twin(c);
    }
  }
  return to_utf8(out);
}

}  // namespace puzzlesat
