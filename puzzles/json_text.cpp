#include "puzzles/json_text.hpp"

namespace puzzlesat {

Json take_json(Lines& lines) {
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
      if (depth > deepest) line.fail("the JSON value is nested too deeply");
    }
    text.append(line.text).push_back('\n');
  } while (depth > 0);
  return Json::parse(text, nullptr, false);
}

}  // namespace puzzlesat
