#pragma once

#include <array>

#include "base/budget.hpp"
#include "native/grid/lookahead/cover.hpp"
#include "native/grid/tuning.hpp"
#include "puzzles/grid/tree_proof.hpp"

namespace puzzlesat::native::lookahead {

// One bit for each of 256 probes.
using Lanes = std::uint64_t __attribute__((vector_size(32)));

// Looks ahead on 127 variables at once. For each literal, one vector says under which probes it is
// true:
//
//   lane       0  1     2   3     4   5    ...
//   supposes   nothing  x  ¬x     y  ¬y
//
// A sweep does unit propagation in all lanes together, by bitwise operations on each item and
// clause in turn. If a lane runs into a contradiction, what its partner has found holds everywhere
// (a failed literal). So does a literal that is true in both lanes of a pair (a necessary
// assignment).
class Prober {
 public:
  static constexpr int lanes = 256;

  enum class Finding { contradiction, branch, no_branch };

  // `proof` may be null.
  Prober(const LookaheadTuning& tuning, Budget& budget, grid::TreeProof* proof)
      : tuning_(tuning), budget_(budget), proof_(proof) {}

  // With no_branch, every variable that was probed has got a value.
  Finding probe(const Cover& cover);

  // The lane that is best searched first. Its partner is the other branch. Lane 0 with no_branch.
  int best_lane() const { return best_lane_; }
  // The name of the variable that the lane supposes, negative for its negation.
  int supposition_of(int lane) const;
  // A guess at the lane's share of the search below both branches.
  double share_of(int lane) const;
  Assignment assignment_in(int lane) const;

 private:
  struct alignas(sizeof(Lanes)) Truth {
    Lanes in;
  };

  Finding probe_here();
  Finding probe_on_avx2();
  Finding probe_on_avx512();
  void choose_probes();
  void sweep(Lanes& changed);
  bool draw_conclusions();
  void prove_failures();
  void prove_necessities();
  void score_lanes();
  Finding choose_branch();

  const LookaheadTuning& tuning_;
  Budget& budget_;
  grid::TreeProof* proof_;
  const Cover* cover_ = nullptr;
  std::vector<Truth> truth_;  // For each literal.
  Truth failed_{};
  Truth proved_{};           // The failed lanes that the proof has.
  std::vector<int> probed_;  // For each pair of lanes, its variable.
  std::vector<int> reach_;
  std::vector<int> ranking_;
  std::array<std::vector<Truth>, 2> shrunk_;
  std::array<int, lanes> scores_{};
  int best_lane_ = 0;
};

}  // namespace puzzlesat::native::lookahead
