#include "puzzles/reader.hpp"

#include "base/escape.hpp"

namespace puzzlesat {

InstanceReader::InstanceReader(Lines lines, Formats formats, NoteSink on_note, const Format* only)
    : reading_{lines, std::move(on_note), formats}, only_(only) {}

std::optional<Instance> InstanceReader::next() {
  reading_.lines.release();
  header_.reset();
  ++index_;
  if (reading_.announced == 0) format_ = find_puzzle();
  if (format_ == nullptr) {
    --index_;
    return std::nullopt;
  }
  const Lines start = reading_.lines;
  reading_.header = header_ ? header_->line.text : "";
  Instance instance{.puzzle = read_puzzle(*format_),
                    .name = current_name(),
                    .has_own_name = header_ && !header_->name.empty(),
                    .has_header = header_.has_value(),
                    .format = format_};
  if (format_->needs_header) instance.labels = labels_from(start);
  return instance;
}

std::string InstanceReader::current_name() const {
  if (header_ && !header_->name.empty()) return header_->name;
  const std::string& file = *reading_.lines.here().file;
  std::string name;
  name.reserve(file.size() + 8);
  name.append(file).push_back('#');
  append_number(name, index_);
  return name;
}

bool InstanceReader::at_end() const {
  if (reading_.announced > 0) return false;
  for (Lines ahead = reading_.lines; const auto line = ahead.next_content();)
    if (!is_wrapping(line->content()) || holds_board_text(line->content()) || as_header(*line))
      return false;
  return true;
}

std::optional<InstanceReader::Header> InstanceReader::as_header(const Line& line) const {
  std::string_view rest = line.content();
  const auto kind = take_kind(rest, reading_.formats);
  if (!kind) return std::nullopt;
  return Header{*kind, printable(trim(rest, is_separator).substr(0, 1000)), line};
}

// Moves past headers and wrapping, up to the lines of the next puzzle.
const Format* InstanceReader::find_puzzle() {
  while (true) {
    Lines after = reading_.lines;
    const auto line = after.next_content();
    auto header = line ? as_header(*line) : std::nullopt;
    if (header_ && (!line || header)) {
      // "Futoshiki puzzles of the week" is a title; "futoshiki monday" promises a board.
      if (header_->line.content().starts_with(header_->kind) && !contains(header_->name, ' '))
        header_->line.fail("no board follows this header");
      pass_over(header_->line);
    }
    if (!line) return nullptr;
    if (header) {
      header_ = std::move(header);
    } else if (const Format* format = best_format(Fit::sure)) {
      if (!header_ && only_ == nullptr && !format->is_one_line) note_other_reading(*format, *line);
      return format;
    } else if (is_wrapping(line->content())) {
      if (holds_board_text(line->content()) || line->content().starts_with("p cnf ")) refuse(*line);
      pass_over(*line);
    } else if (const Format* likely = only_ != nullptr ? only_ : best_format(Fit::likely)) {
      return likely;
    } else {
      refuse(*line);
    }
    reading_.lines = after;
  }
}

void InstanceReader::note_other_reading(const Format& chosen, const Line& first) const {
  for (const Format* other : reading_.formats)
    if (other->kind != chosen.kind && !other->needs_header &&
        other->fit(reading_.lines) == Fit::sure)
      reading_.note(first,
                    fmt::format("read as {}; if it is meant as {}, put a line '{}' before it",
                                chosen.kind, other->name, other->kind));
}

void InstanceReader::refuse(const Line& line) {
  skip_bad_puzzle();
  const std::string_view content = line.content();
  if (content.starts_with("p cnf "))
    line.fail("this is a DIMACS formula and no puzzle; 'check' and 'reduce' take those");
  line.fail(
      fmt::runtime(is_wrapping(content) ? "{} mixes words with what looks like a board; a name "
                                          "goes on a line of its own, after the kind of puzzle"
                                        : "{} does not start a puzzle in any known format (if it "
                                          "is a title, put # before it)"),
      excerpt(content));
}

const Format* InstanceReader::best_format(Fit least) const {
  // Bare numbers can fit several formats, and then the one before is the best guess.
  if (!header_ && format_ != nullptr && !format_->needs_header &&
      format_->fit(reading_.lines) == Fit::sure)
    return format_;
  const Format* own_format = nullptr;
  for (const Format* format : reading_.formats) {
    if (only_ != nullptr ? format != only_ : header_ && header_->kind != format->kind) continue;
    if (format->fit(reading_.lines) >= least) return format;
    if (header_ && format->needs_header) own_format = format;
  }
  return least == Fit::likely ? own_format : nullptr;
}

std::shared_ptr<const Puzzle> InstanceReader::read_puzzle(const Format& format) {
  const std::int64_t start = reading_.lines.lines_taken();
  try {
    return format.read(reading_);
  } catch (const InputError&) {
    if (reading_.lines.lines_taken() == start) skip_bad_puzzle();
    throw;
  }
}

// A puzzle whose end is not known is taken to run up to the next header, title or one-line puzzle.
void InstanceReader::skip_bad_puzzle() {
  reading_.announced = 0;
  reading_.lines.next_content();
  const auto starts_here = [&](const Format* format) {
    return format->is_one_line && format->fit(reading_.lines) == Fit::sure;
  };
  for (Lines after = reading_.lines; const auto line = after.next_content();
       reading_.lines = after) {
    const std::string_view content = line->content();
    if (is_wrapping(content) && !content.ends_with(':')) break;
    if (content.size() > 4 &&
        std::any_of(reading_.formats.begin(), reading_.formats.end(), starts_here))
      break;
  }
}

void InstanceReader::pass_over(const Line& line) {
  constexpr int most_notes = 10;
  if (++lines_passed_over_ <= most_notes)
    reading_.note(
        line, fmt::format(
                  "passed over {}, which is not part of a puzzle{}", excerpt(line.content()),
                  lines_passed_over_ == most_notes ? " (further such lines are not listed)" : ""));
}

std::vector<std::string> InstanceReader::labels_from(Lines start) const {
  constexpr std::string_view prefix = "# label ";
  std::vector<std::string> labels;
  while (start.lines_taken() < reading_.lines.lines_taken()) {
    const auto line = start.next();
    if (line && line->content().starts_with(prefix))
      labels.emplace_back(line->content().substr(prefix.size()));
  }
  return labels;
}

Instance read_instance(const std::string& name, const std::string& text, Formats formats) {
  Text source(name, text);
  auto instance = InstanceReader(Lines(source), formats).next();
  if (!instance) fail("{}: there is no puzzle in it", name);
  return std::move(*instance);
}

}  // namespace puzzlesat
