#pragma once

#include <vector>

#include "puzzles/puzzle.hpp"

namespace puzzlesat::futoshiki {

constexpr int max_order = 128;

// Cells are numbered row by row from 0. They need not be neighbours.
struct Sign {
  int smaller;
  int greater;

  auto operator<=>(const Sign&) const = default;
};

// Fill an n×n grid with 1..n, once in every row and column, keeping the givens and the signs.
// A Solution is the value of each cell.
class Futoshiki final : public Puzzle {
 public:
  explicit Futoshiki(int n) : order(n), givens(n * n) {}

  int cell_count() const { return order * order; }

  std::string_view kind() const override { return "futoshiki"; }
  int size() const override { return order; }
  std::optional<std::string> broken_rule(const Solution& solution) const override;
  std::optional<int> length(const Solution& /*solution*/) const override { return std::nullopt; }
  void append_text(std::string& out, const Solution& solution,
                   const Presentation& how) const override;
  void write_json(JsonWriter& json, const Solution& solution) const override;
  Solution read_solution(Lines& lines) const override;
  Solution as_filled_in() const override { return givens; }
  void write(std::string& out, const Format& format) const override;
  std::string to_text() const override;
  Fields to_fields() const override;

  // "row 2, column 3".
  std::string cell_name(int cell) const;

  int order;
  std::vector<int> givens;  // 0 for a blank.
  std::vector<Sign> signs;
};

}  // namespace puzzlesat::futoshiki
