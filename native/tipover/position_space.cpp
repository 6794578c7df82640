#include "native/tipover/position_space.hpp"

#include "base/random.hpp"

namespace puzzlesat::native {
namespace {

std::uint64_t hash_of(int fall) { return scramble(fall + 1); }

}  // namespace

// Takes back only the falls that the two positions do not start with.
void PositionSpace::go_to(StateId state) {
  const auto is_on_the_way = [&](StateId other) {
    return states_[other].depth < std::ssize(way_) && way_[states_[other].depth] == other;
  };
  way_back_.clear();
  for (; !is_on_the_way(state); state = states_[state].parent) way_back_.push_back(state);
  for (; way_.back() != state; way_.pop_back()) {
    hash_of_falls_ -= hash_of(position_.falls().back());
    position_.take_back();
  }
  for (; !way_back_.empty(); way_back_.pop_back()) {
    way_.push_back(way_back_.back());
    make(states_[way_.back()].fall);
  }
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
  const int depth = static_cast<int>(position_.falls().size());
  if (state == fresh) states_.push_back({parent, last_fall, region, depth});
  return {state, state == fresh};
}

std::vector<int> PositionSpace::falls_to(StateId state) {
  go_to(state);
  return position_.falls();
}

}  // namespace puzzlesat::native
