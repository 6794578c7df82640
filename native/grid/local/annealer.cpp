#include "native/grid/local/annealer.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "native/grid/vector_target.hpp"

namespace puzzlesat::native {

namespace {

// The numbers from 0 up to an end. Clang 14 cannot compile GCC's std::views::iota.
class Below {
 public:
  explicit Below(int number) : number_(number) {}

  static Below begin() { return Below(0); }
  Below end() const { return *this; }
  int operator*() const { return number_; }
  void operator++() { ++number_; }
  bool operator==(const Below&) const = default;

 private:
  int number_;
};

}  // namespace

Annealer::Annealer(const grid::Model& puzzle, const std::vector<WideMask>& domains,
                   std::uint64_t seed, const AnnealingTuning& tuning)
    : puzzle_(puzzle),
      n_(puzzle.order),
      tuning_(tuning),
      random_(seed),
      next_sweeps_(tuning.first_sweeps),
      graph_(puzzle, domains),
      order_(graph_.cells().size()),
      shares_(n_ * n_ * n_) {
  std::iota(order_.begin(), order_.end(), 0);
  for (int cell = 0; cell < n_ * n_; ++cell) {
    fixed_values_.push_back(lowest(domains[cell]));
    shares_[cell * n_ + fixed_values_[cell]] = 1;
  }
}

// Each share is drawn from nothing up to twice the even one, by a random byte.
void Annealer::melt() {
  graph_.forget();
  for (const Cell& cell : graph_.cells())
    for (int at = 0; at < cell.count; ++at) {
      const std::uint64_t bytes = random_.next();
      Floats share{};
      for (int lane = 0; lane < lanes; ++lane)
        share[lane] = static_cast<float>(1 + (bytes >> 8 * lane & 255));
      share /= static_cast<float>(128 * cell.count);
      graph_.start(cell, at, share);
    }
}

[[gnu::always_inline]] inline void Annealer::sweep(const Climate& climate, Weight& fluidity) {
  // The last share to the power of the reinforcement. The bits of a float are nearly its logarithm,
  // shifted and scaled, which comes within a tenth of std::pow at a fraction of the cost.
  const auto lean = [&](Floats & share) __attribute__((always_inline)) {
    using Ints = int __attribute__((vector_size(sizeof(Floats))));
    constexpr int one = std::bit_cast<int>(1.0F);
    const Ints logarithm = __builtin_bit_cast(Ints, share) - one;
    const Floats scaled = climate.reinforcement * __builtin_convertvector(logarithm, Floats);
    share = __builtin_bit_cast(Floats, __builtin_convertvector(scaled, Ints) + one);
  };
  for (const int index : order_) {
    const Cell& cell = graph_.cells()[index];
    graph_.update(cell, Below(cell.count), climate.softness, lean);
  }
  Floats agreement{};
  for (const Graph::Belief& belief : graph_.beliefs()) agreement += belief.share * belief.share;
  fluidity.value = 1 - agreement / static_cast<float>(std::max<std::size_t>(order_.size(), 1));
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
  for (const Cell& cell : graph_.cells()) {
    int best = cell.first;
    for (int at = cell.first; at < cell.first + cell.count; ++at)
      if (graph_.beliefs()[at].share[lane] > graph_.beliefs()[best].share[lane]) best = at;
    const int value = graph_.values()[best];
    grid[cell.number] = value;
    for (WideMask* const line : {&in_row[cell.number / n_], &in_column[cell.number % n_]}) {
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
  const bool is_on_avx2 = usable(tuning_.widest) >= VectorSet::avx2;
  for (int done = 0; done < static_cast<int>(sweeps) + tuning_.quenching_sweeps; ++done) {
    budget.spend(1 + std::ssize(graph_.beliefs()) / 2 + graph_.sign_messages() / 4);
    random_.shuffle(order_);
    const float progress = std::min(static_cast<float>(done) / sweeps, 1.0F);
    const Floats excess = fluidity.value - tuning_.first_fluidity * (1 - progress);
    summed += excess * (tuning_.integral_gain / sweeps);
    if (progress == 1) summed += tuning_.quenching_step;
    const Floats line_softness = softness * std::pow(tuning_.softening, progress);
    const Climate climate{summed + excess * tuning_.proportional_gain,
                          {line_softness, line_softness * tuning_.sign_softness}};
    if (is_on_avx2)
      sweep_on_avx2(climate, fluidity);
    else
      sweep(climate, fluidity);
  }

  std::array<int, lanes> faults{};
  for (int lane = 0; lane < lanes; ++lane) faults[lane] = faults_in(lane);
  const auto best = std::ranges::min_element(faults) - faults.begin();
  for (const Cell& cell : graph_.cells())
    for (int at = cell.first; at < cell.first + cell.count; ++at)
      shares_[cell.number * n_ + graph_.values()[at]] = graph_.beliefs()[at].share[best];
  return shares_;
}

}  // namespace puzzlesat::native
