#pragma once

#include "puzzles/format.hpp"

namespace puzzlesat {

// An object a line, or a list of them. It holds puzzles of any kind.
extern const Format json_format;

// The puzzle of that kind with these fields. Throws Error if there is none.
Instance from_fields(std::string_view kind, std::string_view name, const Fields& fields,
                     Formats formats);

// What the JSON of an answer says, with each solution as lines of words, a row or a move on each.
struct JsonAnswer {
  std::optional<std::string> instance;
  std::optional<std::string> status;
  std::optional<std::string> solution;
  std::vector<std::string> solutions;
  std::optional<std::uint64_t> count;
  bool is_exact = false;
  bool is_optimal = false;
  std::map<std::string, double> stats;
};

// Takes an object, or a bare solution. With `may_be_notation` it takes no line of a list that is no
// JSON or holds signs, and returns nothing.
std::optional<JsonAnswer> take_json_answer(Lines& lines, int order);

// The "instance" of the object that comes next; empty if it has none.
std::string peek_json_instance(Lines lines);

// Writes a puzzle in any format. Only the project's own formats keep the name, and only its
// pictures the labels, so that other tools can read theirs.
void write_named(std::string& out, const Puzzle& puzzle, const Format& format,
                 std::string_view name, const std::vector<std::string>& labels = {});

}  // namespace puzzlesat
