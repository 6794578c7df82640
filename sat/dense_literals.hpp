#pragma once

#include <cstdlib>
#include <unordered_map>
#include <vector>

namespace puzzlesat::sat {

// Numbers variables from 0 as they turn up, so that a huge number in a proof costs no memory. A
// dense literal is 2 × variable + sign.
class DenseLiterals {
 public:
  // Variables below `table_limit` are looked up in a table, and the others in a hash map.
  explicit DenseLiterals(int table_limit = 1 << 23) : table_limit_(table_limit) {}

  int from_dimacs(int dimacs) {
    const int variable = std::abs(dimacs);
    if (variable < table_limit_ && variable >= std::ssize(small_)) small_.resize(variable + 1);
    int& number = variable < table_limit_ ? small_[variable] : large_[variable];
    if (number == 0) {
      names_.push_back(variable);
      number = variable_count();
    }
    return 2 * (number - 1) + (dimacs < 0 ? 1 : 0);
  }

  int to_dimacs(int literal) const {
    return literal % 2 == 0 ? names_[literal / 2] : -names_[literal / 2];
  }
  int variable_count() const { return static_cast<int>(names_.size()); }

 private:
  int table_limit_;
  std::vector<int> small_;  // One more than the dense variable, or 0.
  std::unordered_map<int, int> large_;
  std::vector<int> names_;
};

}  // namespace puzzlesat::sat
