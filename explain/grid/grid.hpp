#pragma once

#include <memory>
#include <vector>

#include "base/bits.hpp"
#include "explain/explanation.hpp"
#include "puzzles/grid/units.hpp"

namespace puzzlesat::explain {

constexpr Constraint constraint_of(grid::Gap gap) {
  return {gap.has_bar ? Constraint::Kind::bar : Constraint::Kind::no_bar, gap.first, gap.second};
}

// Does nothing for a unit.
inline void add_relation(grid::Model& model, Constraint constraint) {
  const auto [kind, first, second] = constraint;
  if (kind == Constraint::Kind::less) model.signs.push_back({first, second});
  if (kind > Constraint::Kind::less)
    model.gaps.push_back({first, second, kind == Constraint::Kind::bar});
}

// A grid with its candidates pencilled in.
class Grid {
 public:
  // Nothing is placed yet, not even the givens.
  explicit Grid(const grid::Model& own)
      : puzzle(&own),
        units(std::make_shared<grid::Units>(own)),
        n(own.order),
        domains(own.cell_count(), first_bits(n)),
        places(units->count() * n, first_bits(n)),
        open(units->count(), first_bits(n)),
        missing(units->count(), first_bits(n)),
        values(own.cell_count()) {}

  int cell_of(int unit, int place) const { return units->cell(unit, place); }
  Mask places_of(int unit, int value) const { return places[unit * n + value]; }
  bool is_placed(int cell) const { return !has(open[cell / n], cell % n); }
  bool allows(Candidate candidate) const { return has(domains[candidate.cell], candidate.value); }
  bool is_full() const { return placed_count == n * n; }

  Constraint constraint_of(int unit) const {
    return {static_cast<Constraint::Kind>(unit / n), unit % n};
  }

  // The places of a unit whose cells are in the other unit too.
  Mask overlap(int unit, int other) const {
    Mask shared = 0;
    for (int place = 0; place < n; ++place)
      if (units->seats(cell_of(unit, place))[other / n].unit == other) shared |= bit(place);
    return shared;
  }

  void remove(Candidate candidate) {
    domains[candidate.cell] &= ~bit(candidate.value);
    for (const auto [unit, place] : units->seats(candidate.cell))
      places[unit * n + candidate.value] &= ~bit(place);
  }

  // Leaves it to the caller to remove the candidates that this rules out.
  void mark_placed(Candidate candidate) {
    for (const auto [unit, place] : units->seats(candidate.cell)) {
      open[unit] &= ~bit(place);
      missing[unit] &= ~bit(candidate.value);
    }
    values[candidate.cell] = static_cast<std::uint8_t>(candidate.value + 1);
    ++placed_count;
  }

  const grid::Model* puzzle;
  std::shared_ptr<const grid::Units> units;
  int n;
  int placed_count = 0;
  std::vector<Mask> domains;         // For each cell.
  std::vector<Mask> places;          // For each unit and value: where in the unit it can go.
  std::vector<Mask> open;            // For each unit: where nothing is placed.
  std::vector<Mask> missing;         // For each unit: the values that are not placed.
  std::vector<std::uint8_t> values;  // For each cell: what is placed there, from 1; or 0.
};

}  // namespace puzzlesat::explain
