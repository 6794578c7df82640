#include "puzzles/grid/units.hpp"

#include <fmt/core.h>

namespace puzzlesat::grid {

Units::Units(const Model& model)
    : n_(model.order), layers_(model.has_boxes() ? 3 : 2), cells_(layers_ * n_ * n_) {
  seats_.reserve(cells_.size());
  const auto [height, width] = model.box;
  for (int row = 0; row < n_; ++row)
    for (int column = 0; column < n_; ++column) {
      const auto seat = [&](Layer layer, int index, int place) {
        const int unit = layer * n_ + index;
        cells_[unit * n_ + place] = row * n_ + column;
        seats_.push_back({static_cast<std::int16_t>(unit), static_cast<std::int16_t>(place)});
      };
      seat(rows, row, column);
      seat(columns, column, row);
      if (model.has_boxes())
        seat(boxes, row / height * height + column / width, row % height * width + column % width);
    }
}

std::vector<int> Units::peers(int cell) const {
  std::vector<int> others;
  others.reserve(count());
  for (int place = 0; place < n_; ++place)
    for (const Seat seat : seats(cell)) {
      const int other = this->cell(seat.unit, place);
      if (other != cell && shared_by(cell, other) == seat.unit) others.push_back(other);
    }
  return others;
}

int Units::shared_by(int first, int second) const {
  for (int layer = 0; layer < layers_; ++layer)
    if (seats(first)[layer].unit == seats(second)[layer].unit) return seats(first)[layer].unit;
  return -1;
}

std::string Units::name(int unit) const {
  return fmt::format("{} {}", nouns[unit / n_], unit % n_ + 1);
}

}  // namespace puzzlesat::grid
