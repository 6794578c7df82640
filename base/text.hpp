#pragma once

#include <cstdint>
#include <cstring>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/bytes.hpp"
#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

// What every reader reads from. It streams: only the lines that a reader still looks at are held in
// memory.
namespace puzzlesat {

struct Line {
  std::string_view text;
  std::int64_t number = 0;
  const std::string* file = nullptr;

  // The text without the spaces, quotes and empty fields around it.
  std::string_view content() const { return trim(text, is_separator); }
  bool is_blank() const { return content().empty(); }
  bool is_comment() const { return content().starts_with('#'); }

  template <class... Args>
  [[noreturn]] void fail(fmt::format_string<Args...> cause, Args&&... args) const {
    refuse(fmt::format(cause, std::forward<Args>(args)...));
  }
  [[noreturn]] void refuse(std::string_view cause) const;

  // Without the text, which Lines::release() frees: for a message that may come much later.
  Line place() const { return {{}, number, file}; }

  bool has_undecoded_byte() const { return text.find(replacement_text) != std::string_view::npos; }

  // `field` as an integer from `least` to `most`; `what` names it in the message otherwise.
  int integer(std::string_view field, std::string_view what, int least, int most) const;
};

// Gives the next run of whole lines, each ended by \n; or nothing at the end. Its argument is the
// number of the first, for messages. See system/decoding.hpp.
using LineSource = std::function<std::string(std::int64_t)>;

class Text {
 public:
  Text(std::string name, LineSource source) : name_(std::move(name)), source_(std::move(source)) {}
  // For text that is plain already, such as the program's own.
  Text(std::string name, std::string content);
  Text(const Text&) = delete;
  Text& operator=(const Text&) = delete;

  const std::string& name() const { return name_; }

  // Throws InputError if that is more text than may be held at once.
  static void require_room(std::size_t bytes, const std::string& name, std::int64_t line);

 private:
  friend class Lines;

  // The chunk of whole lines with that number, read if need be; empty past the end.
  std::string_view chunk(std::size_t index, std::int64_t line);

  std::string name_;
  LineSource source_;
  bool at_end_ = false;
  std::deque<std::string> chunks_;
  std::size_t first_chunk_ = 0;
  std::size_t bytes_held_ = 0;
};

// A position in a Text. Copy it to look ahead.
class Lines {
 public:
  explicit Lines(Text& text) : text_(&text) {}

  std::optional<Line> next() {
    if (rest_.empty()) {
      rest_ = text_->chunk(next_chunk_, number_ + 1);
      if (rest_.empty()) return std::nullopt;
      ++next_chunk_;
    }
    const std::size_t length = rest_.find('\n');
    const Line line{rest_.substr(0, length), ++number_, &text_->name_};
    rest_.remove_prefix(length + 1);
    return line;
  }

  // The next line that is neither blank nor a comment.
  std::optional<Line> next_content();
  std::optional<Line> peek_content() const { return Lines(*this).next_content(); }

  // The same, or an error saying that the file ends where `expected` should come.
  Line expect(std::string_view expected);

  // The last line taken, without its text: a place for a message.
  Line here() const { return {{}, std::max<std::int64_t>(number_, 1), &text_->name_}; }
  std::int64_t lines_taken() const { return number_; }

  // Whether next() is sure not to wait for input.
  bool has_line_at_hand() const { return !rest_.empty(); }

  // Frees the text before the last line taken. Earlier Lines and Line values become invalid.
  void release();

 private:
  Text* text_;
  std::string_view rest_;
  std::size_t next_chunk_ = 0;
  std::int64_t number_ = 0;
};

}  // namespace puzzlesat
