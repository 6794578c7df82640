#include "native/grid/local/annealer.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "native/grid/local/box_beliefs.hpp"
#include "native/grid/local/line_beliefs.hpp"

namespace puzzlesat::native {

using annealing::Climate;
using annealing::Floats;
using annealing::lanes;

Annealer::Annealer(const grid::Model& puzzle, const std::vector<WideMask>& domains,
                   std::uint64_t seed, const AnnealingTuning& tuning)
    : puzzle_(puzzle),
      units_(puzzle),
      tuning_(tuning),
      random_(seed),
      fixed_values_(transformed(domains, [](WideMask values) { return lowest(values) + 1; })),
      beliefs_(puzzle.has_boxes() ? annealing::box_beliefs(puzzle, domains, usable(tuning.widest))
                                  : annealing::line_beliefs(puzzle, domains, tuning.groups,
                                                            usable(tuning.widest))),
      reheatings_per_melting_(tuning.first_reheatings) {
  if (!is_ready()) return;
  group_order_ = numbers_below(beliefs_->group_count());
  likeliest_.resize(beliefs_->cells.size());
  full_noise_.resize(Climate::noise_period + puzzle.order);
  for (Weight& factor : full_noise_) {
    Floats exponent{};
    annealing::draw_share(exponent, 1, random_);
    factor.value = Floats{} + std::numbers::e_v<float>;
    annealing::raise_to(factor.value, exponent - 1);
  }
}

void Annealer::anneal(Budget& budget) {
  if (reheatings_left_ > 0) {
    --reheatings_left_;
    beliefs_->copy_from(best_lane_);
    annealing::spread(summed_excess_.value, best_lane_);
    cool({std::min(std::ceil(last_sweeps_ / 2), tuning_.most_reheated_sweeps),
          tuning_.reheated_fluidity, /*is_reheating=*/true},
         budget);
    return;
  }
  beliefs_->melt(random_);
  summed_excess_.value = Floats{} + tuning_.first_reinforcement;
  last_sweeps_ =
      std::clamp(last_sweeps_ * tuning_.sweeps_growth, tuning_.first_sweeps, tuning_.most_sweeps);
  cool({std::floor(last_sweeps_), tuning_.first_fluidity, /*is_reheating=*/false}, budget);
  reheatings_left_ = reheatings_per_melting_;
  const float grown = tuning_.sweeps_growth * static_cast<float>(reheatings_per_melting_);
  reheatings_per_melting_ = std::min(static_cast<int>(grown), tuning_.most_reheatings);
}

// The thermostat is a PI controller: the reinforcement follows the excess of fluidity, and its sum.
void Annealer::cool(const Schedule& schedule, Budget& budget) {
  const auto per_group =
      static_cast<float>(beliefs_->cells.size()) / static_cast<float>(group_order_.size());
  if (!schedule.is_reheating)
    agreements_.assign(group_order_.size(), {Floats{} + (1 - schedule.first_fluidity) * per_group});
  Floats first_softness{};
  for (int lane = 0; lane < lanes; ++lane)
    first_softness[lane] = std::lerp(tuning_.least_softness, tuning_.greatest_softness,
                                     static_cast<float>(lane) / (lanes - 1));
  const int sweeps = static_cast<int>(schedule.sweeps);
  for (int done = 0; done < sweeps + tuning_.quenching_sweeps; ++done) {
    budget.spend(beliefs_->work_per_sweep());
    const float cooled = std::min(static_cast<float>(done) / schedule.sweeps, 1.0F);
    // Softening and the fading of the noise are half done when a reheating starts.
    const float progress = schedule.is_reheating ? (1 + cooled) / 2 : cooled;
    const float fluidity = std::lerp(schedule.first_fluidity, tuning_.last_fluidity, cooled);
    Weight wanted_fluidity{Floats{} + fluidity};
    if (schedule.is_reheating) wanted_fluidity.value[lanes - 1] = tuning_.last_fluidity;
    if (done % tuning_.sweeps_between_looks == 0 || done == sweeps)
      set_noise(done >= sweeps ? 0 : std::lerp(1.0F, tuning_.noise_left, progress) * tuning_.noise);
    agreement_.value = Floats{};
    for (const Weight& part : agreements_) agreement_.value += part.value;
    Weight excess{};
    find_excess(wanted_fluidity, excess);
    summed_excess_.value +=
        excess.value * (tuning_.integral_gain / std::max(schedule.sweeps, 1.0F));
    const float quench =
        tuning_.quenching_step * static_cast<float>(std::max(done + 1 - sweeps, 0));
    const Floats softness = first_softness * std::pow(tuning_.softening, progress);
    Climate climate{summed_excess_.value + quench, softness, softness * tuning_.relation_softness,
                    noise_.data()};
    sweep(climate, wanted_fluidity);

    // Nearly frozen beliefs may pass through a solution.
    if (fluidity > tuning_.fluidity_to_look || done % tuning_.sweeps_between_looks != 0) continue;
    find_best_lane();
    if (best_faults() == 0) return;
  }
  find_best_lane();
}

void Annealer::set_noise(float strength) {
  noise_ = full_noise_;
  for (Weight& factor : noise_) annealing::raise_to(factor.value, Floats{} + strength);
}

void Annealer::find_excess(const Weight& wanted_fluidity, Weight& excess) const {
  const auto cell_count = static_cast<float>(std::max<std::size_t>(beliefs_->cells.size(), 1));
  excess.value = 1 - agreement_.value / cell_count - wanted_fluidity.value;
}

// The reinforcement is set anew for each group. If it is set only once a sweep, a Sudoku's beliefs
// oscillate.
void Annealer::sweep(Climate& climate, const Weight& wanted_fluidity) {
  constexpr float least_reinforcement = -0.2F;
  constexpr float greatest_reinforcement = 0.9F;
  const Floats steady = climate.reinforcement;
  beliefs_->begin_sweep(random_);
  random_.shuffle(group_order_);
  for (const int group : group_order_) {
    Weight excess{};
    find_excess(wanted_fluidity, excess);
    for (int lane = 0; lane < lanes; ++lane)
      climate.reinforcement[lane] =
          std::clamp(steady[lane] + excess.value[lane] * tuning_.proportional_gain,
                     least_reinforcement, greatest_reinforcement);
    agreement_.value -= agreements_[group].value;
    beliefs_->update(group, climate, random_, agreements_[group]);
    agreement_.value += agreements_[group].value;
  }
}

void Annealer::find_best_lane() {
  for (std::size_t index = 0; index < likeliest_.size(); ++index) {
    const auto [number, first, count] = beliefs_->cells[index];
    std::array<float, lanes> greatest{};
    for (int candidate = first; candidate < first + count; ++candidate) {
      const Floats& share = beliefs_->share(candidate);
      const float value = beliefs_->values[candidate];
      for (int lane = 0; lane < lanes; ++lane) {
        likeliest_[index].value[lane] =
            share[lane] > greatest[lane] ? value : likeliest_[index].value[lane];
        greatest[lane] = std::max(greatest[lane], share[lane]);
      }
    }
  }
  // A tie goes against the lane that was spared, so that the search moves on.
  std::array<int, lanes> faults{};
  for (int lane = 0; lane < lanes; ++lane) faults[lane] = faults_of(grid_in(lane));
  best_lane_ = static_cast<int>(std::ranges::min_element(faults) - faults.begin());
  best_faults_ = faults[best_lane_];
}

Solution Annealer::grid_in(int lane) const {
  Solution grid = fixed_values_;
  for (std::size_t index = 0; index < likeliest_.size(); ++index)
    grid[beliefs_->cells[index].number] = static_cast<int>(likeliest_[index].value[lane]) + 1;
  return grid;
}

int Annealer::faults_of(const Solution& grid) const {
  int faults = 0;
  for (int unit = 0; unit < units_.count(); ++unit) {
    std::array<std::uint8_t, grid::max_order + 1> is_seen{};
    for (const int cell : units_.cells(unit)) faults += std::exchange(is_seen[grid[cell]], 1);
  }
  for (const auto [smaller, greater] : puzzle_.signs)
    if (grid[smaller] >= grid[greater]) ++faults;
  for (const auto [first, second, has_bar] : puzzle_.gaps)
    if (has_bar != (std::abs(grid[first] - grid[second]) == 1)) ++faults;
  return faults;
}

std::vector<float> Annealer::shares() const {
  const int n = puzzle_.order;
  std::vector<float> shares(n * n * n);
  for (int cell = 0; cell < n * n; ++cell) shares[cell * n + fixed_values_[cell] - 1] = 1;
  for (const auto [number, first, count] : beliefs_->cells)
    for (int candidate = first; candidate < first + count; ++candidate)
      shares[number * n + beliefs_->values[candidate]] = beliefs_->share(candidate)[best_lane_];
  return shares;
}

}  // namespace puzzlesat::native
