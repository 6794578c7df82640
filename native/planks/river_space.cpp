#include "native/planks/river_space.hpp"

#include "base/bits.hpp"
#include "base/random.hpp"

namespace puzzlesat::native {

StateStore::StateStore(const planks::Layout& layout, Budget& budget)
    : budget_(budget), words_((layout.slot_count() + word_bits - 1) / word_bits + 1) {}

std::pair<std::uint32_t, bool> StateStore::insert(const River& river, int region,
                                                  std::uint32_t parent) {
  budget_.spend(5 + static_cast<std::int64_t>(words_ + river.planks().size()));
  key_.assign(words_, 0);
  for (const int slot : river.planks()) key_[slot / word_bits] |= 1U << slot % word_bits;
  key_.back() = region;
  std::uint64_t hash = 0;
  for (const std::uint32_t word : key_) hash = scramble(hash + word + 1);

  auto number = static_cast<std::uint32_t>(size());
  const bool is_new = visited_.insert(hash, number, budget_, [&](std::uint32_t other) {
    const bool is_same = std::equal(key_.begin(), key_.end(), packed_.begin() + other * words_);
    if (is_same) number = other;
    return is_same;
  });
  if (is_new) {
    for (const std::uint32_t word : key_) packed_.push_back(word);
    parents_.push_back(parent);
  }
  return {number, is_new};
}

void StateStore::unpack(std::uint32_t state, std::vector<int>& slots) const {
  slots.clear();
  for (std::size_t word = 0; word + 1 < words_; ++word)
    for (const int index : Members(packed_[state * words_ + word]))
      slots.push_back(static_cast<int>(word) * word_bits + index);
}

void StateStore::load(std::uint32_t state, River& river) {
  unpack(state, slots_);
  river.set_planks(slots_);
  river.walk_from(static_cast<int>(packed_[state * words_ + words_ - 1]));
}

std::vector<SlotMove> StateStore::path_to(std::uint32_t state) const {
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
  return moves;
}

}  // namespace puzzlesat::native
