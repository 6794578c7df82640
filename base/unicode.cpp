#include "base/unicode.hpp"

#include <boost/nowide/utf/convert.hpp>

namespace puzzlesat {

std::u32string characters_of(std::string_view text) {
  return boost::nowide::utf::convert_string<char32_t>(text.data(), text.data() + text.size());
}

std::string to_utf8(std::u32string_view characters) {
  return boost::nowide::utf::convert_string<char>(characters.data(),
                                                  characters.data() + characters.size());
}

}  // namespace puzzlesat
