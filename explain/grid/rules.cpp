#include "explain/grid/rules.hpp"

#include "puzzles/grid/relations.hpp"

namespace puzzlesat::explain {
namespace {

// A contradiction comes before a single, and a naked single before a hidden one.
std::optional<Deduction> single_or_contradiction(const Grid& grid) {
  const int n = grid.n;
  int naked = -1;
  for (int row = 0; row < n; ++row)
    for (int column = 0; column < n; ++column) {
      const int cell = row * n + column;
      if (!at_most_one(grid.domains[cell])) continue;
      if (grid.domains[cell] == 0) return Deduction{Rule::no_value, {cell, 0}};
      if (naked < 0 && has(grid.open[row], column)) naked = cell;
    }
  std::optional<Deduction> hidden;
  for (int unit = 0; unit < grid.units->count(); ++unit)
    for (const int value : Members(grid.missing[unit])) {
      const Mask places = grid.places_of(unit, value);
      if (!at_most_one(places)) continue;
      if (places == 0) return Deduction{Rule::no_place, {0, value}, unit};
      if (!hidden)
        hidden = Deduction{Rule::hidden_single, {grid.cell_of(unit, lowest(places)), value}, unit};
    }
  if (naked >= 0) return Deduction{Rule::naked_single, {naked, lowest(grid.domains[naked])}};
  return hidden;
}

// Of the gaps that rule something out, one whose other cell has the fewest values.
std::optional<Deduction> gap(const Grid& grid) {
  std::optional<Deduction> best;
  for (const grid::Gap own : grid.puzzle->gaps)
    for (const grid::Arc arc : arcs_of(own)) {
      const Mask across = grid.domains[arc.other];
      const Mask lost = grid.domains[arc.cell] & ~supported(arc.must, across);
      if (lost != 0 && (!best || size_of(across) < size_of(best->members)))
        best = {.rule = Rule::gap,
                .subject = {arc.cell, 0},
                .members = across,
                .options = lost,
                .gap = own};
    }
  return best;
}

// A value's places in a box are all in one line, or those in a line all in one box.
std::optional<Deduction> intersection(const Grid& grid) {
  for (int unit = grid.units->count() - 1; unit >= 0 && grid.puzzle->has_boxes(); --unit)
    for (const int value : Members(grid.missing[unit])) {
      const Mask places = grid.places_of(unit, value);
      const auto first = grid.units->seats(grid.cell_of(unit, lowest(places)));
      const auto last = grid.units->seats(grid.cell_of(unit, highest(places)));
      for (int layer = 0; layer < grid.units->layers(); ++layer) {
        const int other = first[layer].unit;
        if (other == unit || other != last[layer].unit) continue;
        if ((places & ~grid.overlap(unit, other)) == 0 &&
            size_of(grid.places_of(other, value)) > size_of(places))
          return Deduction{
              .rule = Rule::intersection, .subject = {0, value}, .unit = unit, .other_unit = other};
      }
    }
  return std::nullopt;
}

// Looks for `size` members with only that many options between them. Those options are then used
// up, so no other member can have one. It finds only sets that take an option from another member.
class HallSearch {
 public:
  template <class OptionsOf>
  HallSearch(Mask members, int size, OptionsOf options_of) : all_(members), size_(size) {
    for (const int member : Members(members)) {
      options_[member] = options_of(member);
      if (std::popcount(options_[member]) <= size) small_ |= bit(member);
    }
  }

  std::optional<std::pair<Mask, Mask>> find() const { return extend(0, 0, small_); }

 private:
  std::optional<std::pair<Mask, Mask>> extend(Mask chosen, Mask options, Mask rest) const {
    if (std::popcount(options) > size_) return std::nullopt;
    if (std::popcount(chosen) == size_) {
      for (const int other : Members(all_ & ~chosen))
        if ((options_[other] & options) != 0 && std::popcount(options) == size_)
          return std::pair(chosen, options);
      return std::nullopt;
    }
    for (const int member : Members(rest)) {
      const Mask later = rest & ~first_bits(member + 1);
      if (auto set = extend(chosen | bit(member), options | options_[member], later)) return set;
    }
    return std::nullopt;
  }

