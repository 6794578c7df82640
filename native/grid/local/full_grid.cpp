#include "native/grid/local/full_grid.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace puzzlesat::native {

FullGrid::FullGrid(const grid::Model& puzzle, const std::vector<float>& shares, Random& random)
    : n_(puzzle.order),
      width_((n_ + swap_lanes - 1) / swap_lanes * swap_lanes),
      neighbours_(n_ * pitch),
      values_(n_ * pitch),
      counts_(n_ * pitch),
      holders_(n_ * pitch),
      broken_(n_ * pitch),
      place_in_faulty_(n_ * pitch, -1),
      costs_(n_ * n_ * width_),
      costs_by_column_(n_ * n_ * width_),
      clashes_(n_ * pitch),
      clashes_by_column_(n_ * pitch),
      calm_(n_ * pitch, fixed) {
  const auto slot = [&](int cell) { return cell_at(cell / n_, cell % n_); };
  for (int cell = 0; cell < n_ * n_; ++cell) {
    const std::span<const float> of_cell(&shares[cell * n_], n_);
    for (int value = 0; value < n_; ++value) add_cost(slot(cell), value, doubt_for(of_cell[value]));
    if (std::ranges::count(of_cell, 0) < n_ - 1) {
      calm_[slot(cell)] = most_calm;
      continue;
    }
    values_[slot(cell)] = std::ranges::max_element(of_cell) - of_cell.begin();
    count(slot(cell), 1);
  }
  for (int row = 0; row < n_; ++row) fill_row(row, random);
  for (const auto [smaller, greater] : puzzle.signs) add_sign(slot(smaller), slot(greater));
  for (int cell = 0; cell < n_ * n_; ++cell) refresh(slot(cell));
}

int FullGrid::doubt_for(float share) {
  if (share == 0) return ruled_out_cost;
  return std::min(greatest_doubt, static_cast<int>(-std::log2(share) / 2));
}

// In random order, each open cell takes the cheapest of the values that are left.
void FullGrid::fill_row(int row, Random& random) {
  WideMask left = first_bits<WideMask>(n_);
  std::vector<int> open;
  for (int cell = cell_at(row, 0); cell < cell_at(row, n_); ++cell) {
    if (calm_[cell] == fixed)
      left &= ~bit<WideMask>(values_[cell]);
    else
      open.push_back(cell);
  }
  random.shuffle(open);
  for (const int cell : open) {
    const auto cost = [&](int value) {
      return counts_[cell_at(cell % pitch, value)] * fault_cost + costs_[by_value(cell, value)];
    };
    int best = lowest(left);
    for (const int value : Members(left))
      if (cost(value) < cost(best)) best = value;
    values_[cell] = best;
    count(cell, 1);
    left &= ~bit<WideMask>(best);
  }
}

void FullGrid::add_sign(int smaller, int greater) {
  neighbours_[smaller].push_back({greater, true});
  neighbours_[greater].push_back({smaller, false});
  add_costs(smaller, values_[greater], n_, fault_cost);
  add_costs(greater, 0, values_[smaller] + 1, fault_cost);
  if (values_[smaller] < values_[greater]) return;
  ++broken_[smaller];
  ++broken_[greater];
  ++faults_;
}

void FullGrid::add_costs(int cell, int first_value, int end_value, int cost) {
  std::uint8_t* const costs = &costs_[by_value(cell, 0)];
  std::uint8_t* const transposed = &costs_by_column_[by_column(cell, 0)];
  const int width = width_;
  for (int value = first_value; value < end_value; ++value) {
    costs[value] += cost;
    transposed[value * width] += cost;
  }
}

// Brings a cell's calm and its place among the faulty up to date.
void FullGrid::refresh(int cell) {
  if (calm_[cell] == fixed) return;
  const int value = values_[cell];
  const bool clashes = counts_[cell_at(cell % pitch, value)] > 1;
  const int cost = costs_[by_value(cell, value)] + (clashes ? fault_cost : 0);
  calm_[cell] = std::max(most_calm - cost, 0);
  const int place = place_in_faulty_[cell];
  if ((clashes || broken_[cell] > 0) == (place >= 0)) return;
  if (place < 0) {
    place_in_faulty_[cell] = static_cast<int>(faulty_.size());
    faulty_.push_back(cell);
    return;
  }
  faulty_[place] = faulty_.back();
  place_in_faulty_[faulty_[place]] = place;
  place_in_faulty_[cell] = -1;
  faulty_.pop_back();
}

// Counts the cell's value into its column, or with a change of -1 out of it.
void FullGrid::count(int cell, int change) {
  const int row = cell / pitch;
  const int column = cell % pitch;
  const int at = cell_at(column, values_[cell]);
  const int others = change > 0 ? counts_[at] : counts_[at] - 1;
  const int other_row = change > 0 ? holders_[at] : holders_[at] ^ row;
  faults_ += change * others;
  counts_[at] += change;
  holders_[at] ^= row;
  clashes_[at] += change * fault_cost;
  clashes_by_column_[cell_at(values_[cell], column)] = clashes_[at];
  if (others == 1) refresh(cell_at(other_row, column));
}

void FullGrid::set(int cell, int value) {
  const int old = values_[cell];
  count(cell, -1);
  values_[cell] = value;
  count(cell, 1);
  const auto [low, high] = std::minmax(old, value);
  for (const auto [other, is_greater] : neighbours_[cell]) {
    // The neighbour's values from `first` up to `end` now break the sign, or no longer do.
    const int first = is_greater ? low + 1 : low;
    const int end = is_greater ? high + 1 : high;
    const int change = (value > old) == is_greater ? 1 : -1;
    if (calm_[other] != fixed) add_costs(other, first, end, change * fault_cost);
    if (values_[other] < first || values_[other] >= end) continue;
    faults_ += change;
    broken_[cell] += change;
    broken_[other] += change;
    refresh(other);
  }
  refresh(cell);
}

}  // namespace puzzlesat::native
