#include "native/grid/learning/matching.hpp"

#include <numeric>

namespace puzzlesat::native {

template <class Set>
Matching<Set>::Matching(int order, const ExplainedGrid<Set>& grid, Cdcl& cdcl, Budget& budget)
    : n_(order), candidates_(grid.candidates()), cdcl_(cdcl), budget_(budget) {
  using Grid = ExplainedGrid<Set>;
  const grid::Units& units = grid.units();
  // The cells of the first row are 0, 1, 2 and so on, and those of the first column 0, n, 2n.
  const int* const by_ones = units.cells(0).data();
  const int* const by_ns = units.cells(n_).data();
  // Any pairing will do to start from, as rematch() mends it.
  std::vector<std::uint8_t> partners(n_);
  std::iota(partners.begin(), partners.end(), 0);
  // The nodes of a side are groups by `rule`, and are the members of the other side's groups.
  const auto side = [&](int rule, int first, const int* offsets, int other_rule) {
    return Side{&grid.left()[rule][first], &grid.at_start()[rule][first], offsets,
                grid.slot_offsets(other_rule), partners};
  };
  planes_.resize(1 + units.layers());
  for (int at = 0; at < n_; ++at) {
    for (int layer = 0; layer < units.layers(); ++layer) {
      const int corner = units.cell(layer * n_ + at, 0);
      const int rule = Grid::by_row + layer;
      planes_[layer == grid::Units::boxes ? 3 : layer].push_back(
          {{side(Grid::by_cell, corner, units.cells(layer * n_).data(), rule),
            side(rule, at * n_, by_ones, Grid::by_cell)},
           candidates_.slot(corner, 0)});
    }
    planes_[2].push_back({{side(Grid::by_row, at, by_ns, Grid::by_column),
                           side(Grid::by_column, at, by_ns, Grid::by_row)},
                          at});
  }
  changed_.fill(first_bits<Set>(n_));
}

template <class Set>
Literal Matching<Set>::edge(const Plane& plane, int side, int node, int neighbour) const {
  return candidates_.holds_at(plane.first_slot + plane.sides[side].slot_offsets[node] +
                              plane.sides[1 - side].slot_offsets[neighbour]);
}

// The nodes have lost every edge that led elsewhere.
template <class Set>
void Matching<Set>::append_causes(const HallSet& hall, std::vector<Literal>& causes) const {
  const Side& this_side = hall.plane->sides[hall.side];
  for (const int node : Members(hall.nodes))
    for (const int other :
         Members(this_side.edges_at_start[this_side.offsets[node]] & ~hall.neighbours))
      causes.push_back(~edge(*hall.plane, hall.side, node, other));
}

template <class Set>
void Matching<Set>::explain(int rule, std::vector<Literal>& causes) const {
  append_causes(reasons_[rule - ExplainedGrid<Set>::rule_count], causes);
}

template <class Set>
void Matching<Set>::undo(std::size_t trail_size) {
  while (!reasons_.empty() && reasons_.back().trail_size >= trail_size) reasons_.pop_back();
  changed_.fill(0);
}

// Finds a partner for a node of side 0 along an augmenting path (Kuhn). Say that cell A has lost
// its partner, the value 1, and can only take 2, which cell B has. If B can take 1, then B moves on
// to 1 and A gets 2.
//
// Every node keeps an entry in `partners`, even one along an edge that is gone. `free` has the
// nodes of side 1 whose entries are such. Taking one swaps two entries, so they stay a permutation.
template <class Set>
bool Matching<Set>::augment(Plane& plane, int node, Set& free, Set& seen) {
  auto& [this_side, other] = plane.sides;
  const Set neighbours = this_side.neighbours(node);
  if ((neighbours & free) != 0) {
    const int partner = lowest(neighbours & free);
    const int loser = other.partners[partner];
    const int old = this_side.partners[node];
    this_side.partners[loser] = old;
    other.partners[old] = loser;
    this_side.partners[node] = partner;
    other.partners[partner] = node;
    free = (free | bit<Set>(old)) & ~bit<Set>(partner);
    return true;
  }
  const Set unseen = neighbours & ~seen;
  seen |= neighbours;
  for (const int neighbour : Members(unseen)) {
    const bool is_freed = augment(plane, other.partners[neighbour], free, seen);
    if (is_freed) return augment(plane, node, free, seen);
  }
  return false;
}

// Makes the pairing a perfect matching, or else reports the conflict. `open` gets the nodes of
// side 0 that have a choice.
template <class Set>
bool Matching<Set>::rematch(Plane& plane, Set& open) {
  const auto& [this_side, other] = plane.sides;
  Set free = 0;
  for (int node = 0; node < n_; ++node) {
    const Set neighbours = this_side.neighbours(node);
    free |= bit<Set>(this_side.partners[node]) & ~neighbours;
    open |= static_cast<Set>(!at_most_one(neighbours)) << node;
  }
  while (free != 0) {
    const int node = other.partners[lowest(free)];
    Set seen = 0;
    const bool is_matched = augment(plane, node, free, seen);
    if (is_matched) continue;
    HallSet overfull{bit<Set>(node), seen, &plane, 0};
    for (const int neighbour : Members(seen)) overfull.nodes |= bit<Set>(other.partners[neighbour]);
    std::vector<Literal> causes;
    append_causes(overfull, causes);
    ++hall_sets_;
    cdcl_.conflict(std::move(causes));
    return false;
  }
  return true;
}

// The least Hall set with this node: with each node it has the partners of all its neighbours.
template <class Set>
typename Matching<Set>::HallSet Matching<Set>::closure(const Plane& plane, int side, int node) {
  const Side& this_side = plane.sides[side];
  const Side& other = plane.sides[1 - side];
  HallSet hall{0, this_side.neighbours(node), &plane, side};
  for (Set done = 0; done != hall.neighbours;) {
    const Set wave = hall.neighbours & ~done;
    done = hall.neighbours;
    for (const int neighbour : Members(wave)) {
      const int partner = other.partners[neighbour];
      hall.nodes |= bit<Set>(partner);
      hall.neighbours |= this_side.neighbours(partner);
    }
  }
  return hall;
}

// An edge in no perfect matching is ruled out by a Hall set on either side. The smaller one gives
// the shorter nogoods.
template <class Set>
void Matching<Set>::remove_edge(const Plane& plane, int side, int node, int neighbour) {
  const HallSet on_own = closure(plane, side, plane.sides[1 - side].partners[neighbour]);
  const HallSet on_other = closure(plane, 1 - side, plane.sides[side].partners[node]);
  assert(!has(on_own.nodes, node) && !has(on_other.nodes, neighbour));
  const int rule = ExplainedGrid<Set>::rule_count + static_cast<int>(reasons_.size());
  reasons_.push_back(size_of(on_own.nodes) <= size_of(on_other.nodes) ? on_own : on_other);
  reasons_.back().trail_size = cdcl_.trail_size();
  ++hall_sets_;
  cdcl_.imply(~edge(plane, side, node, neighbour), by_rule(rule));
}

// False if there is none.
template <class Set>
bool Matching<Set>::remove_edges_into(const HallSet& hall) {
  const Side& other = hall.plane->sides[1 - hall.side];
  const std::size_t before = cdcl_.trail_size();
  for (const int neighbour : Members(hall.neighbours))
    for (const int outsider : Members(other.neighbours(neighbour) & ~hall.nodes))
      remove_edge(*hall.plane, hall.side, outsider, neighbour);
  return cdcl_.trail_size() > before;
}

// If the closures of a node and of its partner are the same piece of the plane, then that piece is
// strongly connected, and each of its edges is in some perfect matching.
template <class Set>
bool Matching<Set>::filter(Plane& plane) {
  budget_.spend(n_ / 4);
  Set open = 0;
  const bool has_matching = rematch(plane, open);
  if (!has_matching) return true;
  while (open != 0) {
    const HallSet forward = closure(plane, 0, lowest(open));
    const HallSet backward = closure(plane, 1, plane.sides[0].partners[lowest(open)]);
    if (forward.nodes != backward.neighbours)
      return remove_edges_into(forward) || remove_edges_into(backward);
    open &= ~forward.nodes;
  }
  return false;
}

template <class Set>
bool Matching<Set>::filter() {
  for (std::size_t kind = 0; kind < planes_.size(); ++kind)
    for (const int index : Members(changed_[kind])) {
      changed_[kind] &= ~bit<Set>(index);
      const bool has_deduced = filter(planes_[kind][index]);
      if (has_deduced) return true;
    }
  return false;
}

template class Matching<Mask>;
template class Matching<WideMask>;

}  // namespace puzzlesat::native
