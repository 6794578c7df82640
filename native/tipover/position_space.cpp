#include "native/tipover/position_space.hpp"

#include "base/random.hpp"

namespace puzzlesat::native {
namespace {

// Up to this many, trying all falls is no more work than sorting them out.
constexpr std::size_t few_falls = 6;

std::uint64_t hash_of(int fall) { return scramble(fall + 1); }

}  // namespace

BestFirst::BestFirst(const FallGraph& graph, Job& job, Aim aim)
    : job_(job), aim_(aim), position_(graph) {
  add_current(0, 0);
}

void BestFirst::go_to(std::uint32_t state) {
  scratch_.clear();
  for (; state != 0; state = states_[state].parent) scratch_.push_back(states_[state].fall);
  const std::vector<int>& falls = position_.falls();
  auto [fall, here] = std::mismatch(scratch_.rbegin(), scratch_.rend(), falls.begin(), falls.end());
  for (auto surplus = falls.end() - here; surplus > 0; --surplus) position_.take_back();
  for (; fall != scratch_.rend(); ++fall) position_.tip(*fall);
}

bool BestFirst::has_current_falls(std::uint32_t state) const {
  std::size_t count = 0;
  for (; state != 0 && position_.has_fallen(states_[state].fall); state = states_[state].parent)
    ++count;
  return state == 0 && count == position_.falls().size();
}

// A goal is taken as soon as it is made. Its parent had an estimate of 1, so no open state can do
// better.
void BestFirst::add_current(std::uint32_t parent, std::uint64_t hash_of_falls) {
  const std::vector<int>& falls = position_.falls();
  const int region = position_.walk();
  const auto number = static_cast<std::uint32_t>(states_.size());
  const auto is_same = [&](std::uint32_t other) {
    return states_[other].region == region && has_current_falls(other);
  };
  if (visited_.insert(scramble(hash_of_falls + region), number, job_.budget, is_same)) {
    states_.push_back({parent, falls.empty() ? 0 : falls.back(), region});
    const std::optional<int> estimate = position_.estimate();
    if (estimate == 0)
      result_ = falls;
    else if (estimate)
      open_.push(*estimate + (aim_ == Aim::fewest_tips ? falls.size() : 0), number);
    else
      ++job_.stats.backtracks;
  }

  job_.budget.spend(position_.work() + 5);
}

// Estimates are most of the work, and most tips cannot lower them. Those tips wait until the
// search has come to the priority that they have at best.
void BestFirst::choose_falls(std::uint32_t state, std::vector<int>& falls) {
  position_.walk();
  position_.list_legal_falls(falls);
  if (states_[state].is_half_expanded || falls.size() <= few_falls) return;
  states_[state].is_half_expanded = true;
  open_.push(open_.priority() + (aim_ == Aim::fewest_tips ? 1 : 0), state);
  position_.estimate();
  position_.list_helpful_falls(falls);
  job_.budget.spend(position_.work());
}

bool BestFirst::run(std::int64_t work) {
  std::vector<int> legal;
  for (const std::int64_t start = job_.budget.spent();
       !result_ && job_.budget.spent() - start < work;) {
    const auto state = open_.pop();
    if (!state) return true;

    ++job_.stats.nodes;
    go_to(*state);
    std::uint64_t hash = 0;
    for (const int fall : position_.falls()) hash += hash_of(fall);
    choose_falls(*state, legal);
    for (auto fall = legal.begin(); fall != legal.end() && !result_; ++fall) {
      position_.tip(*fall);
      add_current(*state, hash + hash_of(*fall));
      position_.take_back();
    }
  }
  return result_.has_value();
}

}  // namespace puzzlesat::native
