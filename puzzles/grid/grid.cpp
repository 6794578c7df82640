#include "puzzles/grid/grid.hpp"

#include "puzzles/futoshiki/formats.hpp"
#include "puzzles/moves.hpp"
#include "puzzles/reader.hpp"

namespace puzzlesat::grid {

void Grid::append_text(std::string& out, const Solution& solution, const Presentation& how) const {
  if (how.titled) out += header_line(kind(), how.name);
  const std::size_t width = std::to_string(order).size();
  for (int cell = 0; cell < cell_count(); ++cell) {
    const std::string value = solution[cell] == 0 ? "." : std::to_string(solution[cell]);
    out.append(width - std::min(width, value.size()), ' ').append(value);
    out += (cell + 1) % order == 0 ? '\n' : ' ';
  }
}

void Grid::write_json(JsonWriter& json, const Solution& solution) const {
  json.list([&] {
    for (int row = 0; row < order; ++row)
      json.values(std::span(solution).subspan(row * order, order));
  });
}

Solution Grid::read_solution(Lines& lines) const {
  std::vector<const Format*> formats = answer_formats();
  formats.insert(formats.end(), futoshiki::all_formats.begin(), futoshiki::all_formats.end());
  const auto first = lines.peek_content();
  if (!first ||
      (is_wrapping(first->content()) && !Reading{lines, {}, formats}.starts_surely(lines)))
    return {};
  InstanceReader reader(lines, formats);
  reader.expect_answers(order);
  try {
    const auto answer = reader.next();
    lines = reader.position();
    if (!answer) lines.here().fail("the file ends where a filled grid should come");
    return answer->puzzle->as_filled_in();
  } catch (const ValueTooLarge& error) {
    lines = reader.position();
    throw WrongAnswer(error.what());
  }
}

std::pair<int, int> cells_in(const std::vector<int>& row, int order, const std::string& key) {
  const Point first = point_in(row, 0, key);
  const Point second = point_in(row, 2, key);
  if (first == second) fail("\"{}\" compares {} with itself", key, to_string(first));
  return {first.row * order + first.column, second.row * order + second.column};
}

std::vector<int> row_for(int first, int second, int order) {
  return {first / order + 1, first % order + 1, second / order + 1, second % order + 1};
}

Model model_in(const Fields& fields) {
  const std::size_t order =
      fields.tables.contains("givens") ? fields.tables.at("givens").size() : 0;
  if (order < 1 || order > max_order) fail("\"givens\" must be a list of 1 to {} rows", max_order);
  const int n = static_cast<int>(order);
  Model model(n);
  model.givens.clear();
  for (const auto& row : fields.table("givens", n, order))
    model.givens.insert(model.givens.end(), row.begin(), row.end());
  if (!fields.has("less")) return model;
  for (const auto& row : fields.table("less", n, 4)) {
    const auto [smaller, greater] = cells_in(row, n, "less");
    model.signs.push_back({smaller, greater});
  }
  return model;
}

Fields fields_of_model(const Model& model) {
  const auto row_of = [&](Sign sign) { return row_for(sign.smaller, sign.greater, model.order); };
  const Rows less = transformed(sorted_signs(model), row_of);
  return {.tables = {{"givens", rows_of(model.givens, model.order)}, {"less", less}}};
}

}  // namespace puzzlesat::grid
