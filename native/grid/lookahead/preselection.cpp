#include "native/grid/lookahead/preselection.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace puzzlesat::native::lookahead {

// The upper bits of a float are nearly its logarithm.
int rank_of(float number) { return (std::bit_cast<int>(number) - std::bit_cast<int>(1.0F)) >> 18; }

// A true candidate rules out the others of its item. A false one matters only to a short list.
void Preselector::count_effects(const Cover& cover) {
  if_false_.assign(2 * cover.variable_count(), 1);
  int* const if_false = if_false_.data();
  for_each_list(cover.items, [&](const Literal* list, auto length) {
    for (int at = 0; at < length; ++at) {
      if_false[index_of(~list[at])] += length;
      if (length == 3) if_false[index_of(list[at])] += 4;
    }
  });
  for_each_list(cover.clauses, [&](const Literal* list, auto length) {
    if (length != 2) return;
    for (int at = 0; at < 2; ++at) if_false[index_of(list[at])] += 2;
  });
}

// A literal reaches as far as its own effect, and those of the literals that it implies.
void Preselector::count_reach(const Cover& cover) {
  count_effects(cover);
  const int* const if_false = if_false_.data();
  reach_.resize(if_false_.size());
  int* const reach = reach_.data();
  for (std::size_t code = 0; code < reach_.size(); ++code) reach[code] = 2 + if_false[code ^ 1];
  for_each_list(cover.items, [&](const Literal* __restrict list, auto length) {
    int sum = 0;
    for (int at = 0; at < length; ++at) sum += if_false[index_of(list[at])];
    for (int at = 0; at < length; ++at)
      reach[index_of(list[at])] += sum - if_false[index_of(list[at])];
  });
  for_each_list(cover.clauses, [&](const Literal* list, auto length) {
    if (length != 2) return;
    reach[index_of(~list[0])] += if_false[index_of(~list[1])];
    reach[index_of(~list[1])] += if_false[index_of(~list[0])];
  });
}

// The best are found by counting the variables of each rank, which needs no sorting.
std::vector<char>& Preselector::choose(const Cover& cover, const std::vector<int>& bonuses,
                                       int count) {
  assert(std::ssize(bonuses) == cover.variable_count());
  count_reach(cover);
  const int variables = cover.variable_count();
  constexpr int lowest_rank = 300;  // Hardly a variable reaches less.
  constexpr int top_rank = 1023;
  std::array<int, top_rank + 1> counts{};
  ranks_.resize(variables);
  for (int variable = 1; variable < variables; ++variable) {
    const auto if_true = static_cast<float>(reach_[2 * variable]);
    const auto if_false = static_cast<float>(reach_[2 * variable + 1]);
    const int rank = rank_of(if_true * if_false) + rank_of(if_true + if_false) * 3 / 4;
    ranks_[variable] = std::clamp(rank - lowest_rank + bonuses[variable], 0, top_rank);
  }
  for (int variable = 1; variable < variables; ++variable) ++counts[ranks_[variable]];
  int least_rank = top_rank;
  int ties = count;  // How many of that rank there is room for.
  for (; least_rank > 0 && counts[least_rank] < ties; --least_rank) ties -= counts[least_rank];

  is_chosen_.assign(variables, 0);
  for (int variable = 1; variable < variables; ++variable) {
    const bool wins_tie = ranks_[variable] == least_rank && ties > 0;
    if (wins_tie) --ties;
    is_chosen_[variable] = static_cast<char>(ranks_[variable] > least_rank || wins_tie);
  }
  assert(std::ranges::count(is_chosen_, 1) == std::min(count, variables - 1));
  return is_chosen_;
}

}  // namespace puzzlesat::native::lookahead