  Mask all_;
  Mask small_ = 0;
  int size_;
  std::array<Mask, 64> options_;
};

// A set of more than half the members is the complement of a smaller one of the other kind.
bool is_small_among(int size, Mask members) { return 2 * size <= std::popcount(members); }

std::optional<Deduction> hall_set(const Grid& grid, int size) {
  for (int unit = 0; unit < grid.units->count(); ++unit) {
    if (!is_small_among(size, grid.open[unit])) continue;
    const auto values_at = [&](int place) { return grid.domains[grid.cell_of(unit, place)]; };
    if (const auto set = HallSearch(grid.open[unit], size, values_at).find())
      return Deduction{Rule::naked_set, {}, unit, set->first, set->second};
  }
  for (int unit = 0; unit < grid.units->count(); ++unit) {
    if (!is_small_among(size, grid.open[unit])) continue;
    const auto places_of = [&](int value) { return grid.places_of(unit, value); };
    if (const auto set = HallSearch(grid.missing[unit], size, places_of).find())
      return Deduction{Rule::hidden_set, {}, unit, set->first, set->second};
  }
  return std::nullopt;
}

std::optional<Deduction> fish(const Grid& grid, int size) {
  for (const int first_line : {0, grid.n})
    for (int value = 0; value < grid.n; ++value) {
      Mask lines = 0;
      for (int unit = 0; unit < grid.n; ++unit)
        if (has(grid.missing[first_line + unit], value)) lines |= bit(unit);
      if (!is_small_among(size, lines)) continue;
      const auto places_in = [&](int unit) { return grid.places_of(first_line + unit, value); };
      if (const auto set = HallSearch(lines, size, places_in).find())
        return Deduction{Rule::fish, {0, value}, first_line, set->first, set->second};
    }
  return std::nullopt;
}

}  // namespace

Rules::Rules(const grid::Model& puzzle)
    : signs_(puzzle.signs), smaller_(puzzle.cell_count()), greater_(puzzle.cell_count()) {
  for (const auto [smaller, greater] : signs_) {
    smaller_[greater].push_back(smaller);
    greater_[smaller].push_back(greater);
  }
}

std::optional<Deduction> Rules::simplest(const Grid& grid, int largest_set) const {
  if (auto found = single_or_contradiction(grid)) return found;
  if (auto found = bound(grid)) return found;
  if (auto found = gap(grid)) return found;
  if (auto found = largest_set > 1 ? intersection(grid) : std::nullopt) return found;
  for (int size = 2; size <= largest_set; ++size)
    if (auto found = hall_set(grid, size)) return found;
  for (int size = 2; size <= std::min(largest_set, 3); ++size)
    if (auto found = fish(grid, size)) return found;
  return std::nullopt;
}

// Takes the first sign that cuts a domain, and then the chain from that cell that cuts the most.
std::optional<Deduction> Rules::bound(const Grid& grid) const {
  for (const auto [smaller, greater] : signs_) {
    const Mask low = grid.domains[smaller];
    const Mask high = grid.domains[greater];
    const bool raises = lowest(high) <= lowest(low);
    if (!raises && highest(low) < highest(high)) continue;
    const Candidate now =
        raises ? Candidate{greater, lowest(high)} : Candidate{smaller, highest(low)};
    Deduction chain{.rule = Rule::bound, .subject = now, .is_lower_bound = raises};
    chain.chain[0] = now.cell;
    Deduction best = chain;
    extend_chain(grid, chain, best);
    return best;
  }
  return std::nullopt;
}

// Each sign puts the subject one further from the bound of the cell at the end of the chain.
void Rules::extend_chain(const Grid& grid, Deduction& chain, Deduction& best) const {
  const int length = chain.chain_length + 1;
  for (const int next : (chain.is_lower_bound ? smaller_ : greater_)[chain.chain[length - 1]]) {
    chain.chain_length = length;
    chain.chain[length] = next;
    const Mask far = grid.domains[next];
    chain.subject.value = chain.is_lower_bound ? lowest(far) + length : highest(far) - length;
    const int gain = (chain.subject.value - best.subject.value) * (chain.is_lower_bound ? 1 : -1);
    if (gain > 0 || (gain == 0 && length < best.chain_length)) best = chain;
    const bool is_in_range = chain.subject.value >= 0 && chain.subject.value < grid.n;
    if (length < Deduction::longest_chain && is_in_range) extend_chain(grid, chain, best);
  }
}

}  // namespace puzzlesat::explain
