#include "puzzles/futoshiki/futoshiki.hpp"

#include "puzzles/futoshiki/formats.hpp"

namespace puzzlesat::futoshiki {

std::shared_ptr<const Puzzle> from_fields(const Fields& fields) {
  fields.allow_only({"givens", "less"});
  return std::make_shared<Futoshiki>(grid::model_in(fields));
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
