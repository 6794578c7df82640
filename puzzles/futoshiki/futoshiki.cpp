#include "puzzles/futoshiki/futoshiki.hpp"

#include <charconv>

#include "puzzles/futoshiki/formats.hpp"
#include "puzzles/reader.hpp"

namespace puzzlesat::futoshiki {

std::string Futoshiki::cell_name(int cell) const {
  return fmt::format("row {}, column {}", cell / order + 1, cell % order + 1);
}

// The answer is the puzzle again, with every cell given.
void Futoshiki::append_text(std::string& out, const Solution& solution,
                            const Presentation& how) const {
  Futoshiki filled = *this;
  filled.givens = solution;
  const bool has_notation = how.format != nullptr && how.format->kind == kind();
  const Format& format = has_notation ? *how.format : fits_grid(*this) ? grid_format : pairs_format;
  if (how.titled) out += header_line(kind(), how.name);
  if (format.starts_with_count) out += "1\n";
  filled.write(out, format);
}

void Futoshiki::write_json(JsonWriter& json, const Solution& solution) const {
  json.list([&] {
    for (int row = 0; row < order; ++row)
      json.values(std::span(solution).subspan(row * order, order));
  });
}

Solution Futoshiki::read_solution(Lines& lines) const {
  static const std::vector<const Format*> formats(all_formats.begin(), all_formats.end());
  const auto first = lines.peek_content();
  if (!first ||
      (is_wrapping(first->content()) && !Reading{lines, {}, formats}.starts_surely(lines)))
    return {};
  InstanceReader reader(lines, formats);
  reader.expect_answers(order);
  try {
    const auto answer = reader.next();
    lines = reader.position();
    if (!answer) lines.here().fail("the file ends where a filled grid should come");
    return answer->puzzle->as_filled_in();
  } catch (const ValueTooLarge& error) {
    lines = reader.position();
    throw WrongAnswer(error.what());
  }
}

void Futoshiki::write(std::string& out, const Format& format) const {
  write_in(format, all_formats, *this, out);
}

std::string Futoshiki::to_text() const {
  const bool as_grid = fits_grid(*this);
  std::string text = as_grid ? "futoshiki\n" : "futoshiki\n1\n";
  (as_grid ? grid_format : pairs_format).write(text, *this);
  return text;
}

}  // namespace puzzlesat::futoshiki
