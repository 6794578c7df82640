#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "puzzles/grid/model.hpp"

namespace puzzlesat::grid {

// The groups of cells that hold each value once. They come in layers of n, each of which covers the
// grid: the rows are the units from 0, the columns those from n, and any boxes those from 2n.
// Boxes, and the places in a unit, count in reading order.
class Units {
 public:
  enum Layer { rows, columns, boxes };
  static constexpr int most_layers = 3;
  static constexpr std::array<std::string_view, most_layers> nouns{"row", "column", "box"};

  // Where a cell stands in one of its units.
  struct Seat {
    std::int16_t unit;
    std::int16_t place;
  };

  explicit Units(const Model& model);

  int layers() const { return layers_; }
  int count() const { return layers_ * n_; }
  std::span<const int> cells(int unit) const { return std::span(cells_).subspan(unit * n_, n_); }
  int cell(int unit, int place) const { return cells_[unit * n_ + place]; }
  // One for each layer.
  std::span<const Seat> seats(int cell) const {
    return std::span(seats_).subspan(cell * layers_, layers_);
  }

  // The other cells that share a unit with this one, each once.
  std::vector<int> peers(int cell) const;
  // The first unit that has both cells; -1 if there is none.
  int shared_by(int first, int second) const;
  // "column 3".
  std::string name(int unit) const;

 private:
  int n_;
  int layers_;
  std::vector<int> cells_;
  std::vector<Seat> seats_;
};

}  // namespace puzzlesat::grid
