#include "explain/explanation.hpp"

#include "puzzles/json_text.hpp"

namespace puzzlesat::explain {
namespace {

Json json_of(const Puzzle& puzzle, const Solution& solution) {
  std::string text;
  puzzle.append_json(text, solution);
  return Json::parse(text);
}

Json json_of(const std::vector<Candidate>& candidates, int order) {
  Json list = Json::array();
  for (const auto [cell, value] : candidates)
    list.push_back({cell / order + 1, cell % order + 1, value + 1});
  return list;
}

Json json_of(Constraint constraint, int order) {
  const auto [kind, first, second] = constraint;
  if (kind == Constraint::Kind::row) return Json::array({"row", first + 1});
  if (kind == Constraint::Kind::column) return Json::array({"column", first + 1});
  return {"less", first / order + 1, first % order + 1, second / order + 1, second % order + 1};
}

Json json_of(const Step& step, const Puzzle& puzzle) {
  if (!step.move.empty()) return {{"text", step.text}, {"move", json_of(puzzle, step.move)[0]}};
  Json uses = Json::array();
  for (const Constraint constraint : step.uses) uses.push_back(json_of(constraint, puzzle.size()));
  return {{"text", step.text},
          {"rule", step.rule},
          {"place", json_of(step.place, puzzle.size())},
          {"remove", json_of(step.remove, puzzle.size())},
          {"uses", uses}};
}

void add_conflict(Json& object, const Explanation& explanation, int order) {
  Json less = Json::array();
  for (const Constraint sign : explanation.clashing_signs) {
    less.push_back(json_of(sign, order));
    less.back().erase(0);
  }
  object["conflict"] = {{"givens", to_data(explanation.clashing_givens)}, {"less", less}};
  object["why"] = Json::array();
  for (const Step& step : explanation.steps) object["why"].push_back(step.text);
}

// Two grids side by side, with the cells in which they differ in brackets.
std::string side_by_side(const std::vector<Solution>& grids, int order) {
  const std::size_t width = std::to_string(order).size();
  std::string text;
  for (int row = 0; row < order; ++row) {
    std::string line;
    for (const Solution& grid : grids) {
      line += "    ";
      for (int cell = row * order; cell < (row + 1) * order; ++cell) {
        const bool differs = grids[0][cell] != grids[1][cell];
        line +=
            fmt::format("{}{:>{}}{}", differs ? '[' : ' ', grid[cell], width, differs ? ']' : ' ');
      }
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  return std::array{"steps", "mistake", "conflict", "ambiguous"}.at(static_cast<int>(verdict));
}

std::string to_text(const Explanation& explanation, const Puzzle& puzzle, std::string_view name) {
  std::string text = fmt::format("{}: {}\n", name, explanation.summary);
  for (std::size_t index = 0; index < explanation.steps.size(); ++index)
    text += fmt::format("{:>3}. {}\n", index + 1,
                        replaced(explanation.steps[index].text, "\n", "\n     "));
  if (!explanation.solutions.empty()) text += side_by_side(explanation.solutions, puzzle.size());
  if (!explanation.grade.empty()) text += fmt::format("Grade: {}.\n", explanation.grade);
  return text;
}

std::string to_json(const Explanation& explanation, const Puzzle& puzzle, std::string_view name) {
  const bool has_moves = puzzle.length({}).has_value();
  Json object{{"instance", name},
              {"puzzle", puzzle.kind()},
              {"verdict", name_of(explanation.verdict)},
              {"text", explanation.summary}};
  if (explanation.verdict == Verdict::steps) {
    object["steps"] = Json::array();
    for (const Step& step : explanation.steps) object["steps"].push_back(json_of(step, puzzle));
    object["complete"] = !explanation.is_cut;
  }
  if (!explanation.grade.empty())
    object["grade"] = explanation.grade.substr(0, explanation.grade.find(','));
  if (explanation.verdict == Verdict::mistake)
    object["mistakes"] =
        has_moves ? Json::array({explanation.losing_move}) : to_data(explanation.wrong_cells);
  if (explanation.verdict == Verdict::conflict && has_moves) {
    object["reachable"] = to_data(explanation.reachable);
    object["complete"] = explanation.is_reach_complete;
  } else if (explanation.verdict == Verdict::conflict) {
    add_conflict(object, explanation, puzzle.size());
  }
  for (const Solution& solution : explanation.solutions)
    object["solutions"].push_back(json_of(puzzle, solution));
  return one_line(object);
}

}  // namespace puzzlesat::explain
