#pragma once

#include <climits>
#include <cstdint>
#include <cstdlib>
#include <vector>

namespace puzzlesat::sat {

constexpr int max_variable = 200'000'000;

// A variable or its negation, or one of the two constants. Constants let an encoder write every
// clause as in its mathematics and leave the special cases to the clause store.
class Lit {
 public:
  constexpr Lit() = default;  // The constant false.
  constexpr explicit Lit(int dimacs) : code_(dimacs) {}

  constexpr Lit operator~() const { return Lit(-code_); }
  constexpr int dimacs() const { return code_; }
  constexpr bool operator==(const Lit&) const = default;

 private:
  int code_ = -INT_MAX;
};

constexpr Lit never;
constexpr Lit always = ~never;

// An assignment, perhaps partial: a variable without a value makes neither of its literals true.
class Model {
 public:
  void make_true(int dimacs) {
    const std::size_t variable = std::abs(dimacs);
    if (variable >= signs_.size()) signs_.resize(variable + 1);
    signs_[variable] = dimacs > 0 ? 1 : -1;
  }

  bool is_true(Lit literal) const {
    const std::size_t variable = std::abs(literal.dimacs());
    if (variable >= signs_.size()) return literal == always;
    return signs_[variable] == (literal.dimacs() > 0 ? 1 : -1);
  }

 private:
  std::vector<std::int8_t> signs_;
};

}  // namespace puzzlesat::sat
