#pragma once

#include "explain/grid/deduction.hpp"

namespace puzzlesat::explain {

// A grid, and the deductions that were made on it since some starting point.
class Derivation {
 public:
  explicit Derivation(Grid start) : grid_(std::move(start)) {}

  const Grid& grid() const { return grid_; }
  std::size_t size() const { return log_.size(); }
  const Deduction& last() const { return log_.back().deduction; }
  bool has_contradiction() const { return !log_.empty() && last().is_contradiction(); }

  void add(Deduction deduction);

  // The last deduction, with the earlier ones that lead to it.
  Proof proof(bool keeps_whole_chains = false) const;

 private:
  struct Entry {
    Deduction deduction;
    std::size_t first_removal;
  };

  Grid grid_;
  std::vector<Entry> log_;
  std::vector<Candidate> removals_;
};

}  // namespace puzzlesat::explain
