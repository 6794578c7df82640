#pragma once

#include <cassert>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/bits.hpp"
#include "native/search/literal.hpp"
#include "puzzles/grid/model.hpp"

// What is still open of a grid, as an exact cover with side clauses.
//
// At first there is a variable for each candidate. An item (a cell, or a value in a unit) has
// exactly one of its candidates true, and a clause says that a candidate needs support across a
// sign or a gap. An item with just two candidates makes one the negation of the other, so they
// become one variable and the item goes. That shortens the chains of propagation.
namespace puzzlesat::native::lookahead {

// Variable 0 is the constant true.
constexpr Literal true_lit = Literal::of(0);
constexpr Literal false_lit = ~true_lit;

// A literal's place in a table. A signed index would cost the hot loops an instruction each time.
constexpr std::uint32_t index_of(Literal literal) {
  return static_cast<std::uint32_t>(literal.code());
}

// Lists of literals, sorted by length so that the loops over them are predictable.
struct Lists {
  struct Run {
    int length;
    int count;
  };

  std::vector<Run> runs;
  std::vector<Literal> literals;
};

constexpr int longest_unrolled = 8;

template <int known, class Action>
[[gnu::always_inline]] inline void with_length(int length, Action action) {
  if constexpr (known > longest_unrolled)
    action(length);
  else if (length == known)
    action(std::integral_constant<int, known>());
  else
    with_length<known + 1>(length, action);
}

// Calls visit(literals, length) for each list. For short ones the length is a constant, so that the
// loops in `visit` are unrolled.
template <class Visit>
[[gnu::always_inline]] inline void for_each_list(const Lists& lists, Visit visit) {
  const Literal* list = lists.literals.data();
  for (const Lists::Run run : lists.runs) {
    const auto visit_all = [&](auto length) __attribute__((always_inline)) {
      for (int index = 0; index < run.count; ++index, list += length) visit(list, length);
    };
    with_length<2>(run.length, visit_all);
  }
}

struct Cover {
  int variable_count() const { return static_cast<int>(names.size()); }
  std::int64_t size() const { return std::ssize(items.literals) + std::ssize(clauses.literals); }

  Lists items;
  Lists clauses;  // The first literal of each denies its candidate. It stays even if it is false.
  // For each variable, the candidate that it stands for: 1 + cell × n + value from 0.
  std::vector<int> names;
};

// `domains` has each cell's candidates. They are the variables from 1, in the order of their names.
Cover cover_of(const grid::Model& puzzle, const std::vector<WideMask>& domains);

// Gives each variable true_lit, false_lit, or a literal that is still open.
using Assignment = std::vector<Literal>;
Assignment nothing_assigned(const Cover& cover);

inline Literal value_of(Literal literal, const Assignment& assignment) {
  assert(literal.variable() < std::ssize(assignment));
  return assignment[index_of(literal) / 2].negated_if(literal.is_negative());
}

// Makes the smaller cover that is left under an assignment. It keeps its buffers between calls.
class Reducer {
 public:
  // Returns false if the assignment is seen to be contradictory. Otherwise `assignment` then has,
  // for each variable of `cover`, the literal of `reduced` that it has become.
  bool reduce(const Cover& cover, Assignment& assignment, Cover& reduced);

  // The variable that has turned out to be its own negation, if that is why reduce() failed.
  std::optional<int> paradox() const { return paradox_; }

 private:
  // The lists that are left, in the order in which they come.
  struct Kept {
    std::vector<Literal> literals;
    std::vector<int> lengths;
    std::size_t count = 0;
  };

  bool keep_items(const Lists& items);
  bool keep_clauses(const Lists& clauses);
  Literal representative(Literal literal);
  bool make_opposite(Literal first, Literal second);
  void sort_by_length(const Kept& kept, Lists& lists);

  std::vector<Literal> value_;  // For each literal.
  Assignment parent_;           // For each variable, a literal that it equals (union-find).
  Kept items_;
  Kept clauses_;
  std::vector<Literal> pairs_;
  std::vector<int> ends_;
  std::optional<int> paradox_;
};

}  // namespace puzzlesat::native::lookahead
