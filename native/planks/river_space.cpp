#include "native/planks/river_space.hpp"

#include "base/bits.hpp"
#include "base/random.hpp"

namespace puzzlesat::native {

RiverSpace::RiverSpace(const planks::Layout& layout, Budget& budget)
    : layout_(layout),
      budget_(budget),
      river_(layout),
      region_(river_.walk_from(layout.start)),
      words_((layout.slot_count() + word_bits - 1) / word_bits + 1) {}

void RiverSpace::make(SlotMove move) {
  river_.move(move);
  region_ = river_.walk_from_plank(move.to);
}

std::pair<StateId, bool> RiverSpace::insert(StateId parent) {
  budget_.spend(5 + static_cast<std::int64_t>(words_ + river_.planks().size()));
  key_.assign(words_, 0);
  for (const int slot : river_.planks()) key_[slot / word_bits] |= 1U << slot % word_bits;
  key_.back() = region_;
  std::uint64_t hash = 0;
  for (const std::uint32_t word : key_) hash = scramble(hash + word + 1);

  const auto fresh = static_cast<StateId>(size());
  const auto is_same = [&](StateId other) {
    return std::equal(key_.begin(), key_.end(), packed_.begin() + other * words_);
  };
  const StateId state = visited_.insert(hash, fresh, budget_, is_same);
  if (state == fresh) {
    for (const std::uint32_t word : key_) packed_.push_back(word);
    parents_.push_back(parent);
  }
  return {state, state == fresh};
}

std::optional<int> RiverSpace::estimate() {
  budget_.spend(layout_.stump_count());
  return river_.estimate();
}

void RiverSpace::unpack(StateId state, std::vector<int>& slots) const {
  slots.clear();
  for (std::size_t word = 0; word + 1 < words_; ++word)
    for (const int index : Members(packed_[state * words_ + word]))
      slots.push_back(static_cast<int>(word) * word_bits + index);
}

void RiverSpace::go_to(StateId state) {
  unpack(state, slots_);
  river_.set_planks(slots_);
  region_ = static_cast<int>(packed_[state * words_ + words_ - 1]);
  river_.walk_from(region_);
}

Solution RiverSpace::solution_at(StateId state) const {
  const auto only_in = [](const std::vector<int>& these, const std::vector<int>& others) {
    return *std::find_if(these.begin(), these.end(), [&](int slot) {
      return !std::binary_search(others.begin(), others.end(), slot);
    });
  };
  std::vector<SlotMove> moves;
  std::vector<int> before;
  std::vector<int> after;
  for (; state != 0; state = parents_[state]) {
    unpack(parents_[state], before);
    unpack(state, after);
    moves.push_back({only_in(before, after), only_in(after, before)});
  }
  std::reverse(moves.begin(), moves.end());
  return river_.solution_of(moves);
}

}  // namespace puzzlesat::native
