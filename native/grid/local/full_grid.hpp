#pragma once

#include <vector>

#include "base/random.hpp"
#include "native/grid/local/swap_scores.hpp"
#include "puzzles/grid/model.hpp"

namespace puzzlesat::native {

// A grid with a value in each cell, and each row a permutation. Its faults are the pairs of equal
// values in a column, and the broken signs. Values count from 0.
//
// The faults are counted exactly. The costs that guide the search are single bytes and only rough:
// they count a sign between the two cells of a swap wrongly, and may wrap round.
class FullGrid {
 public:
  static constexpr int pitch = grid::max_order;
  static constexpr int fault_cost = 24;

  // `shares` has the belief in each value of each cell; see Beliefs::shares(). A cell is fixed if
  // only one has a share. The fixed cells must break no rule among themselves.
  FullGrid(const grid::Model& puzzle, const std::vector<float>& shares, Random& random);

  static int cell_at(int row, int column) { return row * pitch + column; }
  const std::vector<std::uint8_t>& values() const { return values_; }
  int faults() const { return faults_; }

  // The cells that have a part in a fault and are not fixed.
  const std::vector<int>& faulty() const { return faulty_; }

  void set(int cell, int value);

  void add_cost(int cell, int value, int cost) {
    costs_[by_value(cell, value)] += cost;
    costs_by_column_[by_column(cell, value)] += cost;
    if (value == values_[cell]) refresh(cell);
  }

  SwapTerms terms_for(int cell) const {
    const int column = cell % pitch;
    const int row_start = cell - column;
    const int value = values_[cell];
    return {&values_[row_start],
            &costs_[by_value(cell, 0)],
            &clashes_[cell_at(column, 0)],
            &costs_by_column_[by_column(row_start, value)],
            &clashes_by_column_[cell_at(value, 0)],
            &calm_[row_start]};
  }

  // What a swap with that score adds to the cost of the grid.
  int change_for(int cell, int score) const { return score + calm_[cell] - 2 * most_calm; }

 private:
  // A value that beliefs speak against costs a little, which breaks ties. One that is ruled out is
  // allowed too, as the way to a solution may lead through it.
  static constexpr int greatest_doubt = 5;
  static constexpr int ruled_out_cost = 12;
  static constexpr int most_calm = 3 * fault_cost;
  static constexpr int fixed = UINT8_MAX;

  struct Neighbour {
    int cell;
    bool is_greater;
  };

  int by_value(int cell, int value) const {
    return (cell / pitch * n_ + cell % pitch) * width_ + value;
  }
  int by_column(int cell, int value) const {
    return (cell / pitch * n_ + value) * width_ + cell % pitch;
  }
  static int doubt_for(float share);
  void add_costs(int cell, int first_value, int end_value, int cost);
  void fill_row(int row, Random& random);
  void add_sign(int smaller, int greater);
  void count(int cell, int change);
  void refresh(int cell);

  int n_;
  int width_;  // The order, rounded up to whole vectors.
  std::vector<std::vector<Neighbour>> neighbours_;
  std::vector<std::uint8_t> values_;
  std::vector<std::uint8_t> counts_;   // For each column and value: how many cells hold it,
  std::vector<std::uint8_t> holders_;  // and the XOR of their rows, which names a lone one.
  std::vector<int> broken_;            // For each cell, its broken signs.
  int faults_ = 0;
  std::vector<int> faulty_;
  std::vector<int> place_in_faulty_;

  // What a value would cost a cell: in broken signs, doubt and tabu; and in clashes in its column.
  // Each table is kept a second time, transposed.
  std::vector<std::uint8_t> costs_;
  std::vector<std::uint8_t> costs_by_column_;
  std::vector<std::uint8_t> clashes_;
  std::vector<std::uint8_t> clashes_by_column_;
  std::vector<std::uint8_t> calm_;  // For each cell: `most_calm` less its present cost, or `fixed`.
};

}  // namespace puzzlesat::native
