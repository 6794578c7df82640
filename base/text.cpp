#include "base/text.hpp"

namespace puzzlesat {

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

Text::Text(std::string name, std::string content) : name_(std::move(name)), at_end_(true) {
  if (content.empty()) return;
  if (!content.ends_with('\n')) content += '\n';
  chunks_.push_back(std::move(content));
}

void Text::require_room(std::size_t bytes, const std::string& name, std::int64_t line) {
  constexpr std::size_t most_bytes = std::size_t{200} << 20;  // Four for each cell of a board.
  if (bytes > most_bytes)
    throw InputError(name, line, "a line or a puzzle is longer than the limit of 200 MiB");
}

std::string_view Text::chunk(std::size_t index, std::int64_t line) {
  if (index < first_chunk_ + chunks_.size()) return chunks_[index - first_chunk_];
  if (at_end_) return {};
  at_end_ = true;  // If this read fails, nothing after it can be read.
  std::string lines = source_(line);
  if (lines.empty()) return {};
  bytes_held_ += lines.size();
  require_room(bytes_held_, name_, line);
  at_end_ = false;
  return chunks_.emplace_back(std::move(lines));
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
