#include "explain/grid/rules.hpp"

namespace puzzlesat::explain {
namespace {

// Looks for `size` members with only that many options between them. Those options are then used
// up, so no other member can have one. It finds only sets that take an option from another member.
class HallSearch {
 public:
  template <class OptionsOf>
  HallSearch(Mask members, int size, OptionsOf options_of) : all_(members), size_(size) {
    for (const int member : Members(members)) {
      options_[member] = options_of(member);
      if (size_of(options_[member]) <= size) small_ |= bit(member);
    }
  }

  // `pattern` lacks only the members and the options.
  bool for_each(const Deduction& pattern, const Rules::Visit& visit) const {
    return extend(0, 0, small_, pattern, visit);
  }

 private:
  bool extend(Mask chosen, Mask options, Mask rest, const Deduction& pattern,
              const Rules::Visit& visit) const {
    if (size_of(options) > size_) return false;
    if (size_of(chosen) == size_) {
      Mask of_others = 0;
      for (const int other : Members(all_ & ~chosen)) of_others |= options_[other];
      return (of_others & options) != 0 && size_of(options) == size_ &&
             visit({pattern.rule, pattern.subject, pattern.unit, chosen, options});
    }
    for (const int member : Members(rest))
      if (extend(chosen | bit(member), options | options_[member], rest & ~first_bits(member + 1),
                 pattern, visit))
        return true;
    return false;
  }

  Mask all_;
  Mask small_ = 0;
  int size_;
  std::array<Mask, 64> options_;
};

// A set of more than half the members is the complement of a smaller one of the other kind.
bool is_small_among(int size, Mask members) { return 2 * size <= size_of(members); }

}  // namespace

// A value's places in a box are all in one line, or those in a line all in one box.
bool intersections(const Grid& grid, const Rules::Visit& visit) {
  for (int unit = grid.units->count() - 1; unit >= 0 && grid.puzzle->has_boxes(); --unit)
    for (const int value : Members(grid.missing[unit])) {
      const Mask places = grid.places_of(unit, value);
      const auto first = grid.units->seats(grid.cell_of(unit, lowest(places)));
      const auto last = grid.units->seats(grid.cell_of(unit, highest(places)));
      for (int layer = 0; layer < grid.units->layers(); ++layer) {
        const int other = first[layer].unit;
        if (other == unit || other != last[layer].unit) continue;
        if ((places & ~grid.overlap(unit, other)) == 0 &&
            size_of(grid.places_of(other, value)) > size_of(places) &&
            visit({.rule = Rule::intersection,
                   .subject = {0, value},
                   .unit = unit,
                   .other_unit = other}))
          return true;
      }
    }
  return false;
}

bool hall_sets(const Grid& grid, int size, const Rules::Visit& visit) {
  for (const Rule rule : {Rule::naked_set, Rule::hidden_set})
    for (int unit = 0; unit < grid.units->count(); ++unit) {
      if (!is_small_among(size, grid.open[unit])) continue;
      const auto values_at = [&](int place) { return grid.domains[grid.cell_of(unit, place)]; };
      const auto places_of = [&](int value) { return grid.places_of(unit, value); };
      const HallSearch search = rule == Rule::naked_set
                                    ? HallSearch(grid.open[unit], size, values_at)
                                    : HallSearch(grid.missing[unit], size, places_of);
      if (search.for_each({rule, {}, unit}, visit)) return true;
    }
  return false;
}

bool fishes(const Grid& grid, int size, const Rules::Visit& visit) {
  for (const int first_line : {0, grid.n})
    for (int value = 0; value < grid.n; ++value) {
      Mask lines = 0;
      for (int unit = 0; unit < grid.n; ++unit)
        if (has(grid.missing[first_line + unit], value)) lines |= bit(unit);
      const auto places_in = [&](int unit) { return grid.places_of(first_line + unit, value); };
      if (is_small_among(size, lines) &&
          HallSearch(lines, size, places_in).for_each({Rule::fish, {0, value}, first_line}, visit))
        return true;
    }
  return false;
}

// A cell with the values x and y sees one with x and z, and one with y and z. So one of those is z.
bool xy_wings(const Grid& grid, const Rules::Visit& visit) {
  for (int pivot = 0; pivot < grid.n * grid.n; ++pivot) {
    const Mask both = grid.domains[pivot];
    if (size_of(both) != 2) continue;
    std::vector<int> wings = grid.units->peers(pivot);
    std::erase_if(wings, [&](int wing) {
      return size_of(grid.domains[wing]) != 2 || size_of(grid.domains[wing] & both) != 1;
    });
    for (const int first : wings)
      for (const int second : wings) {
        if (first >= second || (grid.domains[first] ^ grid.domains[second]) != both) continue;
        const int value = lowest(grid.domains[first] & ~both);
        for (const int target : grid.units->peers(first))
          if (target != second && grid.allows({target, value}) &&
              grid.units->shared_by(target, second) >= 0 &&
              visit({.rule = Rule::xy_wing,
                     .subject = {pivot, value},
                     .members = both,
                     .options = grid.domains[first] & both,
                     .pair = {first, second},
                     .target = target}))
            return true;
      }
  }
  return false;
}

}  // namespace puzzlesat::explain
