#pragma once

#include <compare>

namespace puzzlesat::native {

// A Boolean variable or its negation. Variables count from 0.
class Literal {
 public:
  constexpr Literal() = default;
  static constexpr Literal of(int variable) { return from_code(2 * variable); }

  constexpr Literal operator~() const { return from_code(code_ ^ 1); }
  constexpr int variable() const { return code_ >> 1; }
  constexpr bool is_negative() const { return (code_ & 1) != 0; }

  constexpr Literal negated_if(bool negates) const {
    return from_code(code_ ^ static_cast<int>(negates));
  }

  // The literal of the same sign, that many variables further on.
  constexpr Literal shifted(int variables) const { return from_code(code_ + 2 * variables); }

  // 2 × variable + sign, which indexes tables.
  constexpr int code() const { return code_; }
  static constexpr Literal from_code(int code) {
    Literal literal;
    literal.code_ = code;
    return literal;
  }

  constexpr auto operator<=>(const Literal&) const = default;

 private:
  int code_ = 0;
};

}  // namespace puzzlesat::native
