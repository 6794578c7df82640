#pragma once

#include <array>

#include "puzzles/format.hpp"
#include "puzzles/futoshiki/futoshiki.hpp"

// docs/formats.md describes each format.
namespace puzzlesat::futoshiki {

extern const FormatOf<Futoshiki> unequal_format;
extern const FormatOf<Futoshiki> line_format;
extern const FormatOf<Futoshiki> start_rel_format;
extern const FormatOf<Futoshiki> csv_blocks_format;
extern const FormatOf<Futoshiki> pairs_format;
extern const FormatOf<Futoshiki> blocks_format;
extern const FormatOf<Futoshiki> grid_format;

extern const FormatOf<Futoshiki> unequal_text_format;
extern const FormatOf<Futoshiki> packed_format;
extern const FormatOf<Futoshiki> python_lists_format;
extern const FormatOf<Futoshiki> pls_format;
extern const FormatOf<Futoshiki> col_format;
extern const FormatOf<Futoshiki> fut_format;
extern const FormatOf<Futoshiki> counted_format;
extern const FormatOf<Futoshiki> sign_list_format;

// In the order in which they are tried.
inline constexpr std::array all_formats{
    &unequal_format, &line_format,      &packed_format,    &python_lists_format, &pls_format,
    &col_format,     &start_rel_format, &fut_format,       &counted_format,      &csv_blocks_format,
    &pairs_format,   &blocks_format,    &sign_list_format, &unequal_text_format, &grid_format};

std::shared_ptr<const Puzzle> from_fields(const Fields& fields);

constexpr bool is_blank_mark(char c) { return c == '.' || c == '_' || to_lower(c) == 'x'; }

int read_order(const Line& line, std::string_view field);

// A number from 0 to the order, or a mark for a blank.
int read_given(const Line& line, std::string_view field, int order);

// Reads `order` rows of `order` values.
void read_givens(Lines& lines, Futoshiki& puzzle);

// spell(cell) gives what is written for a cell.
template <class Cells, class Spell = std::identity>
void write_rows(std::string& out, const Cells& cells, int width, char separator, Spell spell = {}) {
  for (int at = 0; at < std::ssize(cells); ++at)
    out.append(fmt::to_string(spell(cells[at])))
        .push_back((at + 1) % width == 0 ? '\n' : separator);
}

// Whether the next line is one whole number, and which.
std::optional<std::int64_t> take_lone_number(Lines& lines);

// Adds `first` < `second` for '<' and '^', and the reverse for '>', 'v' and 'V'. False for any
// other character.
bool add_sign(Futoshiki& puzzle, char sign, int first, int second);

// Refuses a sign between a cell and itself.
void add_pair(Futoshiki& puzzle, const Line& line, int smaller, int greater);

// The cell that two fields name by its row and column, counted from 1.
int read_cell(const Line& line, std::string_view row, std::string_view column, int order);

// For each cell, '<', '>' or ' ' towards the next cell to its right and the one below it.
struct SignLayout {
  std::string right;
  std::string below;
};

// Whether every sign stands between neighbours, with no two in one place.
bool fits_grid(const grid::Model& puzzle);

// Refuses, in the name of `format`, a puzzle that does not fit a grid.
SignLayout lay_out_signs(const grid::Model& puzzle, std::string_view format);
// The cells as in the grid format, with these marks between them.
std::string picture_text(const grid::Model& puzzle, const SignLayout& marks);

}  // namespace puzzlesat::futoshiki
