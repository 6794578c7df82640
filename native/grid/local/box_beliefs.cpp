// Belief propagation goes wrong if boxes are a third kind of unit, since a box and a line share
// several cells, and so count their evidence twice. Here lines and boxes make one constraint.
//
// A band that lacks a value in m boxes lacks it in m rows, and a solution pairs those boxes off
// with those rows. So each band and value has an m × m matrix, in which each box tells how well
// each row suits it. The band answers with the weight of all ways to pair the other boxes with the
// other rows, which is the permanent of a minor. Stacks and columns do the same.
#include "native/grid/local/box_beliefs.hpp"

#include <cassert>

#include "native/grid/vector_target.hpp"
#include "puzzles/grid/units.hpp"

namespace puzzlesat::native::annealing {
namespace {

constexpr int largest_matrix = 10;

// `minors` gets the permanent without the row `own`, and without each column. For each set of
// columns, `by_set` gets the permanent of those and as many of the first rows.
[[gnu::always_inline]] inline void find_minors_of(int size, const Weight* matrix, int own,
                                                  Weight* minors, Weight* by_set) {
  const int all = (1 << size) - 1;
  by_set[0].value = Floats{} + 1;
#pragma GCC unroll 128
  for (int set = 1; set < all; ++set) {
    const int row = size_of(set) - 1;
    const Weight* const entries = matrix + (row < own ? row : row + 1) * size;
    Floats sum{};
#pragma GCC unroll 8
    for (int rest = set; rest != 0; rest &= rest - 1)
      sum += by_set[set ^ (rest & -rest)].value * entries[lowest(rest)].value;
    by_set[set].value = sum;
  }
  for (int column = 0; column < size; ++column) minors[column] = by_set[all ^ 1 << column];
}

// The common sizes are unrolled.
template <int unrolled = 7>
[[gnu::always_inline]] inline void find_minors(int size, const Weight* matrix, int own,
                                               Weight* minors) {
  if constexpr (unrolled == 0) {
    std::array<Weight, 1 << largest_matrix> by_set;
    find_minors_of(size, matrix, own, minors, by_set.data());
  } else if (size == unrolled) {
    std::array<Weight, 1 << unrolled> by_set;
    find_minors_of(unrolled, matrix, own, minors, by_set.data());
  } else {
    find_minors<unrolled - 1>(size, matrix, own, minors);
  }
}

class BoxBeliefs final : public AnnealedBeliefs {
 public:
  BoxBeliefs(const grid::Model& puzzle, const std::vector<WideMask>& domains, VectorSet set)
      : n_(puzzle.order), boxes_(n_), is_on_avx2_(set >= VectorSet::avx2) {
    const grid::Units units(puzzle);
    std::vector<WideMask> lacking(units.count(), first_bits<WideMask>(n_));
    for (int cell = 0; cell < n_ * n_; ++cell)
      for (const auto [unit, place] : units.seats(cell))
        if (at_most_one(domains[cell])) lacking[unit] &= ~domains[cell];
    std::vector<Pairing> pairings(2 * n_ * n_);  // By a band's first line, and the value.
    for (int box = 0; box < n_; ++box) {
      const std::span<const int> members = units.cells(2 * n_ + box);
      const std::array<Lines, 2> lines{
          {{members[0] / n_, puzzle.box.rows}, {n_ + members[0] % n_, puzzle.box.columns}}};
      const SlotTable slots =
          add_pairings(boxes_[box], lacking[2 * n_ + box], lines, lacking, pairings);
      for (const int cell : members)
        if (!at_most_one(domains[cell])) add_cell(boxes_[box], cell, domains[cell], lines, slots);
    }
    beliefs_.resize(values.size());
  }

  bool is_affordable() const { return widest_ <= largest_matrix; }

  void melt(Random& random) override {
    std::ranges::fill(matrices_, Weight{Floats{} + 1});
    for (const Cell& cell : cells)
      for (Belief& belief : std::span(beliefs_).subspan(cell.first, cell.count)) {
        draw_share(belief.share, cell.count, random);
        belief.odds = belief.share;
      }
  }

