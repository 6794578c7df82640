#include "base/text.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace puzzlesat {
namespace {

// Room for the largest board, at four characters a cell.
constexpr std::size_t most_bytes_held = std::size_t{200} << 20;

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

}  // namespace

int Line::integer(std::string_view field, std::string_view what, int least, int most) const {
  const auto value = to_integer(field);
  if (!value || *value < least || *value > most)
    fail("{} must be a whole number from {} to {}, not {}", what, least, most, excerpt(field));
  return static_cast<int>(*value);
}

Text::Text(const std::string& path)
    : name_(path == "-" ? "stdin" : path), file_(open_input(path)) {}

Text::Text(std::string name, std::string content)
    : name_(std::move(name)), content_(std::move(content)) {}

std::string_view Text::chunk(std::size_t index, std::int64_t line) {
  while (index >= first_chunk_ + chunks_.size()) {
    if (at_end_) return {};
    try {
      read_chunk(line);
    } catch (const Error&) {  // Nothing after such an error can be read.
      at_end_ = true;
      throw;
    }
  }
  return chunks_[index - first_chunk_];
}

bool Text::read_bytes() {
  const std::size_t before = bytes_.size();
  if (file_.is_open())
    read_some(file_, bytes_, name_);
  else
    bytes_.append(content_, bytes_read_, 1 << 16);
  bytes_read_ += static_cast<std::int64_t>(bytes_.size() - before);
  if (bytes_read_ > max_input_bytes) fail("{}: the input is larger than the limit of 1 GiB", name_);
  return bytes_.size() > before;
}

void Text::read_chunk(std::int64_t line) {
  at_end_ = !read_bytes();
  if (unit_bytes_ == 0 && bytes_.size() < 4 && !at_end_) return;
  if (unit_bytes_ == 0) detect_encoding();

  const std::size_t old_size = partial_.size();
  decode_bytes();
  if (at_end_ && !bytes_.empty())
    throw InputError(name_, line, "the file ends in the middle of a character");
  if (const std::size_t zero = partial_.find('\0', old_size); zero != std::string::npos)
    throw InputError(name_, line + std::count(partial_.begin(), partial_.begin() + zero, '\n'),
                     "this is not a text file (it holds a zero byte)");
  if (bytes_held_ + partial_.size() > most_bytes_held)
    throw InputError(name_, line, "a line or a puzzle is longer than the limit of 200 MiB");

  const std::size_t length = at_end_ ? partial_.size() : whole_lines(partial_, old_size);
  if (length == 0) return;
  std::string lines = std::exchange(partial_, partial_.substr(length));
  lines.resize(length);
  if (!is_plain_ascii(lines)) lines = plain_text(lines);
  if (!lines.ends_with('\n')) lines += '\n';
  bytes_held_ += lines.size();
  chunks_.push_back(std::move(lines));
}

// By the byte-order mark, or else by the zero bytes that ASCII has in UTF-16.
void Text::detect_encoding() {
  using namespace std::string_view_literals;
  const std::string_view start = std::string_view(bytes_).substr(0, 4);
  const auto zeros_from = [&](int at) {
    return start.size() == 4 && start[at] == 0 && start[at + 2] == 0 && start[1 - at] != 0 &&
           start[3 - at] != 0;
  };
  if (start == "\xFF\xFE\0\0"sv || start == "\0\0\xFE\xFF"sv) {
    unit_bytes_ = 4;
    big_endian_ = start[0] == 0;
  } else {
    big_endian_ = start.starts_with("\xFE\xFF") || zeros_from(0);
    unit_bytes_ = big_endian_ || start.starts_with("\xFF\xFE") || zeros_from(1) ? 2 : 1;
  }
}

void Text::decode_bytes() {
  if (unit_bytes_ == 1) {
    partial_ += bytes_;
    bytes_.clear();
    return;
  }
  std::size_t at = 0;
  const auto unit = [&](std::size_t from) {
    char32_t value = 0;
    for (int i = 0; i < unit_bytes_; ++i)
      value = value << 8 |
              static_cast<unsigned char>(bytes_[from + (big_endian_ ? i : unit_bytes_ - 1 - i)]);
    return value;
  };
  for (; at + unit_bytes_ <= bytes_.size(); at += unit_bytes_) {
    char32_t character = unit(at);
    if (unit_bytes_ == 2 && character >= 0xD800 && character < 0xDC00) {  // A surrogate pair.
      if (at + 4 > bytes_.size()) break;
      at += 2;
      character = 0x10000 + ((character & 0x3FF) << 10 | (unit(at) & 0x3FF));
    }
    append_utf8(partial_, character);
  }
  bytes_.erase(0, at);
}

std::optional<Line> Lines::next_content() {
  while (const auto line = next())
    if (const std::string_view content = line->content(); !content.empty() && content[0] != '#')
      return line;
  return std::nullopt;
}

Line Lines::expect(std::string_view expected) {
  const auto line = next_content();
  if (!line) here().fail("the file ends where {} should come", expected);
  return *line;
}

void Lines::release() {
  while (text_->first_chunk_ + 1 < next_chunk_) {
    text_->bytes_held_ -= text_->chunks_.front().size();
    text_->chunks_.pop_front();
    ++text_->first_chunk_;
  }
}

}  // namespace puzzlesat
