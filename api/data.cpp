// Puzzles and solutions as data. Unlike the rest, the installed header names each kind's members.
#include "api/internals.hpp"
#include "puzzles/json_format.hpp"
#include "puzzles/json_text.hpp"
#include "solve/catalogue.hpp"

namespace puzzlesat {

PuzzleData Problem::data() const {
  const Json object = data_->instance.puzzle->to_data();
  return {kind(),
          name(),
          object.value("givens", Rows()),
          object.value("less", std::vector<CellPair>()),
          object.value("heights", Rows()),
          object.value("stumps", std::vector<Cell>()),
          object.value("planks", std::vector<CellPair>()),
          object.value("start", Cell()),
          object.value("target", Cell())};
}

Problem from_data(const PuzzleData& data) {
  Json object{{"puzzle", data.kind}, {"name", data.name}};
  if (!data.givens.empty()) object["givens"] = data.givens;
  if (!data.less.empty()) object["less"] = data.less;
  if (!data.heights.empty()) object["heights"] = data.heights;
  if (!data.stumps.empty() || data.kind == "planks") object["stumps"] = data.stumps;
  if (!data.planks.empty() || data.kind == "planks") object["planks"] = data.planks;
  constexpr Cell unset{0, 0};
  if (data.start != unset) object["start"] = data.start;
  if (data.target != unset) object["target"] = data.target;
  return translating_errors(
      [&] { return ProblemReader::wrap(from_data(object, solve::all_formats())); });
}

SolutionData data_of(const Puzzle& puzzle, const Solution& solution) {
  SolutionData data;
  puzzle.append_json(data.json, solution);
  if (!puzzle.length(solution)) {
    for (auto row = solution.begin(); row != solution.end(); row += puzzle.size())
      data.grid.emplace_back(row, row + puzzle.size());
    return data;
  }
  for (const Json& move : Json::parse(data.json)) {
    if (move[0].is_array())
      data.moves.push_back({move[0].get<CellPair>(), move[1].get<CellPair>()});
    else
      data.tips.push_back({{move[0], move[1]}, move[2].get<std::string>()[0]});
  }
  return data;
}

}  // namespace puzzlesat
