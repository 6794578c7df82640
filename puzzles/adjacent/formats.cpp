// Adjacent's two notations are Futoshiki's, with bars in the places of signs.
#include "puzzles/adjacent/formats.hpp"

#include <algorithm>

#include "puzzles/futoshiki/grid_picture.hpp"
#include "puzzles/futoshiki/unequal_id.hpp"
#include "puzzles/grid/table.hpp"

namespace puzzlesat::adjacent {
namespace {

using futoshiki::Mode;

std::shared_ptr<const Puzzle> with_bars_for_signs(const grid::Model& model) {
  std::set<Bar> bars;
  for (const auto [one, other] : model.signs)
    bars.emplace(std::min(one, other), std::max(one, other));
  return std::make_shared<Adjacent>(model, std::move(bars));
}

Fit fit_id(Lines lines) { return fit_unequal_id(lines, Mode::adjacent); }

// Both cells of a bar have its letter.
std::shared_ptr<const Puzzle> read_id(Reading& reading) {
  const Line line = Lines(reading.lines).expect("a game ID");
  if (fit_unequal_id(reading.lines, Mode::unequal) == Fit::sure)
    line.fail("this game is not in Adjacent mode, which has an 'a' after the size");
  const grid::Model model = futoshiki::read_unequal_id(reading.lines);
  const std::vector<grid::Sign> letters = sorted_signs(model);
  for (const auto [other, cell] : letters)
    if (!std::ranges::binary_search(letters, grid::Sign{cell, other}))
      line.fail("{} has a bar towards {}, which has none back", model.cell_name(cell),
                model.cell_name(other));
  return with_bars_for_signs(model);
}

void write_id(std::string& out, const Adjacent& puzzle) {
  grid::Model lettered = puzzle;
  for (const auto& [first, second] : puzzle.bars())
    lettered.signs.insert(lettered.signs.end(), {{first, second}, {second, first}});
  write_unequal_id(out, lettered, Mode::adjacent);
}

bool is_picture_line(std::string_view text) {
  const bool is_cells = text.find_first_not_of("0123456789._| \t") == std::string_view::npos;
  return is_cells || (text.find_first_not_of("- \t") == std::string_view::npos &&
                      text.find("---") == std::string_view::npos);
}

// The lines of the picture, with a sign for each bar.
futoshiki::Picture take_picture(Lines& lines, int most_rows, int tab_width) {
  futoshiki::Picture picture;
  int rows = 0;
  for (Lines ahead = lines; const auto line = ahead.next_content(); lines = ahead) {
    if (rows == most_rows || !is_picture_line(line->text)) break;
    if (picture.size() > 2 * grid::max_order || line->text.size() > 4000)
      line->fail("the grid is larger than the largest order, {}", grid::max_order);
    std::string text = replaced(expand_tabs(line->text, tab_width), "--", " -");
    if (!contains(text, '-')) ++rows;
    std::ranges::replace(text, '|', '<');
    std::ranges::replace(text, '-', '^');
    picture.push_back({*line, std::move(text)});
  }
  return picture;
}

std::shared_ptr<const Puzzle> read_picture(Reading& reading) {
  const Lines start = reading.lines;
  const Line first = start.peek_content().value_or(start.here());
  return read_at_any_tab_width(first, [&](int tab_width) {
    reading.lines = start;
    const futoshiki::Picture picture =
        take_picture(reading.lines, reading.answer_size > 0 ? reading.answer_size : -1, tab_width);
    const auto next = reading.lines.peek_content();
    if (picture.empty() || (next && reading.answer_size == 0 && !is_wrapping(next->content()) &&
                            !reading.starts_surely(reading.lines)))
      next.value_or(first).fail("a picture of Adjacent has values, dots, and | or - for a bar");
    const grid::Model model = futoshiki::read_marked_grid(picture, /*aligned=*/false);
    const auto has = [&](std::string_view mark) {
      return std::ranges::any_of(picture, [&](const auto& line) {
        return (' ' + line.text).find(mark) != std::string::npos;
      });
    };
    if (has(".") && (has(" 0") || has("<0")))
      first.fail("with both dots and zeros, the values may count from 0; write them from 1");
    return with_bars_for_signs(model);
  });
}

// A row of a Markdown table starts with its |, and a bar never does.
Fit fit_picture(Lines lines) {
  const auto first = lines.peek_content();
  if (!first || !futoshiki::is_cell_mark(first->content()[0]) || !is_picture_line(first->text))
    return Fit::no;
  // Whole rows of dashes are a Sudoku's rules.
  Lines ahead = lines;
  if (const auto table = grid::take_table(ahead); table && !table->fault) return Fit::no;
  const auto has_bar = [](const auto& line) {
    return line.text.find_first_of("<^") != std::string::npos;
  };
  futoshiki::Picture picture;
  try {
    picture = take_picture(lines, -1, 8);
    if (std::ranges::none_of(picture, has_bar)) return Fit::no;
    if (lines.peek_content().value_or(Line()).text.find("---") != std::string_view::npos)
      return Fit::no;  // A Sudoku's rule.
    futoshiki::read_marked_grid(picture, /*aligned=*/false);
    return Fit::sure;
  } catch (const InputError&) {
    return picture.empty() ? Fit::no : Fit::likely;
  }
}

void write_picture(std::string& out, const Adjacent& puzzle) {
  const std::string none(puzzle.cell_count(), ' ');
  futoshiki::SignLayout marks{none, none};
  for (const auto& [first, second] : puzzle.bars()) {
    if (second == first + puzzle.order)
      marks.below[first] = '-';
    else
      marks.right[first] = '|';
  }
  out += picture_text(puzzle, marks);
}

}  // namespace

const FormatOf<Adjacent> unequal_format{{.name = "unequal",
                                         .kind = "adjacent",
                                         .fit = fit_id,
                                         .read = read_id,
                                         .is_one_line = true,
                                         .is_variant = true,
                                         .is_argument = fits_as_argument<fit_id>},
                                        write_id};

const FormatOf<Adjacent> grid_format{{.name = "grid",
                                      .kind = "adjacent",
                                      .fit = fit_picture,
                                      .read = read_picture,
                                      .needs_header = true,
                                      .is_variant = true,
                                      .from_fields = from_fields},
                                     write_picture};

}  // namespace puzzlesat::adjacent
