#include "native/grid/lookahead/prober.hpp"

#include <algorithm>
#include <functional>

#include "native/grid/vector_target.hpp"

// Vectors are passed only between functions that are inlined, so their ABI does not matter.
#pragma GCC diagnostic ignored "-Wpsabi"
#define INLINED [[gnu::always_inline]] inline
#define INLINED_LAMBDA __attribute__((always_inline))

namespace puzzlesat::native::lookahead {
namespace {

constexpr std::uint64_t even_lanes = 0x5555'5555'5555'5555;

// In each of the four words, the union of them all.
INLINED Lanes folded(const Lanes& set) {
  const Lanes halves = set | __builtin_shufflevector(set, set, 2, 3, 0, 1);
  return halves | __builtin_shufflevector(halves, halves, 1, 0, 3, 2);
}
INLINED bool is_any(const Lanes& set) { return folded(set)[0] != 0; }
INLINED bool has_lane(const Lanes& set, int lane) { return has(set[lane / 64], lane % 64); }
INLINED int count_lanes(const Lanes& set) {
  return size_of(set[0]) + size_of(set[1]) + size_of(set[2]) + size_of(set[3]);
}
// The first lane of each pair that is in the set with both.
INLINED Lanes whole_pairs(const Lanes& set) { return set & set >> 1 & even_lanes; }

template <class Visit>
INLINED void for_each_lane(const Lanes& set, Visit visit) {
  for (int word = 0; word < 4; ++word)
    for (const int place : Members(set[word])) visit(64 * word + place);
}

}  // namespace

int Prober::supposition_of(int lane) const {
  const int name = cover_->names[probed_[lane / 2]];
  return lane % 2 == 0 ? name : -name;
}

double Prober::share_of(int lane) const {
  return static_cast<double>(scores_[lane ^ 1]) / (scores_[lane] + scores_[lane ^ 1]);
}

Assignment Prober::assignment_in(int lane) const {
  Assignment assignment(cover_->variable_count());
  for (Lit literal = 0; literal < 2 * assignment.size(); literal += 2) {
    const Lit is_true = truth_[literal].in[lane / 64] >> lane % 64 & 1;
    const Lit is_false = truth_[literal + 1].in[lane / 64] >> lane % 64 & 1;
    assignment[literal / 2] = (literal & ((is_true | is_false) - 1)) | is_false;
  }
  return assignment;
}

// The variables that reach far both when true and when false, as far as a count of their lists
// tells.
INLINED void Prober::choose_probes() {
  const int variables = cover_->variable_count();
  reach_.assign(2 * variables, 1);
  int* const reach = reach_.data();
  for_each_list(cover_->items, [&](const Lit* list, int length) INLINED_LAMBDA {
    for (int at = 0; at < length; ++at) {
      reach[list[at]] += length;  // True, it rules out the others.
      reach[list[at] ^ 1] +=
          std::max(5 - std::max(length, 3), 0);  // False, it shortens a short item.
    }
  });
  for_each_list(cover_->clauses, [&](const Lit* list, int length) INLINED_LAMBDA {
    for (int at = 0; at < length; ++at) reach[list[at] ^ 1] += length <= 2 ? 2 : 0;
  });

  // A selection by counting. The upper bits of a float are nearly its logarithm.
  constexpr int ranks = 1024;
  std::array<int, ranks> counts{};
  ranking_.resize(variables);
  for (int variable = 1; variable < variables; ++variable) {
    const float product =
        static_cast<float>(reach[2 * variable]) * static_cast<float>(reach[2 * variable + 1]);
    ranking_[variable] =
        std::min((std::bit_cast<int>(product) - std::bit_cast<int>(1.0F)) >> 18, ranks - 1);
    ++counts[ranking_[variable]];
  }
  int least_rank = ranks - 1;
  int ties = lanes / 2 - 1;  // How many of that rank there is room for.
  for (; least_rank > 0 && counts[least_rank] < ties; --least_rank) ties -= counts[least_rank];

  truth_.assign(2 * variables, Truth());
  truth_[true_lit].in = ~Lanes{};
  probed_.assign(1, 0);
  for (int variable = 1; variable < variables; ++variable) {
    if (ranking_[variable] < least_rank || (ranking_[variable] == least_rank && ties == 0))
      continue;
    if (ranking_[variable] == least_rank) --ties;
    const int lane = 2 * static_cast<int>(probed_.size());
    probed_.push_back(variable);
    truth_[2 * variable].in[lane / 64] = bit(lane % 64);
    truth_[2 * variable + 1].in[lane / 64] = bit(lane % 64 + 1);
  }
}

// `changed` gets the lanes in which a literal has become true.
INLINED void Prober::sweep(Lanes& changed) {
  budget_.spend(cover_->size() / 32 + 1);
  Truth* const truth = truth_.data();
  Lanes failed = failed_.in;
  Lanes forced{};
  for_each_list(cover_->items, [&](const Lit* list, auto length) INLINED_LAMBDA {
    // A short item stays in registers between the two passes.
    constexpr int room = std::is_integral_v<decltype(length)> ? grid::max_order : 6;
    std::array<Truth, room> is_true;
    std::array<Truth, room> is_false;
    std::array<Lit, room> literals;
    Lanes all_false = ~Lanes{};
    Lanes two_open{};  // Open is what is not false.
    Lanes one_true{};
    Lanes two_true{};
    for (int at = 0; at < length; ++at) {
      literals[at] = list[at];
      is_true[at].in = truth[literals[at]].in;
      is_false[at].in = truth[literals[at] ^ 1].in;
      two_open |= ~(all_false | is_false[at].in);
      all_false &= is_false[at].in;
      two_true |= one_true & is_true[at].in;
      one_true |= is_true[at].in;
    }
    failed |= all_false | two_true;
    forced |= ~(one_true ^ two_open);
    for (int at = 0; at < length; ++at) {
      truth[literals[at]].in = is_true[at].in | ~(two_open | is_false[at].in);
      truth[literals[at] ^ 1].in = is_false[at].in | (one_true & ~is_true[at].in);
    }
  });
  for_each_list(cover_->clauses, [&](const Lit* list, int length) INLINED_LAMBDA {
    Lanes one_open{};
    Lanes two_open{};
    for (int at = 0; at < length; ++at) {
      const Lanes is_open = ~truth[list[at] ^ 1].in;
      two_open |= one_open & is_open;
      one_open |= is_open;
    }
    failed |= ~one_open;
    for (int at = 0; at < length; ++at) {
      const Lanes fresh = ~(two_open | truth[list[at] ^ 1].in | truth[list[at]].in);
      truth[list[at]].in |= fresh;
      forced |= fresh;
    }
  });
  failed_.in = failed;
  changed = forced & ~failed;
}

// Each failure has come about under what the proof has so far.
void Prober::prove_failures() {
  if (proof_ == nullptr) return;
  // One pair that has failed on both sides is enough.
  const Lanes decisive = whole_pairs(failed_.in);
  for_each_lane(is_any(decisive) ? decisive : failed_.in & ~proved_.in, [&](int lane) {
    if (lane < 2 || lane >= 2 * std::ssize(probed_)) return;
    proof_->suppose(supposition_of(lane));
    proof_->refute();
  });
  proved_ = failed_;
}

// What follows from a failed literal needs no step of its own. For the rest, the opposite makes
// both lanes of a pair fail.
INLINED void Prober::prove_necessities() {
  const Lanes failed = failed_.in;
  const Lanes with_a_failure = (failed | failed >> 1) & even_lanes;
  for (std::size_t literal = 2; literal < truth_.size(); ++literal) {
    const Lanes witnesses = whole_pairs(truth_[literal].in | failed);
    const bool is_known = is_any(witnesses & (with_a_failure | Lanes{1}));
    const bool needs_step = is_any(witnesses) > is_known;  // One branch, which is seldom taken.
    if (!needs_step) continue;
    int witness = 0;
    for_each_lane(witnesses, [&](int lane) { witness = lane; });
    const int name = cover_->names[literal / 2];
    proof_->suppose(literal % 2 == 0 ? -name : name);
    proof_->suppose(supposition_of(witness));
    proof_->refute();
    proof_->refute();
  }
}

// Makes true everywhere what holds in both lanes of a pair. In a failed lane, everything does.
// False if there was nothing new.
INLINED bool Prober::draw_conclusions() {
  const Lanes failed = failed_.in;
  if (proof_ != nullptr) prove_necessities();
  Truth* const truth = truth_.data();
  Lanes news{};
  Lanes contradicted{};
  for (std::size_t literal = 2, end = truth_.size(); literal < end; ++literal) {
    const Lanes is_true = truth[literal].in;
    const auto everywhere = static_cast<Lanes>(folded(whole_pairs(is_true | failed)) != 0);
    news |= everywhere & ~is_true;
    contradicted |= everywhere & truth[literal ^ 1].in;
    truth[literal].in = is_true | everywhere;
  }
  failed_.in |= contradicted;
  return is_any(news & ~failed);
}

// A lane scores for each item that it shrinks, and most if two candidates are left, as that item
// will then pass on whatever happens to it. The sums are formed in all lanes at once, a binary
// digit at a time.
INLINED void Prober::score_lanes() {
  budget_.spend(cover_->size() / 16 + 1);
  const std::size_t most = cover_->items.literals.size() + 2;
  for (auto& own : shrunk_) own.resize(std::max(own.size(), most));
  Truth* to_two = shrunk_[0].data();
  Truth* to_three = shrunk_[1].data();
  const Truth* const truth = truth_.data();
  for_each_list(cover_->items, [&](const Lit* list, int length) INLINED_LAMBDA {
    std::array<Lanes, 4> open{};  // At least one, two, three and four.
    for (int at = 0; at < length; ++at) {
      const Lanes is_open = ~truth[list[at] ^ 1].in;
      for (int count = 3; count > 0; --count) open[count] |= open[count - 1] & is_open;
      open[0] |= is_open;
    }
    // Lane 0 tells how many there were before.

    to_two->in = open[1] & ~open[2];
    to_two += open[2][0] & 1;
    to_three->in = open[2] & ~open[3];
    to_three += open[3][0] & 1;
  });

  scores_.fill(1);
  const auto add = [&](Truth* first, Truth* end, int weight) INLINED_LAMBDA {
    for (; end != first; weight *= 2) {
      end->in = Lanes{};
      Truth* carry = first;
      Lanes digit{};
      for (const Truth* term = first; term < end; term += 2, ++carry) {
        const Lanes either = term[0].in ^ term[1].in;
        carry->in = (term[0].in & term[1].in) | (either & digit);
        digit ^= either;
      }
      for_each_lane(digit, [&](int lane) { scores_[lane] += weight; });
      end = end - first == 1 ? first : carry;
    }
  };
  add(shrunk_[0].data(), to_two, tuning_.score_for_two_left);
  add(shrunk_[1].data(), to_three, tuning_.score_for_three_left);
}

// Both sides should shrink a lot, and above all the one that shrinks less. That side is the
// likelier to have a solution.
INLINED Prober::Finding Prober::choose_branch() {
  score_lanes();
  best_lane_ = 0;
  double best = 0;
  for (int lane = 2; lane < 2 * std::ssize(probed_); lane += 2) {
    const Lit literal = 2 * probed_[lane / 2];
    if (has_lane(truth_[literal].in | truth_[literal + 1].in, 0)) continue;
    const auto [less, more] = std::minmax(scores_[lane], scores_[lane + 1]);
    const double merit = 1.0 * less * less * less * more * more;
    if (merit > best) best_lane_ = scores_[lane] == less ? lane : lane + 1;
    best = std::max(best, merit);
  }
  return best_lane_ == 0 ? Finding::no_branch : Finding::branch;
}

// The last few lanes can take many sweeps to come to rest, and seldom fail. The next node finishes
// them.
INLINED Prober::Finding Prober::probe_here() {
  choose_probes();
  failed_ = Truth();
  proved_ = Truth();
  Lanes concluded_from{};
  while (true) {
    Lanes changed;
    sweep(changed);
    prove_failures();
    if (is_any(whole_pairs(failed_.in))) return Finding::contradiction;
    const bool is_calm =
        !has_lane(changed, 0) && count_lanes(changed) <= tuning_.most_restless_lanes;
    if (!is_calm && !is_any(failed_.in & ~concluded_from)) continue;
    concluded_from = failed_.in;
    const bool has_news = draw_conclusions();
    prove_failures();
    if (is_any(whole_pairs(failed_.in))) return Finding::contradiction;
    if (is_calm && !has_news) return choose_branch();
  }
}

// The same operations, so a run does not depend on the processor.
PUZZLESAT_FOR_AVX2 Prober::Finding Prober::probe_on_avx2() { return probe_here(); }
PUZZLESAT_FOR_AVX512 Prober::Finding Prober::probe_on_avx512() { return probe_here(); }

Prober::Finding Prober::probe(const Cover& cover) {
  cover_ = &cover;
  const VectorSet set = usable(tuning_.widest);
  if (set == VectorSet::avx512) return probe_on_avx512();
  if (set == VectorSet::avx2) return probe_on_avx2();
  return probe_here();
}

}  // namespace puzzlesat::native::lookahead