  void copy_from(int lane) override {
    for (Weight& entry : matrices_) spread(entry.value, lane);
    for (Belief& belief : beliefs_) {
      spread(belief.share, lane);
      spread(belief.odds, lane);
    }
  }

  int group_count() const override { return n_; }

  void begin_sweep(Random& random) override {
    for (Box& box : boxes_) random.shuffle(box.cells);
  }

  void update(int group, const Climate& climate, Random& random, Weight& agreement) override {
    if (is_on_avx2_)
      update_on_avx2(boxes_[group], climate, random, agreement);
    else
      update_box(boxes_[group], climate, random, agreement);
  }

  std::int64_t work_per_sweep() const override {
    return 1 + std::ssize(values) / 2 + products_ / 40;
  }
  const Floats& share(int candidate) const override { return beliefs_[candidate].share; }

 private:
  struct alignas(sizeof(Floats)) Belief {
    Floats share;
    Floats odds;  // That the cell needs the value, as far as its other values say.
  };

  // A box's part in the matrix of one band or stack, and one value.
  struct Pairing {
    int matrix = 0;
    int size = 0;
    int own = -1;  // The box's row there.
    int slot = 0;  // Where that row stands among all of the box's.
  };

  struct Box {
    std::vector<Cell> cells;
    std::vector<Pairing> pairings;
    int slot_count = 0;
  };

  // The rows of a box, or its columns, as units.
  struct Lines {
    int first;
    int count;
  };

  // For a box's rows and for its columns: the slot at value × the number of lines + the line.
  using SlotTable = std::array<std::vector<int>, 2>;

  SlotTable add_pairings(Box& box, WideMask box_lacks, const std::array<Lines, 2>& lines,
                         const std::vector<WideMask>& lacking, std::vector<Pairing>& pairings) {
    SlotTable slots;
    for (int layer = 0; layer < 2; ++layer) {
      const auto [first, count] = lines[layer];
      slots[layer].resize(n_ * count);
      for (const int value : Members(box_lacks)) {
        Pairing& pairing = pairings[first * n_ + value];
        pairing.slot = box.slot_count;
        for (int line = 0; line < count; ++line) {
          slots[layer][value * count + line] = box.slot_count;
          if (has(lacking[first + line], value)) ++box.slot_count;
        }
        ++pairing.own;
        if (pairing.own == 0) add_matrix(pairing, box.slot_count - pairing.slot);
        assert(pairing.own < pairing.size);
        box.pairings.push_back(pairing);
      }
    }
    heard_.resize(std::max<std::size_t>(heard_.size(), box.slot_count));
    claimed_.resize(heard_.size());
    return slots;
  }

  void add_matrix(Pairing& pairing, int size) {
    pairing.matrix = static_cast<int>(matrices_.size());
    pairing.size = size;
    matrices_.resize(matrices_.size() + size * size);
    widest_ = std::max(widest_, size);
    products_ += std::int64_t{size} * size << std::min(size, largest_matrix);
  }

  void add_cell(Box& box, int number, WideMask domain, const std::array<Lines, 2>& lines,
                const SlotTable& slots) {
    cells.push_back({number, static_cast<int>(values.size()), size_of(domain)});
    box.cells.push_back(cells.back());
    const int row = number / n_ - lines[0].first;
    const int column = n_ + number % n_ - lines[1].first;
    for (const int value : Members(domain)) {
      values.push_back(value);
      slots_.push_back({static_cast<std::uint16_t>(slots[0][value * lines[0].count + row]),
                        static_cast<std::uint16_t>(slots[1][value * lines[1].count + column])});
    }
  }

  // The weights come to add up to 1, and get a floor.
  [[gnu::always_inline]] static void normalise(std::span<Weight> weights, const Floats& floor) {
    Floats sum = Floats{} + 1e-35F;
    for (const Weight& weight : weights) sum += weight.value;
    const Floats scale = 1 / sum;
    for (Weight& weight : weights) weight.value = weight.value * scale + floor;
  }

