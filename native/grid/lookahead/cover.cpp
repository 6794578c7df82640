#include "native/grid/lookahead/cover.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "puzzles/grid/relations.hpp"
#include "puzzles/grid/units.hpp"

namespace puzzlesat::native::lookahead {
namespace {

class ListsBuilder {
 public:
  void add(const std::vector<Literal>& list) {
    auto& [count, literals] = by_length_[static_cast<int>(list.size())];
    ++count;
    literals.insert(literals.end(), list.begin(), list.end());
  }

  Lists finish() const {
    Lists lists;
    for (const auto& [length, run] : by_length_) {
      lists.runs.push_back({length, run.first});
      lists.literals.insert(lists.literals.end(), run.second.begin(), run.second.end());
    }
    return lists;
  }

 private:
  std::map<int, std::pair<int, std::vector<Literal>>> by_length_;
};

// As codes, since an array of Literal would be cleared first.
template <class Length>
[[gnu::always_inline]] inline auto values_in(const Literal* list, Length length,
                                             const Literal* value) {
  std::array<int, std::is_integral_v<Length> ? grid::max_order + 1 : longest_unrolled> codes;
  for (int at = 0; at < length; ++at) codes[at] = value[index_of(list[at])].code();
  return codes;
}

[[gnu::always_inline]] inline void copy_unless_false(const int* codes, int count, Literal* out) {
  for (int at = 0; at < count; ++at) {
    *out = Literal::from_code(codes[at]);
    out += static_cast<int>(codes[at] != false_lit.code());
  }
}

}  // namespace

Cover cover_of(const grid::Model& puzzle, const std::vector<WideMask>& domains) {
  const int n = puzzle.order;
  Cover cover{.names = {0}};
  std::vector<int> first_of(n * n);
  for (int cell = 0; cell < n * n; ++cell) {
    first_of[cell] = cover.variable_count();
    for (const int value : Members(domains[cell])) cover.names.push_back(1 + cell * n + value);
  }
  std::vector<Literal> list;
  const auto append = [&](int cell, WideMask values) {
    for (const int value : Members(values & domains[cell]))
      list.push_back(
          Literal::of(first_of[cell] + size_of(domains[cell] & first_bits<WideMask>(value))));
  };

  ListsBuilder items;
  for (int cell = 0; cell < n * n; ++cell) {
    list.clear();
    append(cell, domains[cell]);
    items.add(list);
  }
  const grid::Units units(puzzle);
  for (int unit = 0; unit < units.count(); ++unit)
    for (int value = 0; value < n; ++value) {
      list.clear();
      for (const int cell : units.cells(unit)) append(cell, bit<WideMask>(value));
      items.add(list);
    }
  cover.items = items.finish();

  ListsBuilder clauses;
  for_each_relation(puzzle, [&](const auto& arcs) {
    for (const grid::Arc arc : arcs)
      for (const int value : Members(domains[arc.other])) {
        const WideMask supports = supported(arc.must, bit<WideMask>(value));
        if ((domains[arc.cell] & ~supports) == 0) continue;
        list.clear();
        append(arc.other, bit<WideMask>(value));
        list[0] = ~list[0];
        append(arc.cell, supports);
        clauses.add(list);
      }
  });
  cover.clauses = clauses.finish();
  return cover;
}

Assignment nothing_assigned(const Cover& cover) {
  Assignment assignment(cover.variable_count());
  for (int variable = 0; variable < cover.variable_count(); ++variable)
    assignment[variable] = Literal::of(variable);
  return assignment;
}

// A list can only shrink, and is written at its full length before its bucket's end is moved.
void Reducer::Kept::make_room_for(const Lists& lists) {
  const int longest = std::max(lists.runs.empty() ? 0 : lists.runs.back().length, 2);
  std::array<std::size_t, grid::max_order + 3> offsets{};
  for (int length = 0; length <= longest; ++length) {
    offsets[length + 1] = offsets[length] + longest + 1;
    for (const Lists::Run run : lists.runs)
      if (run.length >= length) offsets[length + 1] += run.count * length;
  }
  literals.resize(std::max(literals.size(), offsets[longest + 1]));
  starts.clear();
  for (int length = 0; length <= longest; ++length) starts.push_back(&literals[offsets[length]]);
  ends = starts;
}

// Each list is copied without its false literals to the bucket for its new length. That needs no
// branch.
bool Reducer::keep_items(const Lists& items) {
  items_.make_room_for(items);
  const Literal* const value = value_.data();
  Literal** const ends = items_.ends.data();
  bool is_broken = false;
  for_each_list(
      items, [&](const Literal* list, auto length) __attribute__((always_inline)) {
        int kept = 0;
        int trues = 0;
        const auto codes = values_in(list, length, value);
        for (int at = 0; at < length; ++at) {
          kept += static_cast<int>(codes[at] != false_lit.code());
          trues += static_cast<int>(codes[at] == true_lit.code());
        }
        is_broken |= kept == 0;
        is_broken |= trues > 1;
        const int bucket = kept & -static_cast<int>(kept > trues);
        copy_unless_false(codes.data(), length, std::exchange(ends[bucket], ends[bucket] + bucket));
      });
  return !is_broken && merge_pairs();
}

// A pair that has a true literal stays, as its other literal is still to be made false.
bool Reducer::merge_pairs() {
  Literal* const end = std::exchange(items_.ends[2], items_.starts[2]);
  for (const Literal* pair = items_.starts[2]; pair != end; pair += 2) {
    if (pair[0] == true_lit || pair[1] == true_lit) {
      items_.ends[2][0] = pair[0];
      items_.ends[2][1] = pair[1];
      items_.ends[2] += 2;
    } else if (!make_opposite(pair[0], pair[1])) {
      return false;
    }
  }
  return true;
}

bool Reducer::keep_clauses(const Lists& clauses) {
  clauses_.make_room_for(clauses);
  const Literal* const value = value_.data();
  Literal** const ends = clauses_.ends.data();
  bool is_broken = false;
  for_each_list(
      clauses, [&](const Literal* list, auto length) __attribute__((always_inline)) {
        const auto codes = values_in(list, length, value);
        int kept = 1;
        int stays = static_cast<int>(codes[0] != true_lit.code());
        for (int at = 1; at < length; ++at) {
          kept += static_cast<int>(codes[at] != false_lit.code());
          stays &= static_cast<int>(codes[at] != true_lit.code());
        }
        is_broken |= (stays & static_cast<int>(kept == 1) &
                      static_cast<int>(codes[0] == false_lit.code())) != 0;
        const int bucket = kept & -stays;
        Literal* const out = std::exchange(ends[bucket], ends[bucket] + bucket);
        out[0] = Literal::from_code(codes[0]);
        copy_unless_false(codes.data() + 1, length - 1, out + 1);
      });
  return !is_broken;
}

Literal Reducer::representative(Literal literal) {
  while (value_of(literal, parent_) != literal) literal = value_of(literal, parent_);
  return literal;
}

// The lower variable stays the representative.
bool Reducer::make_opposite(Literal first, Literal second) {
  const Literal one = representative(first);
  const Literal other = ~representative(second);
  if (one == ~other) paradox_ = one.variable();
  const auto [lower, higher] = std::minmax(one, other);
  parent_[higher.variable()] = lower.negated_if(higher.is_negative());
  return !paradox_;
}

void Reducer::renumber(const Kept& kept, Lists& lists) {
  lists.runs.clear();
  lists.runs.reserve(kept.starts.size());
  std::size_t total = 0;
  for (int length = 1; length < std::ssize(kept.starts); ++length) {
    const auto size = static_cast<int>(kept.ends[length] - kept.starts[length]);
    if (size > 0) lists.runs.push_back({length, size / length});
    total += size;
  }
  lists.literals.resize(total);
  const Literal* const value = value_.data();
  Literal* out = lists.literals.data();
  for (const Lists::Run run : lists.runs)
    out = std::transform(kept.starts[run.length], kept.ends[run.length], out,
                         [value](Literal literal) { return value[index_of(literal)]; });
}

bool Reducer::reduce(const Cover& cover, Assignment& assignment, Cover& reduced) {
  assert(std::ssize(assignment) == cover.variable_count());
  assert(assignment[0] == true_lit);
  const auto spread = [&] {
    value_.resize(2 * assignment.size());
    for (std::size_t variable = 0; variable < assignment.size(); ++variable) {
      value_[2 * variable] = assignment[variable];
      value_[2 * variable + 1] = ~assignment[variable];
    }
  };
  spread();
  parent_ = assignment;
  paradox_.reset();
  const bool is_consistent = keep_clauses(cover.clauses) && keep_items(cover.items);
  if (!is_consistent) return false;

  // A variable's parent is a lower one, and so has its new literal already.
  reduced.names.resize(assignment.size());
  int count = 0;
  for (int variable = 0; variable < cover.variable_count(); ++variable) {
    const Literal parent = parent_[variable];
    assert(parent.variable() < variable || parent == Literal::of(variable));
    const bool is_representative = parent.variable() == variable;
    assignment[variable] = Literal::of(count);
    assignment[variable] = value_of(parent, assignment);
    reduced.names[count] = cover.names[variable];
    count += static_cast<int>(is_representative);
  }
  reduced.names.resize(count);
  spread();
  renumber(items_, reduced.items);
  renumber(clauses_, reduced.clauses);
  assert(reduced.size() <= cover.size());
  assert(std::ranges::all_of(reduced.clauses.literals, [&](Literal literal) {
    return literal != true_lit && literal.variable() < count;
  }));
  return true;
}

}  // namespace puzzlesat::native::lookahead
