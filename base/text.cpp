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

void Line::refuse(std::string_view cause) const {
  if (has_undecoded_byte())
    cause = "this line has a byte that is not UTF-8; save the file as UTF-8";
  throw InputError(*file, number, cause);
}

int Line::integer(std::string_view field, std::string_view what, int least, int most) const {
  const auto value = to_integer(field);
  if (!value || *value < least || *value > most)
    fail("{} must be a whole number from {} to {}, not {}", what, least, most, excerpt(field));
  return static_cast<int>(*value);
}

Text::Text(std::string name, ByteSource source, std::int64_t most_bytes)
    : name_(std::move(name)), source_(std::move(source)), most_bytes_(most_bytes) {}

Text::Text(std::string name, std::string content)
    : Text(std::move(name), bytes_of(std::move(content)), any_size) {}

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

void Text::decode_next_piece() {
  at_end_ = !source_(bytes_);
  if (!decoder_ && bytes_.size() < Decoder::longest_byte_order_mark && !at_end_) return;
  bytes_read_ += std::ssize(bytes_);
  if (bytes_read_ > most_bytes_) fail("{}: the input is larger than the limit of 1 GiB", name_);
  if (!decoder_) decoder_.emplace(bytes_);
  decoder_->append(partial_, bytes_, at_end_);
  bytes_.clear();
}

void Text::read_chunk(std::int64_t line) {
  const std::size_t old_size = partial_.size();
  decode_next_piece();
  if (const std::size_t zero = partial_.find('\0', old_size); zero != std::string::npos)
    throw InputError(
        name_, line + std::count(partial_.begin(), partial_.begin() + zero, '\n'),
        "this is not a text file (it holds a zero byte); if it is text, save the file as UTF-8");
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
