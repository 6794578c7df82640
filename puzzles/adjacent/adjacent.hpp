#pragma once

#include <set>

#include "puzzles/grid/grid.hpp"

namespace puzzlesat::adjacent {

// Between two neighbours; the upper or left cell comes first.
using Bar = std::pair<int, int>;

// Fill an n×n grid with 1..n, once in every row and column, keeping the givens. Neighbours with a
// bar between them differ by 1, and all other neighbours by more.
class Adjacent final : public grid::Grid {
 public:
  // Only the order and the givens of the model count.
  Adjacent(const Model& model, std::set<Bar> bars);

  const std::set<Bar>& bars() const { return bars_; }

  std::string_view kind() const override { return "adjacent"; }
  std::optional<std::string> broken_rule(const Solution& solution) const override;
  void write(std::string& out, const Format& format) const override;
  std::string to_text() const override;
  Fields to_fields() const override;

 private:
  std::vector<const Format*> answer_formats() const override;

  std::set<Bar> bars_;
};

}  // namespace puzzlesat::adjacent
