#include "native/grid/lookahead/cubes.hpp"

#include <algorithm>
#include <cmath>

#include "native/grid/lookahead/searcher.hpp"
#include "puzzles/grid/propagator.hpp"

namespace puzzlesat::native {
namespace {

using lookahead::Cube;

struct Cut {
  std::vector<Solution> grids;
  std::vector<double> shares;  // One for each cube that was left unsearched.
};

// Searches the cubes with more than `share`, and keeps the others and any solutions.
Cut cut_at(double share, const grid::Model& puzzle, grid::TreeProof* proof, Effort& effort) {
  const LookaheadTuning tuning{.contraposes = false};  // So a proof does not change the cubes.
  lookahead::SearchTree tree;
  lookahead::Searcher searcher(puzzle, domains_by_givens(puzzle), tree, effort, tuning, proof);
  Cut cut;
  searcher.is_left_to_others = [&](const Cube& cube) {
    if (cube.share > share) return false;
    Solution& cells = cut.grids.emplace_back(grid_of(cube, puzzle.order));
    // At the root nothing has been propagated yet, so it has not settled even the givens.
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
      if (cells[cell] == 0) cells[cell] = puzzle.givens[cell];
      assert(puzzle.givens[cell] == 0 || cells[cell] == puzzle.givens[cell]);
    }
    cut.shares.push_back(cube.share);
    return true;
  };
  while (searcher.run(unlimited_work) != Progress::answered) continue;
  for (Solution& solution : tree.solutions_from(0)) cut.grids.push_back(std::move(solution));
  return cut;
}

}  // namespace

bool search_for_proof(const grid::Model& puzzle, grid::TreeProof& proof, std::int64_t most_work,
                      Effort& effort) {
  const LookaheadTuning tuning;
  lookahead::SearchTree tree;
  lookahead::Searcher searcher(puzzle, domains_by_givens(puzzle), tree, effort, tuning, &proof);
  const std::int64_t start = effort.budget.spent();
  for (std::int64_t left = most_work; left > 0; left = most_work - (effort.budget.spent() - start))
    if (searcher.run(left) == Progress::answered) return true;
  return false;
}

// Splitting the largest cube adds one. So each round lowers the cut past as many cubes as are
// missing.
std::vector<Solution> split_into_cubes(const grid::Model& puzzle, int count, grid::TreeProof* proof,
                                       Effort& effort) {
  assert(count > 0);
  constexpr int most_rounds = 60;
  double share = 1;
  Cut cut = cut_at(share, puzzle, nullptr, effort);
  for (int round = 0; round < most_rounds && !cut.shares.empty() && std::ssize(cut.grids) < count;
       ++round) {
    std::ranges::sort(cut.shares, std::greater());
    // It splits at most half of them, since the parts of a large one may be above the cut again.
    const auto splits = std::min(count - std::ssize(cut.grids), std::ssize(cut.shares));
    const double lower =
        std::nextafter(std::max(cut.shares[(splits - 1) / 2], cut.shares[0] / 2), 0.0);
    assert(lower < share);
    Cut finer = cut_at(lower, puzzle, nullptr, effort);
    if (std::ssize(finer.grids) > count) break;
    share = lower;
    cut = std::move(finer);
  }
  assert(std::ssize(cut.grids) <= count);
  if (proof == nullptr) return cut.grids;
  Cut proved = cut_at(share, puzzle, proof, effort);
  assert(proved.grids == cut.grids);  // A proof only watches the search.
  return std::move(proved.grids);
}

}  // namespace puzzlesat::native
