#pragma once

#include <algorithm>
#include <array>
#include <type_traits>
#include <vector>

#include "base/bits.hpp"
#include "puzzles/grid/relations.hpp"
#include "puzzles/grid/units.hpp"

namespace puzzlesat::native {

// Belief propagation on a grid. Each candidate has a share, which estimates in how many of all
// solutions its cell has its value. A value is the likelier the less the other cells of its units
// claim it, and the more room the signs and gaps leave for it.
//
// Real is a number, or a vector of them for several runs at once. Sums are kept in Wide, as claims
// are added to them and taken back without end.
template <class Real, class Wide, int most_layers>
class BeliefGraph {
 public:
  // Vectors stand in structs, since a std::vector would not keep their alignment otherwise.
  struct alignas(sizeof(Real)) Weight {
    Real value;
  };

  struct alignas(sizeof(Real)) Belief {
    Real share;
    std::array<Real, most_layers>
        claims;  // The odds that it needs the value, as told to each unit.
  };

  // What a broken rule weighs, against 1 for a kept one. It also keeps divisions from being by
  // zero.
  struct alignas(sizeof(Real)) Softness {
    Real of_units;
    Real of_relations;
  };

  // A cell hears a weight from a sign or gap for each of its candidates, from `heard` on in room_.
  struct RelationEnd {
    int heard;
    int told;
    int told_end;
    grid::Must must;
  };

  struct Cell {
    int number;
    std::array<int, most_layers> units;
    int first;  // In beliefs() and values(), where its candidates stand by rising value.
    int count;
    std::vector<RelationEnd> relations;
  };

  // `domains` has the values that each cell may take. Cells with one are left out.
  BeliefGraph(const grid::Model& puzzle, const std::vector<WideMask>& domains) : n_(puzzle.order) {
    const grid::Units units(puzzle);
    layers_ = units.layers();
    std::vector<int> index_of(n_ * n_, -1);
    for (int number = 0; number < n_ * n_; ++number) {
      if (at_most_one(domains[number])) continue;
      index_of[number] = static_cast<int>(cells_.size());
      Cell& cell = cells_.emplace_back(
          Cell{number, {}, static_cast<int>(values_.size()), size_of(domains[number]), {}});
      for (int layer = 0; layer < layers(); ++layer)
        cell.units[layer] = units.seats(number)[layer].unit;
      for (const int value : Members(domains[number])) values_.push_back(value);
    }
    for (const auto [smaller, greater] : puzzle.signs)
      if (index_of[smaller] >= 0 && index_of[greater] >= 0)
        add_sign(cells_[index_of[smaller]], cells_[index_of[greater]]);
    for (const grid::Gap gap : puzzle.gaps)
      if (index_of[gap.first] >= 0 && index_of[gap.second] >= 0)
        add_gap(cells_[index_of[gap.first]], cells_[index_of[gap.second]], grid::must_of(gap));
    beliefs_.resize(values_.size());
    sums_.resize(units.count() * n_);
    room_.resize(fitting_.size());
    forget();
  }

  const std::vector<Cell>& cells() const { return cells_; }
  const std::vector<Belief>& beliefs() const { return beliefs_; }
  const std::vector<std::uint8_t>& values() const { return values_; }
  std::int64_t relation_messages() const { return std::ssize(room_); }

  // Drops all claims, and all that the relations have told. Each candidate then needs a start().
  void forget() {
    std::ranges::fill(sums_, Sum{});
    std::ranges::fill(room_, Weight{Real{} + 1});
  }

  // Calls change(number) for each that the graph keeps, and works out the sums anew.
  template <class Change>
  void change_all(Change change) {
    std::ranges::fill(sums_, Sum{});
    for (Weight& weight : room_) change(weight.value);
    for (const Cell& cell : cells_)
      for (int at = 0; at < cell.count; ++at) {
        Belief& belief = beliefs_[cell.first + at];
        change(belief.share);
        for (int layer = 0; layer < layers(); ++layer) {
          change(belief.claims[layer]);
          sum_for(cell, layer, at).add(belief.claims[layer]);
        }
      }
  }