  [[gnu::always_inline]] void update_box(const Box& box, const Climate& climate, Random& random,
                                         Weight& agreement) {
    for (const auto [matrix, size, own, slot] : box.pairings) {
      find_minors(size, &matrices_[matrix], own, &heard_[slot]);
      normalise(std::span(heard_).subspan(slot, size), climate.relation_softness);
    }
    std::fill_n(claimed_.begin(), box.slot_count, Weight{});
    std::fill_n(claims_.begin(), n_, Weight{});
    for (const Cell& cell : box.cells)
      for (int at = cell.first; at < cell.first + cell.count; ++at)
        claims_[values[at]].value +=
            beliefs_[at].odds * (heard_[slots_[at][0]].value * heard_[slots_[at][1]].value);

    Floats squares{};
    for (const Cell& cell : box.cells)
      update_cell(cell, climate, climate.noise + random.below(Climate::noise_period), squares);
    agreement.value = squares;

    for (const auto [matrix, size, own, slot] : box.pairings) {
      const std::span<Weight> row = std::span(matrices_).subspan(matrix + own * size, size);
      std::copy_n(&claimed_[slot], size, row.begin());
      normalise(row, climate.relation_softness);
    }
  }

  // A candidate weighs what its row and its column allow, over what the box's other cells claim.
  [[gnu::always_inline]] void update_cell(const Cell& cell, const Climate& climate,
                                          const Weight* noise, Floats& squares) {
    constexpr float least_share = 1e-12F;
    constexpr float greatest_odds = 1e8F;
    Belief* const beliefs = &beliefs_[cell.first];
    const std::uint8_t* const own_values = &values[cell.first];
    const std::array<std::uint16_t, 2>* const slots = &slots_[cell.first];
    const Weight* const heard = heard_.data();
    Weight* const claimed = claimed_.data();
    const int count = cell.count;
    Floats total{};
    for (int at = 0; at < count; ++at) {
      const Floats room = heard[slots[at][0]].value * heard[slots[at][1]].value;
      Floats& claims = claims_[own_values[at]].value;
      claims -= beliefs[at].odds * room;
      claims = claims > 0 ? claims : Floats{};
      Floats leaning = beliefs[at].share;
      raise_to(leaning, climate.reinforcement);
      leaning *= noise[at].value;
      beliefs[at].odds = leaning;
      beliefs[at].share = leaning * room / (claims + 1.5F * climate.softness);
      total += beliefs[at].share;
    }
    const Floats scale = 1 / total;
    for (int at = 0; at < count; ++at) {
      const Floats own_share = beliefs[at].share * scale + least_share;
      Floats odds = beliefs[at].odds * scale / (1 + climate.softness - own_share);
      odds = odds < greatest_odds ? odds : greatest_odds;
      beliefs[at] = {own_share, odds};
      squares += own_share * own_share;
      const Floats in_row = heard[slots[at][0]].value;
      const Floats in_column = heard[slots[at][1]].value;
      claims_[own_values[at]].value += odds * (in_row * in_column);
      claimed[slots[at][0]].value += odds * in_column;
      claimed[slots[at][1]].value += odds * in_row;
    }
  }

  // The same operations, so a run does not depend on the processor.
  PUZZLESAT_FOR_AVX2 void update_on_avx2(const Box& box, const Climate& climate, Random& random,
                                         Weight& agreement) {
    update_box(box, climate, random, agreement);
  }

  int n_;
  std::vector<Box> boxes_;
  bool is_on_avx2_;
  int widest_ = 0;
  std::int64_t products_ = 0;                        // In the permanents of one sweep.
  std::vector<Belief> beliefs_;                      // For each candidate.
  std::vector<std::array<std::uint16_t, 2>> slots_;  // For each candidate's row and column.
  std::vector<Weight> matrices_;

  // For the box that is being updated.
  std::vector<Weight> heard_;                   // For each slot, what the band or stack says of it.
  std::vector<Weight> claimed_;                 // For each slot, what the box's cells say of it.
  std::array<Weight, grid::max_order> claims_;  // On each value.
};

}  // namespace

std::unique_ptr<AnnealedBeliefs> box_beliefs(const grid::Model& puzzle,
                                             const std::vector<WideMask>& domains, VectorSet set) {
  auto beliefs = std::make_unique<BoxBeliefs>(puzzle, domains, set);
  if (!beliefs->is_affordable()) return nullptr;
  return beliefs;
}

}  // namespace puzzlesat::native::annealing
