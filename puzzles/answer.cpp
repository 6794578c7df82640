#include "puzzles/answer.hpp"

#include <nlohmann/json.hpp>

#include "puzzles/format.hpp"

namespace puzzlesat {
namespace {

using Json = nlohmann::json;

// Takes lines until the brackets close, as a value may have been pretty-printed.
std::string take_json_text(Lines& lines) {
  constexpr int deepest = 20;
  std::string text;
  int depth = 0;
  do {
    const Line line = lines.expect("the rest of the JSON value");
    bool in_string = false;
    for (std::size_t at = 0; at < line.text.size(); ++at) {
      const char c = line.text[at];
      if (c == '\\')
        ++at;
      else if (c == '"')
        in_string = !in_string;
      else if (!in_string)
        depth += static_cast<int>(contains("[{", c)) - static_cast<int>(contains("]}", c));
      if (depth > deepest) line.fail("the JSON value is nested too deeply to be an answer");
    }
    text.append(line.text).push_back('\n');
  } while (depth > 0);
  return text;
}

// Each element of a JSON solution is a row or a move. As a line of words it is what the puzzle's
// text reader takes.
void append_leaves(std::string& out, const Json& value, const Line& where) {
  if (value.is_array()) {
    for (const Json& element : value) append_leaves(out, element, where);
  } else if (value.is_number_unsigned()) {
    out += value.dump() + ' ';
  } else if (value.is_string() && value.dump().size() == 3) {
    out += value.get<std::string>() + ' ';
  } else {
    throw WrongAnswer(fmt::format("the solution holds {}", excerpt(value.dump())));
  }
}

Solution solution_from_json(const Puzzle& puzzle, const Json& elements, const Line& where) {
  if (!elements.is_array()) where.fail("\"solution\" must be a list");
  std::string rows;
  for (const Json& element : elements) {
    append_leaves(rows, element, where);
    rows += '\n';
  }
  Text text("solution", rows);
  Lines lines(text);
  try {
    Solution solution = puzzle.read_solution(lines);
    if (const auto extra = lines.next_content())
      extra->fail("{} is no part of a solution", excerpt(extra->text));
    return solution;
  } catch (const InputError& error) {
    throw WrongAnswer(error.what());
  }
}

Answer read_json_answer(const Puzzle& puzzle, Lines& lines, const Line& first) {
  Json value = Json::parse(take_json_text(lines), nullptr, false);
  if (value.is_discarded()) first.fail("this is not valid JSON");
  if (value.is_array() && !value.empty() && value[0].is_object()) {
    if (value.size() > 1)
      first.fail("this is a list of answers; give one JSON object a line, as 'solve --json' does");
    value = Json(value[0]);
  }
  if (value.is_array()) return {solution_from_json(puzzle, value, first), {}};
  if (value.contains("solution") && !value["solution"].is_null())
    return {solution_from_json(puzzle, value["solution"], first),
            {},
            value["instance"].is_string() ? value["instance"].get<std::string>() : ""};
  if (!value.contains("status") || !value["status"].is_string() || value["status"] == "solved")
    first.fail("the JSON object has no \"solution\"");
  return {std::nullopt, value["status"]};
}

}  // namespace

std::optional<Answer> read_answer(const Puzzle& puzzle, Lines& lines) {
  for (Lines after = lines; const auto line = after.next_content(); lines = after) {
    std::string_view rest = line->content();
    if (rest[0] == '{' || rest[0] == '[') return read_json_answer(puzzle, lines, *line);
    const std::string_view word = take_word(rest, [](char c) { return is_space(c) || c == ':'; });
    for (const std::string_view claim : {"unsolvable", "unknown", "error"}) {
      if (!equals_ignoring_case(word, claim)) continue;
      lines = after;
      return Answer{std::nullopt, std::string(claim)};
    }
    const std::int64_t start = lines.lines_taken();
    Solution solution = puzzle.read_solution(lines);
    if (lines.lines_taken() > start) return Answer{std::move(solution), {}};
    if (!is_wrapping(line->content()))
      line->fail("{} is not part of a solution", excerpt(line->content()));
  }
  return std::nullopt;
}

}  // namespace puzzlesat
