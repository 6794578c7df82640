#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "puzzles/puzzle.hpp"
#include "puzzles/wrapping.hpp"

namespace puzzlesat {

// Takes a remark on how the input was understood, such as a title that was passed over.
using NoteSink = std::function<void(const std::string&)>;

using Formats = std::span<const Format* const>;

// What a format's reader works on.
struct Reading {
  Lines lines;  // A reader that fails should first move it past the puzzle, if it can.
  NoteSink on_note;
  Formats formats;          // All that the text may hold.
  int announced = 0;        // Puzzles still to come, in a format that counts them beforehand.
  std::string_view header;  // The puzzle's header line, if it has one.

  void note(const Line& line, std::string_view remark) const;
};

// How well the coming lines fit a format. The first sure format reads them; failing that the first
// likely one does, which gives the most helpful error.
enum class Fit { no, likely, sure };

struct Format {
  std::string_view name;
  std::string_view kind;
  Fit (*fit)(Lines lines);
  std::shared_ptr<const Puzzle> (*read)(Reading& reading);
  // Throws Error, naming what is in the way, if the format cannot express the puzzle.
  void (*write)(std::string& out, const Puzzle& puzzle);
  bool is_one_line = false;
  bool needs_header = false;       // The line with the kind and name is part of the format.
  bool starts_with_count = false;  // write() leaves that count to the caller.
};

// The line "kind name" that starts a puzzle.
std::string header_line(std::string_view kind, std::string_view name);

// The kind that a header line names, with the rest of the line left in `content`; or nothing.
std::optional<std::string_view> take_kind(std::string_view& content, Formats formats);

// The next line that is not a comment, blank lines included; nothing at wrapping or at the end.
std::optional<Line> next_board_line(Lines& lines);

// The same without blank lines.
std::optional<Line> next_board_row(Lines& lines);

// Whether the next `rows` lines with content have `width` fields each. Moves past them.
bool skip_rows_of_width(Lines& lines, int rows, int width);

// The fields of a row, which must be `width` in number; `what` names the row in a message.
std::vector<std::string_view> exact_fields(const Line& line, int width, std::string_view what);

// Refuses the coming board if it leaves cells empty, as in a spreadsheet. Those do not save empty
// outer rows and columns, so the board's edges would be a guess. Empty margins do not count, nor do
// empty fields in a board that writes its blanks.
void refuse_empty_cells(Lines lines);

std::string expand_tabs(std::string_view text, int tab_width);

// In a picture the meaning of a sign depends on its column, and that on the width of a tab. Tries
// the usual widths and insists that all which make sense give the same puzzle.
std::shared_ptr<const Puzzle> read_at_any_tab_width(
    const Line& tabbed_line, const std::function<std::shared_ptr<const Puzzle>(int)>& read);

}  // namespace puzzlesat