  // `at` counts the cell's own candidates, here and below.
  void start(const Cell& cell, int at, const Real& share) {
    Belief& belief = beliefs_[cell.first + at];
    belief.share = share;
    for (int layer = 0; layer < layers(); ++layer) {
      belief.claims[layer] = share;
      sum_for(cell, layer, at).add(share);
    }
  }

  // The candidate is ruled out, until it is among the `live` ones again.
  void withdraw(const Cell& cell, int at) {
    for (int layer = 0; layer < layers(); ++layer)
      sum_for(cell, layer, at).add(-beliefs_[cell.first + at].claims[layer]);
    beliefs_[cell.first + at] = {};
  }

  // Works out the shares of the live candidates anew. lean(share, at) turns a candidate's last
  // share into a weight of its own. What a cell tells a unit or a relation leaves out what it heard
  // from there.
  template <class Live, class Lean>
  [[gnu::always_inline]] void update(const Cell& cell, const Live& live, const Softness& softness,
                                     Lean lean) {
    constexpr float least_weight = 1e-30F;
    constexpr float least_share = 1e-12F;
    constexpr float greatest_claim = 1e6F;
    Belief* const beliefs = &beliefs_[cell.first];
    const std::uint8_t* const values = &values_[cell.first];
    std::array<Sum*, most_layers> sums;
    for (int layer = 0; layer < layers(); ++layer) sums[layer] = &sums_[cell.units[layer] * n_];

    std::array<Belief, grid::max_order> heard;  // Its weight, and what the other cells claim.
    Real total{};
    for (const int at : live) {
      Real rivalry = Real{} + 1;
      for (int layer = 0; layer < layers(); ++layer) {
        sums[layer][values[at]].take_back(beliefs[at].claims[layer], heard[at].claims[layer]);
        heard[at].claims[layer] += softness.of_units;
        rivalry *= heard[at].claims[layer];
      }
      Real weight = beliefs[at].share;
      lean(weight, at);
      weight /= rivalry;
      for (const RelationEnd& end : cell.relations) weight *= room_[end.heard + at].value;
      heard[at].share = weight + least_weight;
      total += heard[at].share;
    }

    const Real scale = 1 / total;
    for (const int at : live) {
      const Real share = heard[at].share * scale + least_share;
      const Real odds = share / (1 - share + softness.of_units);
      beliefs[at].share = share;
      for (int layer = 0; layer < layers(); ++layer) {
        const Real claim = odds * heard[at].claims[layer];
        beliefs[at].claims[layer] = claim < greatest_claim ? claim : greatest_claim;
        sums[layer][values[at]].add(beliefs[at].claims[layer]);
      }
    }
    for (const RelationEnd& end : cell.relations) {
      if (end.must == grid::Must::be_less || end.must == grid::Must::be_greater)
        tell_sign(cell, end, softness);
      else
        tell_gap(cell, end, softness);
    }
  }

 private:
  struct alignas(sizeof(Wide)) Sum {
    [[gnu::always_inline]] void add(const Real& claim) {
      if constexpr (std::is_same_v<Real, Wide>)
        value += claim;
      else
        value += __builtin_convertvector(claim, Wide);
    }

    // `others` gets what is left.
    [[gnu::always_inline]] void take_back(const Real& claim, Real& others) {
      if constexpr (std::is_same_v<Real, Wide>) {
        value -= claim;
        others = std::max<Real>(value, 0);
      } else {
        value -= __builtin_convertvector(claim, Wide);
        others = __builtin_convertvector(value, Real);
      }
    }

    Wide value;
  };

  int layers() const { return most_layers == 2 ? 2 : layers_; }

  Sum& sum_for(const Cell& cell, int layer, int at) {
    return sums_[cell.units[layer] * n_ + values_[cell.first + at]];
  }

