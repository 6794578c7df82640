#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace puzzlesat::sat {

// Unit propagation with two watched literals, for the proof checker. It tries core clauses (those
// that the refutation is known to need) before all others, which keeps the core small: the idea is
// from DRAT-trim, by Wetzler, Heule and Hunt.
//
// Here a literal is 2 × variable + sign, with variables numbered densely from 0.
class Propagator {
 public:
  using Clause = std::int64_t;
  static constexpr Clause none = -1;

  void add_variable();

  // Stores a clause without repeated literals. It has no effect until it is attached.
  Clause store(std::span<const int> literals);
  std::span<const int> literals(Clause clause) const {
    return {&arena_[clause] + header_size, size_of(clause)};
  }

  // Returns the clause itself if it is false already, and assigns its last open literal if it has
  // one.
  Clause attach(Clause clause);
  void detach(Clause clause);
  bool is_attached(Clause clause) const { return (arena_[clause + 1] & attached_flag) != 0; }
  bool is_core(Clause clause) const { return (arena_[clause + 1] & core_flag) != 0; }

  bool is_true(int literal) const { return values_[literal] > 0; }
  bool is_false(int literal) const { return values_[literal] < 0; }
  void assume(int literal) { assign(literal, none); }

  // Returns a clause that has become false, if any.
  Clause propagate();

  int trail_size() const { return static_cast<int>(trail_.size()); }

  // Only to a size at which propagation was complete.
  void shrink_trail(int size);

  // For a true literal. An assumed one has no reason.
  Clause reason_of(int literal) const { return reasons_[literal / 2]; }
  bool came_before(int literal, int other) const {
    return positions_[literal / 2] < positions_[other / 2];
  }

  // Adds a clause to the core, with the reasons why its literals have their values.
  void mark_core(Clause conflict);

  // Those reasons in the order of the trail, without the ones behind the variables of `assumed`.
  std::vector<Clause> reasons_for(Clause conflict, std::span<const int> assumed);

 private:
  static constexpr int header_size = 2;  // Size and flags.
  static constexpr int attached_flag = 1;
  static constexpr int core_flag = 2;

  struct Watch {
    std::uint32_t clause;
    int blocker;  // If this literal is true, the clause need not be looked at.
  };

  std::size_t size_of(Clause clause) const { return arena_[clause]; }
  void assign(int literal, Clause reason);
  void add_watches(Clause clause);
  void remove_watches(Clause clause);
  void make_core(Clause clause);
  Clause visit(int false_literal, bool core);

  std::vector<int> arena_;
  std::array<std::vector<std::vector<Watch>>, 2> watches_;  // Other clauses, then core clauses.
  std::vector<std::int8_t> values_;
  std::vector<Clause> reasons_;
  std::vector<int> positions_;
  std::vector<bool> explained_;  // Whether all reasons behind an assigned variable are in the core.
  std::vector<int> trail_;
  std::vector<int> to_explain_;
  std::vector<std::uint64_t> last_visit_;  // For each variable, by reasons_for().
  std::uint64_t visit_ = 0;
  int next_core_ = 0;  // The next literals of the trail to propagate over each kind of clause.
  int next_other_ = 0;
};

}  // namespace puzzlesat::sat
