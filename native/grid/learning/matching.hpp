#pragma once

#include <array>
#include <vector>

#include "native/grid/learning/explained_grid.hpp"

namespace puzzlesat::native {

// Filtering by matching (Régin), with explanations (Downing, Feydy and Stuckey).
//
// A Latin square pairs things off in 3n planes: a row its columns with its values, a column its
// rows with its values, and a value its rows with its columns. Each candidate is an edge in three
// planes, and in a fourth if its box pairs cells with values too. If k nodes of one side have only
// k neighbours between them, they are a Hall set: they need all those neighbours, so every other
// edge to one of them can go. With fewer than k neighbours there is no solution. A perfect matching
// serves only to find such sets quickly.
template <class Set>
class Matching {
 public:
  Matching(int order, const ExplainedGrid<Set>& grid, Cdcl& cdcl, Budget& budget);

  void note_removal(Candidate candidate) {
    changed_[0] |= bit<Set>(candidate.row);
    changed_[1] |= bit<Set>(candidate.column);
    changed_[2] |= bit<Set>(candidate.value);
    changed_[3] |= bit<Set>(candidate.box);
  }

  // Looks through the changed planes. True if it has implied a literal or reported a conflict.
  // The grid must have propagated all that it can.
  bool filter();

  // The trail is cut back to that size.
  void undo(std::size_t trail_size);

  // For the rules from ExplainedGrid::rule_count on.
  void explain(int rule, std::vector<Literal>& causes) const;

  // How many edges Hall sets have ruled out, and how many conflicts they have shown.
  std::uint64_t hall_sets() const { return hall_sets_; }

 private:
  struct Side {
    const Set* edges;  // Those of node i are at offsets[i].
    const Set* edges_at_start;
    const int* offsets;
    const int* slot_offsets;  // See Candidates::slot().
    std::vector<std::uint8_t> partners;

    Set neighbours(int node) const { return edges[offsets[node]]; }
  };
  struct Plane {
    std::array<Side, 2> sides;
    int first_slot;
  };
  struct HallSet {
    Set nodes;
    Set neighbours;
    const Plane* plane;
    int side;
    std::size_t trail_size = 0;
  };

  Literal edge(const Plane& plane, int side, int node, int neighbour) const;
  void append_causes(const HallSet& hall, std::vector<Literal>& causes) const;
  bool augment(Plane& plane, int node, Set& free, Set& seen);
  bool rematch(Plane& plane, Set& open);
  static HallSet closure(const Plane& plane, int side, int node);
  void remove_edge(const Plane& plane, int side, int node, int neighbour);
  bool remove_edges_into(const HallSet& hall);
  bool filter(Plane& plane);

  int n_;
  const Candidates& candidates_;
  Cdcl& cdcl_;
  Budget& budget_;
  std::vector<std::vector<Plane>> planes_;  // Of the rows, the columns, the values and any boxes.
  std::array<Set, 4> changed_;
  std::vector<HallSet> reasons_;  // Of the implications on the trail.
  std::uint64_t hall_sets_ = 0;
};

}  // namespace puzzlesat::native
