#include "native/grid/lookahead/preselection.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace puzzlesat::native::lookahead {

// The upper bits of a float are nearly its logarithm.
int rank_of(float number) { return (std::bit_cast<int>(number) - std::bit_cast<int>(1.0F)) >> 18; }

void Preselector::count_effects(const Cover& cover) {
  effects_.assign(2 * cover.variable_count(), 1);
  int* const effects = effects_.data();
  for_each_list(cover.items, [&](const Literal* list, auto length) {
    // A true candidate rules out the others. A false one matters only to a short item.
    const int if_false = length == 3 ? 4 : 0;
    for (int at = 0; at < length; ++at) {
      effects[index_of(list[at])] += length;
      effects[index_of(~list[at])] += if_false;
    }
  });
  for_each_list(cover.clauses, [&](const Literal* list, auto length) {
    if (length > 2) return;
    for (int at = 0; at < length; ++at) effects[index_of(~list[at])] += 2;
  });
}

// A literal's reach is its own effect, and that of each literal that it makes true at once.
void Preselector::count_reach(const Cover& cover) {
  count_effects(cover);
  reach_ = effects_;
  const auto effect_of = [effects = effects_.data()](Literal of) { return effects[index_of(of)]; };
  const auto add = [reach = reach_.data()](Literal to, int effect) {
    reach[index_of(to)] += effect;
  };
  for_each_list(cover.items, [&](const Literal* list, auto length) {
    int of_all_false = 0;
    for (const Literal candidate : std::span(list, length)) of_all_false += effect_of(~candidate);
    for (const Literal candidate : std::span(list, length))
      add(candidate, of_all_false - effect_of(~candidate));
  });
  for_each_list(cover.clauses, [&](const Literal* list, auto length) {
    if (length != 2) return;
    add(~list[0], effect_of(list[1]));
    add(~list[1], effect_of(list[0]));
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
    // Both sides should reach far, and one of them may make up a little for the other.
    const auto [less, more] = std::minmax(reach_[2 * variable], reach_[2 * variable + 1]);
    const float merit =
        static_cast<float>(less + 2) * static_cast<float>(more) * static_cast<float>(less + more);
    ranks_[variable] = std::clamp(rank_of(merit) + bonuses[variable], 0, top_rank);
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
