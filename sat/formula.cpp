#include "sat/formula.hpp"

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <cmath>

namespace puzzlesat::cnf {
namespace {

// Up to here a clause for each pair propagates faster than the smaller product encoding.
constexpr std::size_t most_for_pairwise = 16;

// Most groups are short, and there are very many, so they stay off the heap.
template <class T>
using ShortList = boost::container::small_vector<T, 32>;

ShortList<Lit> without_false(std::span<const Lit> literals) {
  ShortList<Lit> open;
  for (const Lit literal : literals)
    if (literal != never) open.push_back(literal);
  return open;
}

}  // namespace

BlockId Formula::block(std::string_view name, std::string_view phrase) {
  legend.blocks.push_back({std::string(name), std::string(phrase), {}, {}});
  return {static_cast<int>(legend.blocks.size()) - 1};
}

Lit Formula::variable(BlockId block, std::initializer_list<int> numbers) {
  const Lit literal = helper();
  Legend::Block& members = legend.blocks[block.index];
  members.variables.push_back(literal.dimacs());
  for (const int number : numbers) members.numbers.push_back(number);
  return literal;
}

void Formula::rule(std::string_view text) {
  if (!legend.rules.empty() && legend.rules.back().first_clause == clause_count_)
    legend.rules.pop_back();
  legend.rules.push_back({clause_count_, std::string(text)});
}

void Formula::clause(std::span<const Lit> clause) {
  for (const Lit literal : clause)
    if (literal == always) return;
  for (const Lit literal : clause)
    if (literal != never) literals_.push_back(literal.dimacs());
  literals_.push_back(0);
  ++clause_count_;
}

void Formula::implies_any(Lit condition, std::span<const Lit> options) {
  if (condition == never || std::find(options.begin(), options.end(), always) != options.end())
    return;
  if (condition != always) literals_.push_back(-condition.dimacs());
  clause(options);
}

Lit Formula::any_of(std::span<const Lit> options) {
  const auto open = without_false(options);
  if (std::find(open.begin(), open.end(), always) != open.end()) return always;
  if (open.size() <= 1) return open.empty() ? never : open[0];
  const Lit any = helper();
  implies_any(any, options);
  for (const Lit option : open) implies(option, any);
  return any;
}

// Chen's product encoding: set the k literals out in a square, and let each imply its row and its
// column, of which at most one each is true. That is about 2k clauses and 2√k helpers.
void Formula::at_most_one(std::span<const Lit> literals) {
  const auto open = without_false(literals);
  if (open.size() <= most_for_pairwise) {
    for (std::size_t i = 0; i < open.size(); ++i)
      for (std::size_t j = 0; j < i; ++j) clause({~open[j], ~open[i]});
    return;
  }
  std::vector<Lit> columns(static_cast<std::size_t>(std::ceil(std::sqrt(open.size()))));
  std::vector<Lit> rows((open.size() - 1) / columns.size() + 1);
  for (Lit& row : rows) row = helper();
  for (Lit& column : columns) column = helper();
  for (std::size_t i = 0; i < open.size(); ++i) {
    implies(open[i], rows[i / columns.size()]);
    implies(open[i], columns[i % columns.size()]);
  }
  at_most_one(rows);
  at_most_one(columns);
}

void Formula::at_most_if_short(int k, std::span<const Lit> literals, int most_clauses) {
  auto open = without_false(literals);
  const auto open_end = std::remove(open.begin(), open.end(), always);
  const int size = k + 1 - static_cast<int>(open.end() - open_end);  // Of each clause.
  open.erase(open_end, open.end());
  double subsets = 1;
  for (int i = 0; i < size; ++i)
    subsets = subsets * static_cast<double>(std::ssize(open) - i) / (i + 1);
  if (size < 0 || size > std::ssize(open) || subsets > most_clauses) return;
  ShortList<char> is_chosen(open.size());
  std::fill_n(is_chosen.begin(), size, 1);
  ShortList<Lit> denials;
  do {
    denials.clear();
    for (std::size_t i = 0; i < open.size(); ++i)
      if (is_chosen[i] != 0) denials.push_back(~open[i]);
    clause(std::span(denials.data(), denials.size()));
  } while (std::prev_permutation(is_chosen.begin(), is_chosen.end()));
}

std::optional<FalsifiedClause> first_falsified(const Formula& formula, const Model& model) {
  std::optional<FalsifiedClause> first;
  std::int64_t index = 0;
  formula.for_each_clause([&](std::span<const int> clause) {
    if (!first && std::none_of(clause.begin(), clause.end(),
                               [&](int literal) { return model.is_true(Lit(literal)); }))
      first = {index, {clause.begin(), clause.end()}};
    ++index;
  });
  return first;
}

}  // namespace puzzlesat::cnf
