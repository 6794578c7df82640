#include "puzzles/adjacent/adjacent.hpp"

#include <algorithm>

#include "puzzles/adjacent/formats.hpp"

namespace puzzlesat::adjacent {

Adjacent::Adjacent(const Model& model, std::set<Bar> bars)
    : Grid(Model(model.order)), bars_(std::move(bars)) {
  givens = model.givens;
  for (const Bar& pair : grid::neighbours_in(order))
    gaps.push_back({pair.first, pair.second, bars_.contains(pair)});
}

void Adjacent::write(std::string& out, const Format& format) const {
  write_in(format, all_formats, *this, out);
}

std::string Adjacent::to_text() const { return text_in(grid_format, *this); }

Fields Adjacent::to_fields() const {
  Rows rows;
  for (const auto& [first, second] : bars_) rows.push_back(grid::row_for(first, second, order));
  return {.tables = {{"givens", rows_of(givens, order)}, {"bars", rows}}};
}

std::shared_ptr<const Puzzle> from_fields(const Fields& fields) {
  fields.allow_only({"givens", "bars"});
  const grid::Model model = grid::model_in(fields);
  std::set<Bar> bars;
  for (const auto& row : fields.has("bars") ? fields.table("bars", model.order, 4) : Rows()) {
    const auto [one, other] = grid::cells_in(row, model.order, "bars");
    if (!model.are_neighbours(one, other))
      fail("\"bars\" joins {} and {}, which are not neighbours", model.cell_name(one),
           model.cell_name(other));
    bars.emplace(std::min(one, other), std::max(one, other));
  }
  return std::make_shared<Adjacent>(model, std::move(bars));
}

std::vector<const Format*> Adjacent::answer_formats() const {
  return {all_formats.begin(), all_formats.end()};
}

}  // namespace puzzlesat::adjacent
