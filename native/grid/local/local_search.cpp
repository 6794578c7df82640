#include "native/grid/local/local_search.hpp"

#include <cassert>
#include <climits>
#include <string_view>

namespace puzzlesat::native {
namespace {

constexpr int ring_size = 128;  // More than any tenure.

}  // namespace

LocalSearch::LocalSearch(const grid::Model& puzzle, const std::vector<float>& shares,
                         std::uint64_t seed, const LocalSearchTuning& tuning)
    : n_(puzzle.order),
      tuning_(tuning),
      random_(seed),
      grid_(puzzle, shares, random_),
      score_swaps_(swap_scorer(n_, usable(tuning.widest))),
      scores_(FullGrid::pitch),
      tabus_(ring_size),
      least_slack_(tuning.least_slack + static_cast<int>(tuning.slack_per_sign_density *
                                                         static_cast<double>(puzzle.signs.size()) /
                                                         puzzle.cell_count())),
      best_(grid_.values()),
      best_faults_(grid_.faults()),
      is_changed_(best_.size()) {}

// The faulty cell with the best swap. If every swap adds a fault, any faulty cell will do: as in
// WalkSAT, that noise leads out of a trap sooner than the least bad swap does.
int LocalSearch::choose_cell() {
  constexpr int tie_bits = 10;
  const std::vector<int>& faulty = grid_.faulty();
  std::uint64_t noise = random_.next();
  std::int64_t least = INT64_MAX;  // The change, then noise to break ties, then the cell.
  for (const int cell : faulty) {
    const int change =
        grid_.change_for(cell, score_swaps_(grid_.terms_for(cell), n_, scores_.data()));
    noise = std::rotl(noise, 7);
    const std::int64_t rank =
        change * (1 << tie_bits) + static_cast<int>(noise & first_bits(tie_bits));
    least = std::min(least, rank << 32 | cell);
  }
  const bool adds_a_fault = least >> (32 + tie_bits) > FullGrid::fault_cost / 2;
  return adds_a_fault ? faulty[random_below(faulty.size())] : static_cast<int>(least & INT_MAX);
}

// Of equally good ones, the next from a random column on. The cell itself if all swaps are far
// worse than none.
int LocalSearch::choose_partner(int cell) {
  const int least = score_swaps_(grid_.terms_for(cell), n_, scores_.data());
  if (least == UINT8_MAX) return cell;
  const std::string_view scores(reinterpret_cast<const char*>(scores_.data()), n_);
  const std::size_t later = scores.find(static_cast<char>(least), random_below(n_));
  const std::size_t column =
      later != std::string_view::npos ? later : scores.find(static_cast<char>(least));
  return cell - cell % FullGrid::pitch + static_cast<int>(column);
}

// For a while, the old values are tabu for the two cells.
void LocalSearch::swap(int first, int second) {
  const int tenure =
      std::min(ring_size - 1, static_cast<int>(tuning_.tenure_per_fault * grid_.faults()) + 1 +
                                  random_below(tuning_.tenure_spread));
  const std::array<Tabu, 2> old{{{first, grid_.values()[first]}, {second, grid_.values()[second]}}};
  for (const Tabu tabu : old) {
    grid_.add_cost(tabu.cell, tabu.value, tuning_.tabu_cost);
    tabus_[(clock_ + tenure) % ring_size].push_back(tabu);
    if (is_changed_[tabu.cell] == 0) changed_.push_back(tabu.cell);
    is_changed_[tabu.cell] = 1;
  }
  grid_.set(first, old[1].value);
  grid_.set(second, old[0].value);
}

void LocalSearch::tick() {
  clock_ = (clock_ + 1) % ring_size;
  for (const auto [cell, value] : tabus_[clock_]) grid_.add_cost(cell, value, -tuning_.tabu_cost);
  tabus_[clock_].clear();
}

void LocalSearch::keep_as_best() {
  for (const int cell : changed_) {
    best_[cell] = grid_.values()[cell];
    is_changed_[cell] = 0;
  }
  changed_.clear();
  best_faults_ = grid_.faults();
}

void LocalSearch::return_to_best() {
  for (int step = 0; step < ring_size; ++step) tick();
  for (const int cell : changed_) grid_.set(cell, best_[cell]);
  assert(grid_.faults() == best_faults_);
  keep_as_best();
  ++returns_;
}

bool LocalSearch::run(std::int64_t work, Effort& effort) {
  const std::int64_t start = effort.budget.spent();
  while (best_faults_ > 0 && effort.budget.spent() - start < work) {
    effort.budget.spend(5 + std::ssize(grid_.faulty()) / 4);
    tick();
    const int cell = choose_cell();
    const int partner = choose_partner(cell);
    if (partner == cell) continue;
    swap(cell, partner);
    ++effort.stats.nodes;
    const int slack = least_slack_ + std::min(tuning_.most_slack_for_returns,
                                              returns_ / tuning_.returns_per_slack);
    if (grid_.faults() <= best_faults_)
      keep_as_best();
    else if (grid_.faults() > best_faults_ + slack)
      return_to_best();
  }
  return best_faults_ == 0;
}

Solution LocalSearch::best() const {
  Solution cells(n_ * n_);
  for (int cell = 0; cell < n_ * n_; ++cell)
    cells[cell] = best_[FullGrid::cell_at(cell / n_, cell % n_)] + 1;
  return cells;
}

}  // namespace puzzlesat::native
