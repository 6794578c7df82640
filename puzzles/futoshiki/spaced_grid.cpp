// A grid whose blanks are spaces. Its edges are invisible where a whole outer row or column is
// blank, so they are worked out from the lengths of the lines or from what is written.
#include <climits>

#include "puzzles/futoshiki/formats.hpp"
#include "puzzles/futoshiki/grid_picture.hpp"

namespace puzzlesat::futoshiki {
namespace {

// The lines and columns of the picture at which the outermost cells stand.
struct Frame {
  int top = INT_MAX;
  int left = INT_MAX;
  int bottom = INT_MIN;
  int right = INT_MIN;

  bool operator==(const Frame&) const = default;
  int rows() const { return (bottom - top) / 2 + 1; }
  int columns() const { return (right - left) / 2 + 1; }
};

template <class Visit>
void for_each_mark(const Picture& picture, Visit visit) {
  for (int y = 0; y < std::ssize(picture); ++y)
    for (int x = 0; x < std::ssize(picture[y].text); ++x)
      if (picture[y].text[x] != ' ') visit(y, x, picture[y].text[x]);
}

// The smallest frame round the values and the cells that signs imply; nothing if these do not all
// stand on every second column of every second line.
std::optional<Frame> written_frame(const Picture& picture) {
  Frame frame;
  bool in_step = true;
  for_each_mark(picture, [&](int y, int x, char mark) {
    const int dy = is_vertical_sign(mark) ? 1 : 0;
    const int dx = is_horizontal_sign(mark) ? 1 : 0;
    if (frame.top != INT_MAX && ((y - dy - frame.top) % 2 != 0 || (x - dx - frame.left) % 2 != 0))
      in_step = false;
    frame = {std::min(frame.top, y - dy), std::min(frame.left, x - dx),
             std::max(frame.bottom, y + dy), std::max(frame.right, x + dx)};
  });
  return in_step && frame.top != INT_MAX && frame.left >= 0 ? std::optional(frame) : std::nullopt;
}

// A picture that has kept its trailing spaces is a rectangle, which shows the grid's edges.
std::optional<Frame> padded_frame(const Picture& picture, const Frame& written) {
  int top = 0;
  int bottom = static_cast<int>(picture.size()) - 1;
  while (picture[top].text.empty()) ++top;
  while (picture[bottom].text.empty()) --bottom;
  const int width = static_cast<int>(picture[top].text.size());
  for (int y = top; y <= bottom; ++y)
    if (!picture[y].text.empty() && std::ssize(picture[y].text) != width) return std::nullopt;
  const Frame frame{top, width - 1 - (bottom - top), bottom, width - 1};
  const bool holds_all = frame.left >= 0 && frame.left <= written.left && top <= written.top &&
                         bottom >= written.bottom && frame.right >= written.right;
  const bool in_step = (bottom - top) % 2 == 0 && (written.top - top) % 2 == 0 &&
                       (written.left - frame.left) % 2 == 0;
  return holds_all && in_step ? std::optional(frame) : std::nullopt;
}

// Widens the written frame to a square, where there is only one sensible way to do so.
Frame squared_frame(const Picture& picture, Frame frame, const Reading& reading) {
  const Line& first = picture[std::max(frame.top, 0)].source;
  const int n = std::max(frame.rows(), frame.columns());
  const int room_above = std::max(frame.top, 0) / 2;
  const int room_left = frame.left / 2;
  const bool could_be_larger = room_left > 0 && room_above > 0;
  if (room_left > n - frame.columns() && frame.columns() < n)
    first.fail(
        "the grid's edges are not clear, as its blanks are spaces; write the blanks as dots");
  if (could_be_larger || frame.rows() != frame.columns())
    reading.note(
        first,
        fmt::format("taken as a grid of order {}; write the blanks as dots to make its edges plain",
                    n));
  frame.top -= 2 * std::min(room_above, n - frame.rows());
  frame.left -= 2 * std::min(room_left, n - frame.columns());
  return {frame.top, frame.left, frame.top + 2 * (n - 1), frame.left + 2 * (n - 1)};
}

// A solved grid at a wide pitch has spaces where a narrow one would have cells.
bool is_full_square(const Picture& picture) {
  std::vector<std::int64_t> values_by_row;
  for (const PictureLine& line : picture)
    if (line.text.find_first_not_of(" ^vV") != std::string::npos)
      values_by_row.push_back(std::ranges::count_if(line.text, is_digit));
  return values_by_row.size() > 1 && std::count(values_by_row.begin(), values_by_row.end(),
                                                values_by_row.size()) == std::ssize(values_by_row);
}

}  // namespace

// A picture with any written blank writes them all, and a missing cell is a mistake.
bool has_space_blanks(const Picture& picture) {
  int values = 0;
  bool has_written_blank = false;
  for_each_mark(picture, [&](int, int, char mark) {
    has_written_blank = has_written_blank || mark == '.' || mark == '_' || mark == '0';
    values += is_digit(mark) ? 1 : 0;
  });
  const auto frame = written_frame(picture);
  if (has_written_blank || !frame) return false;
  const auto padded = padded_frame(picture, *frame);
  if (padded) return values < padded->rows() * padded->rows() && padded->rows() <= max_order;
  return !is_full_square(picture) && values < frame->rows() * frame->columns() &&
         std::max(frame->rows(), frame->columns()) <= max_order;
}

// A spreadsheet saves no empty rows or columns at its end, and does save those before its start.
Futoshiki read_spaced_grid(const Picture& picture, Reading& reading, bool is_sheet) {
  const Frame written = written_frame(picture).value();
  const auto padded = padded_frame(picture, written);
  const Frame frame = padded ? *padded : squared_frame(picture, written, reading);
  const bool may_have_margin = written.top > frame.top && written.left > frame.left;
  const Line& first = picture[std::max(written.top, 0)].source;
  const bool goes_on = std::ssize(picture) > frame.bottom + 2 &&
                       std::ssize(picture[frame.bottom + 2].text) > frame.right + 2;
  if (is_sheet && goes_on)
    first.fail(
        "the sheet has empty rows and columns after the clues, which may or may not belong to the "
        "grid; write each blank as a dot");
  if (is_sheet || frame != written || !padded)
    reading.edges = is_sheet && frame != written && (!padded || may_have_margin)
                        ? Edges::if_unique
                        : Edges::if_solvable;
  const int n = frame.rows();
  Futoshiki puzzle(n);
  for_each_mark(picture, [&](int y, int x, char mark) {
    const int cell = (y - frame.top) / 2 * n + (x - frame.left) / 2;
    if (!add_sign(puzzle, mark, cell, cell + (is_vertical_sign(mark) ? n : 1)))
      puzzle.givens[cell] = read_given(picture[y].source, {&mark, 1}, n);
  });
  return puzzle;
}

}  // namespace puzzlesat::futoshiki