  void add_sign(Cell& smaller, Cell& greater) {
    constexpr std::size_t most_signs_per_cell =
        8;  // A flood of distant ones must not take all memory.
    if (smaller.relations.size() >= most_signs_per_cell) return;
    const int first = static_cast<int>(fitting_.size());
    const int second = first + smaller.count;
    smaller.relations.push_back({first, second, second + greater.count, grid::Must::be_less});
    greater.relations.push_back({second, first, second, grid::Must::be_greater});
    const auto low = std::span(values_).subspan(smaller.first, smaller.count);
    const auto high = std::span(values_).subspan(greater.first, greater.count);
    auto above = high.begin();
    for (const int value : low) {
      while (above != high.end() && *above <= value) ++above;
      fitting_.push_back(high.end() - above);
    }
    auto not_below = low.begin();
    for (const int value : high) {
      while (not_below != low.end() && *not_below < value) ++not_below;
      fitting_.push_back(not_below - low.begin());
    }
  }

  void add_gap(Cell& one, Cell& other, grid::Must must) {
    const int first = static_cast<int>(fitting_.size());
    const int second = first + one.count;
    one.relations.push_back({first, second, second + other.count, must});
    other.relations.push_back({second, first, second, must});
    for (const Cell* cell : {&one, &other})
      fitting_.insert(fitting_.end(), &values_[cell->first], &values_[cell->first] + cell->count);
  }

  // The room that a value of the other cell has: the share of this cell's values that go with it.
  [[gnu::always_inline]] void tell_sign(const Cell& cell, const RelationEnd& sign,
                                        const Softness& softness) {
    const Belief* const beliefs = &beliefs_[cell.first];
    Weight* const room = room_.data();
    const std::uint8_t* const fitting = fitting_.data();
    std::array<Weight, grid::max_order + 1> sums;  // Over so many, from the end that fits best.
    Real sum{};
    sums[0].value = sum;
    for (int taken = 0; taken < cell.count; ++taken) {
      const int at = sign.must == grid::Must::be_less ? taken : cell.count - 1 - taken;
      sum += beliefs[at].share / room[sign.heard + at].value;
      sums[taken + 1].value = sum;
    }
    const Real scale = 1 / sum;
    for (int at = sign.told; at < sign.told_end; ++at)
      room[at].value = sums[fitting[at]].value * scale + softness.of_relations;
  }

  // Across a bar, that is the share of the two values beside it; otherwise, that of all the rest.
  [[gnu::always_inline]] void tell_gap(const Cell& cell, const RelationEnd& gap,
                                       const Softness& softness) {
    const Belief* const beliefs = &beliefs_[cell.first];
    const std::uint8_t* const values = &values_[cell.first];
    const std::uint8_t* const other_values = fitting_.data();
    Weight* const room = room_.data();
    Weight* const by_value = by_value_.data() + 1;
    Real sum{};
    for (int at = 0; at < cell.count; ++at) {
      by_value[values[at]].value = beliefs[at].share / room[gap.heard + at].value;
      sum += by_value[values[at]].value;
    }
    const bool has_bar = gap.must == grid::Must::differ_by_one;
    const Real scale = (has_bar ? 1.0F : -1.0F) / sum;
    const Real base = softness.of_relations + (has_bar ? 0.0F : 1.0F);
    for (int at = gap.told; at < gap.told_end; ++at) {
      const Real beside =
          by_value[other_values[at] - 1].value + by_value[other_values[at] + 1].value;
      room[at].value = beside * scale + base;
    }
    for (int at = 0; at < cell.count; ++at) by_value[values[at]].value = Real{};
  }

  int n_;
  int layers_;
  std::vector<Cell> cells_;
  std::vector<Belief> beliefs_;
  std::vector<std::uint8_t> values_;
  std::vector<Sum> sums_;  // Of the claims, for each unit and value.
  std::vector<Weight> room_;
  // For each room of a sign, how many of the teller's candidates fit; for that of a gap, its value.
  std::vector<std::uint8_t> fitting_;
  std::array<Weight, grid::max_order + 2> by_value_{};  // All 0 between calls of tell_gap().
};

}  // namespace puzzlesat::native
