// The nodes that wait for a lane. They are laid out as in the lanes, with a row for each cell, so
// one shuffle moves that cell of up to eight nodes.
//
// It has no include guard, since a kernel includes it once for each target, after lane_group.hpp.
HWY_BEFORE_NAMESPACE();
namespace puzzlesat::native::HWY_NAMESPACE::lanes {

// Eight lanes are the most that every processor can shuffle freely.
constexpr int block_width = 8;

// For each set of lanes of a block, the shuffle that packs them to the front, or spreads them
// again.
template <bool packs>
alignas(16) constexpr auto shuffles = [] {
  std::array<std::array<std::uint16_t, block_width>, 1 << block_width> table{};
  for (unsigned set = 0; set < table.size(); ++set) {
    int rank = 0;
    for (const int lane : Members(set)) {
      table[set][packs ? rank : lane] = 0x0100 + 0x0202 * (packs ? lane : rank);
      ++rank;
    }
  }
  return table;
}();

class NodeStack {
 public:
  explicit NodeStack(int rows) : rows_(rows) {}

  std::size_t height() const { return height_; }
  std::uint16_t& at(int row, std::size_t node) { return words_[row * stride_ + node]; }

  // Puts that many nodes on top, which are still to be written.
  void grow(int count) {
    height_ += count;
    if (height_ + block_width <= stride_) return;
    // An odd number of cache lines to a row spreads the rows over the whole cache.
    const std::size_t stride = ((height_ + block_width) / 16 | 1) * 32 + 64;
    std::vector<std::uint16_t> words(rows_ * stride);
    for (int row = 0; row < rows_; ++row)
      std::copy_n(words_.begin() + row * stride_, stride_, words.begin() + row * stride);
    words_ = std::move(words);
    stride_ = stride;
  }

  // `block` is the first row of eight lanes of a group, and `chosen` has some of them.
  HWY_INLINE void push(const std::uint16_t* block, LaneSet chosen) {
    const std::size_t first = height_;
    grow(size_of(chosen));
    const auto packing = hn::Load(narrow, shuffles<true>[chosen].data());
    std::uint16_t* const top = &words_[first];
    const std::size_t stride = stride_;
    for (std::size_t row = 0, rows = rows_; row < rows; ++row)
      hn::StoreU(look_up_bytes(hn::Load(narrow, block + row * group_width), packing), narrow,
                 top + row * stride);
  }

  HWY_INLINE void pop(std::uint16_t* block, LaneSet chosen) {
    height_ -= size_of(chosen);
    const auto spreading = hn::Load(narrow, shuffles<false>[chosen].data());
    const auto is_chosen = spreading != hn::Zero(narrow);
    const std::uint16_t* const top = &words_[height_];
    const std::size_t stride = stride_;
    for (std::size_t row = 0, rows = rows_; row < rows; ++row) {
      const auto popped = look_up_bytes(hn::LoadU(narrow, top + row * stride), spreading);
      std::uint16_t* const lanes = block + row * group_width;
      hn::Store(hn::IfThenElse(is_chosen, popped, hn::Load(narrow, lanes)), narrow, lanes);
    }
  }

 private:
  static constexpr hn::FixedTag<std::uint16_t, block_width> narrow{};

  int rows_;
  std::size_t height_ = 0;
  std::size_t stride_ = 0;
  std::vector<std::uint16_t> words_;
};

}  // namespace puzzlesat::native::HWY_NAMESPACE::lanes
HWY_AFTER_NAMESPACE();
