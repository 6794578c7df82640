#include "native/tipover/position_space.hpp"

#include "base/random.hpp"

namespace puzzlesat::native {
namespace {

std::uint64_t hash_of(int fall) { return scramble(fall + 1); }

}  // namespace

// Takes back only the falls that the two positions do not start with.
void PositionSpace::go_to(StateId state) {
  way_back_.clear();
  for (; state != 0; state = states_[state].parent) way_back_.push_back(states_[state].fall);
  const std::vector<int>& falls = position_.falls();
  const auto [first_new, first_old] =
      std::mismatch(way_back_.rbegin(), way_back_.rend(), falls.begin(), falls.end());
  for (auto surplus = falls.end() - first_old; surplus > 0; --surplus) {
    hash_of_falls_ -= hash_of(falls.back());
    position_.take_back();
  }
  for (auto fall = first_new; fall != way_back_.rend(); ++fall) make(*fall);
}

void PositionSpace::list_moves(std::vector<int>& falls) {
  position_.walk();
  position_.list_legal_falls(falls);
}

bool PositionSpace::keep_helpful(std::vector<int>& falls) {
  if (falls.size() <= few_falls_) return false;
  position_.estimate();
  position_.list_helpful_falls(falls);
  budget_.spend(position_.work());
  return true;
}

void PositionSpace::make(int fall) {
  position_.tip(fall);
  hash_of_falls_ += hash_of(fall);
}

void PositionSpace::take_back(int fall) {
  assert(fall == position_.falls().back());
  budget_.spend(position_.work() + 5);
  position_.take_back();
  hash_of_falls_ -= hash_of(fall);
}

bool PositionSpace::has_current_falls(StateId state) const {
  std::size_t count = 0;
  for (; state != 0 && position_.has_fallen(states_[state].fall); state = states_[state].parent)
    ++count;
  return state == 0 && count == position_.falls().size();
}

std::pair<StateId, bool> PositionSpace::insert(StateId parent) {
  const int region = position_.walk();
  const auto fresh = static_cast<StateId>(states_.size());
  const auto is_same = [&](StateId other) {
    return states_[other].region == region && has_current_falls(other);
  };
  const StateId state = visited_.insert(scramble(hash_of_falls_ + region), fresh, budget_, is_same);
  const int last_fall = position_.falls().empty() ? 0 : position_.falls().back();
  if (state == fresh) states_.push_back({parent, last_fall, region});
  return {state, state == fresh};
}

std::vector<int> PositionSpace::falls_to(StateId state) {
  go_to(state);
  return position_.falls();
}

}  // namespace puzzlesat::native
