#include "native/futoshiki/annealer.hpp"

#include <bit>
#include <cmath>

namespace puzzlesat::native {
namespace {

constexpr float least_share = 1e-12F;
constexpr float greatest_claim = 1e6F;

// The bits of a float are nearly its logarithm, shifted and scaled. This is within a tenth of
// std::pow, which would take most of the time of a sweep.
float rough_power(float base, float exponent) {
  constexpr int one = std::bit_cast<int>(1.0F);
  const auto logarithm = static_cast<float>(std::bit_cast<int>(base) - one);
  return std::bit_cast<float>(static_cast<int>(exponent * logarithm) + one);
}

}  // namespace

Annealer::Annealer(const futoshiki::Futoshiki& puzzle, const std::vector<WideMask>& domains,
                   std::uint64_t seed, const AnnealingTuning& tuning)
    : n_(puzzle.order),
      tuning_(tuning),
      random_(seed),
      row_sums_(n_ * n_),
      column_sums_(n_ * n_),
      shares_(n_ * n_ * n_) {
  std::vector<int> number_of(n_ * n_, -1);
  for (int cell = 0; cell < n_ * n_; ++cell) {
    const float share = 1.0F / static_cast<float>(size_of(domains[cell]));
    for (const int value : Members(domains[cell])) shares_[cell * n_ + value] = share;
    if (at_most_one(domains[cell])) continue;
    number_of[cell] = static_cast<int>(cells_.size());
    order_.push_back(number_of[cell]);
    Cell& open = cells_.emplace_back(Cell{cell / n_, cell % n_, {}, {}});
    for (const int value : Members(domains[cell])) {
      open.candidates.push_back({value, share, share, share});
      row_sums_[open.row * n_ + value] += share;
      column_sums_[open.column * n_ + value] += share;
    }
    work_a_sweep_ += std::ssize(open.candidates);
  }
  // A flood of distant signs must not take all memory.
  constexpr std::size_t most_signs_a_cell = 8;
  for (const futoshiki::Sign sign : puzzle.signs) {
    const int smaller = number_of[sign.smaller];
    const int greater = number_of[sign.greater];
    if (smaller < 0 || greater < 0 || cells_[smaller].signs.size() >= most_signs_a_cell) continue;
    const int first = static_cast<int>(room_.size());
    const int second = first + static_cast<int>(cells_[smaller].candidates.size());
    room_.resize(second + cells_[greater].candidates.size(), 1);
    cells_[smaller].signs.push_back({greater, first, second, true});
    cells_[greater].signs.push_back({smaller, second, first, false});
  }
  work_a_sweep_ += std::ssize(room_) / 2;
}

// What a cell tells a line or a sign leaves out what it heard from there.
void Annealer::update(Cell& cell, float reinforcement) {
  double* const row_sums = &row_sums_[cell.row * n_];
  double* const column_sums = &column_sums_[cell.column * n_];
  std::array<float, futoshiki::max_order> weights;
  std::array<float, futoshiki::max_order> in_row;  // What the other cells claim.
  std::array<float, futoshiki::max_order> in_column;
  const std::size_t count = cell.candidates.size();
  for (std::size_t at = 0; at < count; ++at) {
    const auto [value, share, row_claim, column_claim] = cell.candidates[at];
    in_row[at] = static_cast<float>(row_sums[value] - row_claim) + softness_;
    in_column[at] = static_cast<float>(column_sums[value] - column_claim) + softness_;
    weights[at] = rough_power(share, reinforcement) / (in_row[at] * in_column[at]);
  }
  for (const SignEnd& sign : cell.signs)
    for (std::size_t at = 0; at < count; ++at) weights[at] *= room_[sign.heard + at];
  double total = 0;
  for (std::size_t at = 0; at < count; ++at) {
    weights[at] += std::numeric_limits<float>::min();
    total += weights[at];
  }
  const double scale = 1 / total;
  for (std::size_t at = 0; at < count; ++at) {
    Candidate& candidate = cell.candidates[at];
    const double share = weights[at] * scale;
    candidate.share = static_cast<float>(share) + least_share;
    const float odds = candidate.share / (static_cast<float>(1 - share) + softness_);
    const float row_claim = std::min(odds * in_row[at], greatest_claim);
    const float column_claim = std::min(odds * in_column[at], greatest_claim);
    row_sums[candidate.value] += double{row_claim} - candidate.row_claim;
    column_sums[candidate.value] += double{column_claim} - candidate.column_claim;
    candidate.row_claim = row_claim;
    candidate.column_claim = column_claim;
    weights[at] = candidate.share;
  }
  for (const SignEnd& sign : cell.signs) tell(cell, sign, std::span(weights).first(count));
}

// The room that a value of the other cell has: the share of this cell's values that go with it.
void Annealer::tell(const Cell& cell, const SignEnd& sign, std::span<const float> weights) {
  std::array<float, futoshiki::max_order + 1> below;  // The sum over the first so many candidates.
  const std::size_t count = weights.size();
  below[0] = 0;
  for (std::size_t at = 0; at < count; ++at)
    below[at + 1] = below[at] + weights[at] / room_[sign.heard + at];
  const float scale = 1 / below[count];
  float* told = &room_[sign.told];
  std::size_t passed = 0;
  for (const Candidate& other : cells_[sign.other].candidates) {
    const int limit = sign.is_smaller ? other.value : other.value + 1;
    while (passed < count && cell.candidates[passed].value < limit) ++passed;
    *told = (sign.is_smaller ? below[passed] : below[count] - below[passed]) * scale + softness_;
    ++told;
  }
}

// Evenly on a logarithmic scale.
float Annealer::draw_from(AnnealingTuning::Range range) {
  constexpr int steps = 1000;
  return range.low *
         std::pow(range.high / range.low, static_cast<float>(random_.below(steps)) / steps);
}

void Annealer::anneal(Budget& budget) {
  const int sweeps = static_cast<int>(draw_from(tuning_.sweeps));
  const float doubt = draw_from(tuning_.doubt);
  softness_ = draw_from(tuning_.softness);
  for (int left = sweeps - 1; left >= 0; --left) {
    budget.spend(work_a_sweep_ / 2);
    random_.shuffle(order_);
    const float reinforcement = -doubt * static_cast<float>(left) / static_cast<float>(sweeps);
    for (const int cell : order_) update(cells_[cell], reinforcement);
  }
}

const std::vector<float>& Annealer::shares() {
  for (const Cell& cell : cells_)
    for (const Candidate& candidate : cell.candidates)
      shares_[(cell.row * n_ + cell.column) * n_ + candidate.value] = candidate.share;
  return shares_;
}

}  // namespace puzzlesat::native
