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
  void add(const std::vector<Lit>& list) {
    auto& [count, literals] = by_length_[static_cast<int>(list.size())];
    ++count;
    literals.insert(literals.end(), list.begin(), list.end());
  }

  Lists finish() const {
    Lists lists;
    for (const auto& [length, own] : by_length_) {
      lists.runs.push_back({length, own.first});
      lists.literals.insert(lists.literals.end(), own.second.begin(), own.second.end());
    }
    return lists;
  }

 private:
  std::map<int, std::pair<int, std::vector<Lit>>> by_length_;
};

}  // namespace

Cover cover_of(const grid::Model& puzzle, const std::vector<WideMask>& domains) {
  const int n = puzzle.order;
  Cover cover{.names = {0}};
  std::vector<int> first_of(n * n);
  for (int cell = 0; cell < n * n; ++cell) {
    first_of[cell] = cover.variable_count();
    for (const int value : Members(domains[cell])) cover.names.push_back(1 + cell * n + value);
  }
  std::vector<Lit> list;
  const auto append = [&](int cell, WideMask values) {
    for (const int value : Members(values & domains[cell]))
      list.push_back(2 * (first_of[cell] + size_of(domains[cell] & first_bits<WideMask>(value))));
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
        list[0] ^= 1;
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
    assignment[variable] = 2 * variable;
  return assignment;
}

// Each list is copied without its false literals, and then counts or not. That needs few branches.
bool Reducer::keep_items(const Lists& items) {
  items_.literals.resize(std::max(items_.literals.size(), items.literals.size() + 2));
  items_.lengths.resize(items_.literals.size());
  pairs_.resize(std::max(pairs_.size(), items.literals.size() + 2));
  const Lit* const value = value_.data();
  Lit* out = items_.literals.data();
  int* length_out = items_.lengths.data();
  Lit* pair_out = pairs_.data();
  bool is_broken = false;
  for_each_list(items, [&](const Lit* list, int length) {
    int kept = 0;
    int trues = 0;
    for (int at = 0; at < length; ++at) {
      const Lit literal = value[list[at]];
      out[kept] = literal;
      kept += static_cast<int>(literal != false_lit);
      trues += static_cast<int>(literal == true_lit);
    }
    is_broken |= kept == 0 || trues > 1;
    const int is_pair = static_cast<int>(kept == 2) & static_cast<int>(trues == 0);
    const int stays = static_cast<int>(kept > trues) & (1 - is_pair);
    pair_out[0] = out[0];
    pair_out[1] = out[1];
    pair_out += 2 * is_pair;
    *length_out = kept;
    length_out += stays;
    out += kept * stays;
  });
  items_.count = length_out - items_.lengths.data();
  for (const Lit* pair = pairs_.data(); pair != pair_out && !is_broken; pair += 2)
    is_broken = !make_opposite(pair[0], pair[1]);
  return !is_broken;
}

bool Reducer::keep_clauses(const Lists& clauses) {
  clauses_.literals.resize(std::max(clauses_.literals.size(), clauses.literals.size() + 1));
  clauses_.lengths.resize(clauses_.literals.size());
  const Lit* const value = value_.data();
  Lit* out = clauses_.literals.data();
  int* length_out = clauses_.lengths.data();
  bool is_broken = false;
  for_each_list(clauses, [&](const Lit* list, int length) {
    int kept = 0;
    int stays = 1;
    for (int at = 0; at < length; ++at) {
      const Lit literal = value[list[at]];
      out[kept] = literal;
      kept += static_cast<int>(literal != false_lit);
      stays &= static_cast<int>(literal != true_lit);
    }
    is_broken |= kept == 0;
    stays &= static_cast<int>(kept != 0);
    *length_out = kept;
    length_out += stays;
    out += kept * stays;
  });
  clauses_.count = length_out - clauses_.lengths.data();
  return !is_broken;
}

Lit Reducer::representative(Lit literal) {
  while (parent_[literal / 2] / 2 != literal / 2) literal = parent_[literal / 2] ^ (literal & 1);
  return literal;
}

// The lower variable stays the representative.
bool Reducer::make_opposite(Lit first, Lit second) {
  const Lit one = representative(first);
  const Lit other = representative(second) ^ 1;
  if (one == (other ^ 1)) paradox_ = one / 2;
  const auto [lower, higher] = std::minmax(one, other);
  parent_[higher / 2] = lower ^ (higher & 1);
  return !paradox_;
}

// A counting sort, which also gives the literals their new numbers.
void Reducer::sort_by_length(const Kept& kept, Lists& lists) {
  const auto lengths = std::span(kept.lengths).first(kept.count);
  ends_.assign(grid::max_order + 2, 0);
  for (const int length : lengths) ++ends_[length];
  lists.runs.clear();
  int total = 0;
  for (int length = 1; length < std::ssize(ends_); ++length) {
    if (ends_[length] > 0) lists.runs.push_back({length, ends_[length]});
    total += length * std::exchange(ends_[length], total);
  }
  lists.literals.resize(total);
  const Lit* const value = value_.data();
  const Lit* in = kept.literals.data();
  for (const int length : lengths) {
    Lit* const out = &lists.literals[ends_[length]];
    for (int at = 0; at < length; ++at) out[at] = value[in[at]];
    ends_[length] += length;
    in += length;
  }
}

bool Reducer::reduce(const Cover& cover, Assignment& assignment, Cover& reduced) {
  const auto spread = [&] {
    value_.resize(2 * assignment.size());
    for (std::size_t variable = 0; variable < assignment.size(); ++variable) {
      value_[2 * variable] = assignment[variable];
      value_[2 * variable + 1] = assignment[variable] ^ 1;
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
  for (std::size_t variable = 0; variable < assignment.size(); ++variable) {
    const Lit parent = parent_[variable];
    const bool is_own = parent / 2 == variable;
    assignment[variable] = 2 * count;
    assignment[variable] = assignment[parent / 2] ^ (parent & 1);
    reduced.names[count] = cover.names[variable];
    count += static_cast<int>(is_own);
  }
  reduced.names.resize(count);
  spread();
  sort_by_length(items_, reduced.items);
  sort_by_length(clauses_, reduced.clauses);
  return true;
}

}  // namespace puzzlesat::native::lookahead
