#include "native/grid/lookahead/preselection.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace puzzlesat::native::lookahead {

// The upper bits of a float are nearly its logarithm.
int rank_of(float number) { return (std::bit_cast<int>(number) - std::bit_cast<int>(1.0F)) >> 18; }

void Preselector::count_reach(const Cover& cover) {
  reach_.assign(2 * cover.variable_count(), 1);
  int* const reach = reach_.data();
  for_each_list(cover.items, [&](const Literal* list, auto length) {
    // A true candidate rules out the others. A false one matters only to a short item.
    const int if_false = std::clamp(5 - length, 0, 2);
    for (int at = 0; at < length; ++at) {
      reach[index_of(list[at])] += length;
      reach[index_of(~list[at])] += if_false;
    }
  });
  for_each_list(cover.clauses, [&](const Literal* list, auto length) {
    if (length > 2) return;
    for (int at = 0; at < length; ++at) reach[index_of(~list[at])] += 2;
  });
}

// The best are found by counting the variables of each rank, which needs no sorting.
std::vector<char>& Preselector::choose(const Cover& cover, const std::vector<int>& bonuses,
                                       int count) {
  assert(std::ssize(bonuses) == cover.variable_count());
  count_reach(cover);
  const int variables = cover.variable_count();
  constexpr int top_rank = 1023;
  std::array<int, top_rank + 1> counts{};
  ranks_.resize(variables);
  for (int variable = 1; variable < variables; ++variable) {
    const float product =
        static_cast<float>(reach_[2 * variable]) * static_cast<float>(reach_[2 * variable + 1]);
    ranks_[variable] = std::clamp(rank_of(product) + bonuses[variable], 0, top_rank);
    ++counts[ranks_[variable]];
  }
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
