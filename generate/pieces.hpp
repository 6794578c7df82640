#pragma once

#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "puzzles/tipover/tipover.hpp"

namespace puzzlesat::generate {

// The crates that a TipOver board may use, besides its target.
class Pieces {
 public:
  // "10x2,4x3" is ten of height 2 and four of height 3, and "boxed" is the set of the boxed game.
  explicit Pieces(std::string_view text);

  int count() const { return static_cast<int>(heights_.size()); }
  int upright_count() const;
  int random_height(Random& random) const { return heights_[random.below(count())]; }

  // Exchanges the crates that the set lacks for others, or takes them away when none is left.
  void restrict(tipover::TipOver& board, Random& random) const;

 private:
  std::vector<int> heights_;
};

}  // namespace puzzlesat::generate
