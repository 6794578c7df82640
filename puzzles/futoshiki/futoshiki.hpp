#pragma once

#include "puzzles/grid/grid.hpp"

namespace puzzlesat::futoshiki {

using grid::max_order;
using grid::Sign;

// Fill an n×n grid with 1..n, once in every row and column, keeping the givens and the signs.
class Futoshiki final : public grid::Grid {
 public:
  explicit Futoshiki(int n) : Grid(Model(n)) {}
  // The model has no boxes and no gaps.
  explicit Futoshiki(Model model) : Grid(std::move(model)) {}

  std::string_view kind() const override { return "futoshiki"; }
  std::optional<std::string> broken_rule(const Solution& solution) const override;
  // In the notation of the puzzle.
  void append_text(std::string& out, const Solution& solution,
                   const Presentation& how) const override;
  void write(std::string& out, const Format& format) const override;
  std::string to_text() const override;
  Fields to_fields() const override { return fields_of_model(*this); }
};

}  // namespace puzzlesat::futoshiki
