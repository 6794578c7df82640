#include "native/grid/local/annealer.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>

#include "native/grid/vector_target.hpp"

namespace puzzlesat::native {
namespace {

constexpr float least_weight = 1e-30F;
constexpr float least_share = 1e-12F;
constexpr float greatest_claim = 1e6F;

}  // namespace

Annealer::Annealer(const futoshiki::Futoshiki& puzzle, const std::vector<WideMask>& domains,
                   std::uint64_t seed, const AnnealingTuning& tuning)
    : puzzle_(puzzle),
      n_(puzzle.order),
      tuning_(tuning),
      random_(seed),
      next_sweeps_(tuning.first_sweeps),
      row_sums_(n_ * n_),
      column_sums_(n_ * n_),
      shares_(n_ * n_ * n_) {
  std::vector<int> number_of(n_ * n_, -1);
  for (int cell = 0; cell < n_ * n_; ++cell) {
    fixed_values_.push_back(lowest(domains[cell]));
    shares_[cell * n_ + fixed_values_[cell]] = 1;
    if (at_most_one(domains[cell])) continue;
    number_of[cell] = static_cast<int>(cells_.size());
    order_.push_back(number_of[cell]);
    cells_.push_back(
        {cell / n_, cell % n_, static_cast<int>(values_.size()), size_of(domains[cell]), {}});
    for (const int value : Members(domains[cell])) values_.push_back(value);
  }
  // A flood of distant signs must not take all memory.
  constexpr std::size_t most_signs_per_cell = 8;
  for (const futoshiki::Sign sign : puzzle.signs) {
    if (number_of[sign.smaller] < 0 || number_of[sign.greater] < 0) continue;
    Cell& smaller = cells_[number_of[sign.smaller]];
    Cell& greater = cells_[number_of[sign.greater]];
    if (smaller.signs.size() >= most_signs_per_cell) continue;
    const int first = static_cast<int>(fitting_.size());
    const int second = first + smaller.count;
    const int end = second + greater.count;
    fitting_.resize(end);
    add_sign_end(smaller, greater, {first, second, end, true});
    add_sign_end(greater, smaller, {second, first, second, false});
  }
  beliefs_.resize(values_.size());
  room_.resize(fitting_.size());
}

void Annealer::add_sign_end(Cell& cell, const Cell& other, SignEnd end) {
  cell.signs.push_back(end);
  const auto own = std::span(values_).subspan(cell.first, cell.count);
  for (int at = 0; at < other.count; ++at) {
    const int value = values_[other.first + at];
    const auto fits = [&](int mine) { return end.is_smaller ? mine < value : mine > value; };
    fitting_[end.told + at] = std::ranges::count_if(own, fits);
  }
}

// Each share is drawn from nothing up to twice the even one, by a random byte.
void Annealer::melt() {
  std::ranges::fill(row_sums_, Sum{});
  std::ranges::fill(column_sums_, Sum{});
  std::ranges::fill(room_, Weight{Floats{} + 1});
  for (const Cell& cell : cells_)
    for (int at = cell.first; at < cell.first + cell.count; ++at) {
      const std::uint64_t bytes = random_.next();
      Floats share{};
      for (int lane = 0; lane < lanes; ++lane)
        share[lane] = static_cast<float>(1 + (bytes >> 8 * lane & 255));
      share /= static_cast<float>(128 * cell.count);
      beliefs_[at] = {share, share, share};
      row_sums_[cell.row * n_ + values_[at]].value += __builtin_convertvector(share, Doubles);
      column_sums_[cell.column * n_ + values_[at]].value += __builtin_convertvector(share, Doubles);
    }
}

// The room that a value of the other cell has: the share of this cell's values that go with it.
[[gnu::always_inline]] inline void Annealer::tell(const Cell& cell, const SignEnd& sign,
                                                  const Climate& climate) {
  const Belief* const beliefs = &beliefs_[cell.first];
  Weight* const room = room_.data();
  const std::uint8_t* const fitting = fitting_.data();
  std::array<Weight, futoshiki::max_order + 1> sums;  // Over so many, from the end that fits best.
  Floats sum{};
  sums[0].value = sum;
  for (int taken = 0; taken < cell.count; ++taken) {
    const int at = sign.is_smaller ? taken : cell.count - 1 - taken;
    sum += beliefs[at].share / room[sign.heard + at].value;
    sums[taken + 1].value = sum;
  }
  const Floats scale = 1 / sum;
  for (int at = sign.told; at < sign.told_end; ++at)
    room[at].value = sums[fitting[at]].value * scale + climate.sign_softness;
}

// What a cell tells a line or a sign leaves out what it heard from there.
[[gnu::always_inline]] inline void Annealer::update(const Cell& cell, const Climate& climate) {
  using Ints = int __attribute__((vector_size(sizeof(Floats))));
  Sum* const row_sums = &row_sums_[cell.row * n_];
  Sum* const column_sums = &column_sums_[cell.column * n_];
  Belief* const beliefs = &beliefs_[cell.first];
  const std::uint8_t* const values = &values_[cell.first];
  std::array<Belief, futoshiki::max_order> heard;  // Its weight, and what the other cells claim.
  Floats total{};
  for (int at = 0; at < cell.count; ++at) {
    Doubles& row_sum = row_sums[values[at]].value;
    Doubles& column_sum = column_sums[values[at]].value;
    row_sum -= __builtin_convertvector(beliefs[at].row_claim, Doubles);
    column_sum -= __builtin_convertvector(beliefs[at].column_claim, Doubles);
    const Floats in_row = __builtin_convertvector(row_sum, Floats) + climate.line_softness;
    const Floats in_column = __builtin_convertvector(column_sum, Floats) + climate.line_softness;
    // The last share to the power of the reinforcement. The bits of a float are nearly its
    // logarithm, shifted and scaled, which comes within a tenth of std::pow at a fraction of the
    // cost.
    constexpr int one = std::bit_cast<int>(1.0F);
    const Ints logarithm = __builtin_bit_cast(Ints, beliefs[at].share) - one;
    const Floats scaled = climate.reinforcement * __builtin_convertvector(logarithm, Floats);
    const Floats leaning = __builtin_bit_cast(Floats, __builtin_convertvector(scaled, Ints) + one);
    Floats weight = leaning / (in_row * in_column);
    for (const SignEnd& sign : cell.signs) weight *= room_[sign.heard + at].value;
    heard[at] = {weight + least_weight, in_row, in_column};
    total += heard[at].share;
  }
  const Floats scale = 1 / total;
  for (int at = 0; at < cell.count; ++at) {
    const Floats share = heard[at].share * scale + least_share;
    const Floats odds = share / (1 - share + climate.line_softness);
    Floats row_claim = odds * heard[at].row_claim;
    Floats column_claim = odds * heard[at].column_claim;
    row_claim = row_claim < greatest_claim ? row_claim : greatest_claim;
    column_claim = column_claim < greatest_claim ? column_claim : greatest_claim;
    row_sums[values[at]].value += __builtin_convertvector(row_claim, Doubles);
    column_sums[values[at]].value += __builtin_convertvector(column_claim, Doubles);
    beliefs[at] = {share, row_claim, column_claim};
  }
  for (const SignEnd& sign : cell.signs) tell(cell, sign, climate);
}

[[gnu::always_inline]] inline void Annealer::sweep(const Climate& climate, Weight& fluidity) {
  for (const int cell : order_) update(cells_[cell], climate);
  Floats agreement{};
  for (const Belief& belief : beliefs_) agreement += belief.share * belief.share;
  fluidity.value = 1 - agreement / static_cast<float>(std::max<std::size_t>(cells_.size(), 1));
}

// The same operations, so a run does not depend on the processor. No vector may go in or out by
// value, as a caller without AVX would look for it in another place.
PUZZLESAT_FOR_AVX2 void Annealer::sweep_on_avx2(const Climate& climate, Weight& fluidity) {
  sweep(climate, fluidity);
}

// Of the grid that has the likeliest value in each cell.
int Annealer::faults_in(int lane) const {
  std::vector<int> grid = fixed_values_;
  std::vector<WideMask> in_row(n_);
  std::vector<WideMask> in_column(n_);
  int faults = 0;
  for (const Cell& cell : cells_) {
    int best = cell.first;
    for (int at = cell.first; at < cell.first + cell.count; ++at)
      if (beliefs_[at].share[lane] > beliefs_[best].share[lane]) best = at;
    const int value = values_[best];
    grid[cell.row * n_ + cell.column] = value;
    for (WideMask* const line : {&in_row[cell.row], &in_column[cell.column]}) {
      if (has(*line, value)) ++faults;
      *line |= bit<WideMask>(value);
    }
  }
  for (const auto [smaller, greater] : puzzle_.signs)
    if (grid[smaller] >= grid[greater]) ++faults;
  return faults;
}

// The thermostat is a PI controller: the reinforcement follows the excess of fluidity, and its sum.
const std::vector<float>& Annealer::anneal(Budget& budget) {
  melt();
  const float sweeps = std::floor(next_sweeps_);
  next_sweeps_ = std::min(next_sweeps_ * tuning_.sweeps_growth, tuning_.most_sweeps);
  Floats softness{};
  for (int lane = 0; lane < lanes; ++lane)
    softness[lane] = std::lerp(tuning_.least_softness, tuning_.greatest_softness,
                               static_cast<float>(lane) / (lanes - 1));
  Floats summed = Floats{} + tuning_.first_reinforcement;
  Weight fluidity{Floats{} + tuning_.first_fluidity};
  const bool is_on_avx2 = tuning_.uses_vectors && has_avx2();
  for (int done = 0; done < static_cast<int>(sweeps) + tuning_.quenching_sweeps; ++done) {
    budget.spend(1 + std::ssize(beliefs_) / 2 + std::ssize(room_) / 4);
    random_.shuffle(order_);
    const float progress = std::min(static_cast<float>(done) / sweeps, 1.0F);
    const Floats excess = fluidity.value - tuning_.first_fluidity * (1 - progress);
    summed += excess * (tuning_.integral_gain / sweeps);
    if (progress == 1) summed += tuning_.quenching_step;
    const Floats line_softness = softness * std::pow(tuning_.softening, progress);
    const Climate climate{summed + excess * tuning_.proportional_gain, line_softness,
                          line_softness * tuning_.sign_softness};
    if (is_on_avx2)
      sweep_on_avx2(climate, fluidity);
    else
      sweep(climate, fluidity);
  }

  std::array<int, lanes> faults{};
  for (int lane = 0; lane < lanes; ++lane) faults[lane] = faults_in(lane);
  const auto best = std::ranges::min_element(faults) - faults.begin();
  for (const Cell& cell : cells_)
    for (int at = cell.first; at < cell.first + cell.count; ++at)
      shares_[(cell.row * n_ + cell.column) * n_ + values_[at]] = beliefs_[at].share[best];
  return shares_;
}

}  // namespace puzzlesat::native
