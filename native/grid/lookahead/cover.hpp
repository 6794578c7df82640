#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/bits.hpp"
#include "puzzles/grid/model.hpp"

// What is still open of a grid, as an exact cover with side clauses.
//
// At first there is a variable for each candidate. An item (a cell, or a value in a unit) has
// exactly one of its candidates true, and a clause says that a candidate needs support across a
// sign or a gap. An item with just two candidates makes one the negation of the other, so they
// become one variable and the item goes. That shortens the chains of propagation.
namespace puzzlesat::native::lookahead {

// 2 × variable, plus 1 for its negation. Variable 0 is the constant true.
using Lit = std::uint32_t;
constexpr Lit true_lit = 0;
constexpr Lit false_lit = 1;

// Lists of literals, sorted by length so that the loops over them are predictable.
struct Lists {
  struct Run {
    int length;
    int count;
  };

  std::vector<Run> runs;
  std::vector<Lit> literals;
};

// Calls visit(literals, length) for each list. For short ones the length is a constant, so that the
// loops in `visit` are unrolled.
template <class Visit>
[[gnu::always_inline]] inline void for_each_list(const Lists& lists, Visit visit) {
  const Lit* list = lists.literals.data();
  for (const Lists::Run run : lists.runs) {
    const auto visit_all = [&](auto length) __attribute__((always_inline)) {
      for (int index = 0; index < run.count; ++index, list += length) visit(list, length);
    };
    switch (run.length) {
      case 2:
        visit_all(std::integral_constant<int, 2>());
        break;
      case 3:
        visit_all(std::integral_constant<int, 3>());
        break;
      case 4:
        visit_all(std::integral_constant<int, 4>());
        break;
      case 5:
        visit_all(std::integral_constant<int, 5>());
        break;
      case 6:
        visit_all(std::integral_constant<int, 6>());
        break;
      default:
        visit_all(run.length);
    }
  }
}

struct Cover {
  int variable_count() const { return static_cast<int>(names.size()); }
  std::int64_t size() const { return std::ssize(items.literals) + std::ssize(clauses.literals); }

  Lists items;
  Lists clauses;
  // For each variable, the candidate that it stands for: 1 + cell × n + value from 0.
  std::vector<int> names;
};

// `domains` has each cell's candidates. They are the variables from 1, in the order of their names.
Cover cover_of(const grid::Model& puzzle, const std::vector<WideMask>& domains);

// For each variable: true_lit, false_lit, or its own literal if it is open.
using Assignment = std::vector<Lit>;
Assignment nothing_assigned(const Cover& cover);

// Makes the smaller cover that is left under an assignment. It keeps its buffers between calls.
class Reducer {
 public:
  // False if the assignment is seen to be contradictory. Otherwise `assignment` then has, for each
  // variable of `cover`, the literal of `reduced` that it has become.
  bool reduce(const Cover& cover, Assignment& assignment, Cover& reduced);

  // After a failure: a variable that has turned out to be its own negation, if that was the cause.
  std::optional<int> paradox() const { return paradox_; }

 private:
  // The lists that are left, in the order in which they come.
  struct Kept {
    std::vector<Lit> literals;
    std::vector<int> lengths;
    std::size_t count = 0;
  };

  bool keep_items(const Lists& items);
  bool keep_clauses(const Lists& clauses);
  Lit representative(Lit literal);
  bool make_opposite(Lit first, Lit second);
  void sort_by_length(const Kept& kept, Lists& lists);

  std::vector<Lit> value_;   // For each literal.
  std::vector<Lit> parent_;  // For each variable, a literal that it equals (union-find).
  Kept items_;
  Kept clauses_;
  std::vector<Lit> pairs_;
  std::vector<int> ends_;
  std::optional<int> paradox_;
};

}  // namespace puzzlesat::native::lookahead
