#include "base/random.hpp"
#include "base/turns.hpp"
#include "native/planks/engines.hpp"
#include "native/planks/river_space.hpp"

namespace puzzlesat::native {
namespace {

using planks::Layout;

// In a large puzzle most states repeat, in new combinations, what has been seen before. Here the
// estimate is how often the plank just laid has made its rarest pair with another (after
// Lipovetzky and Geffner's search by width). No state is dropped, so the search is still complete.
class NoveltySpace : public RiverSpace {
 public:
  NoveltySpace(const Layout& layout, Budget& budget, const PlanksTuning& tuning)
      : RiverSpace(layout, budget), slot_count_(layout.slot_count()) {
    const std::size_t wanted = tuning.novelty_slots_per_pair * slot_count_ * slot_count_;
    const std::size_t size = std::bit_ceil(std::min(wanted, tuning.most_novelty_slots));
    budget.require_memory(4.0 * static_cast<double>(size));
    times_seen_.resize(size);
  }

  void make(SlotMove move) {
    RiverSpace::make(move);
    laid_ = move.to;
  }

  std::optional<int> estimate() {
    if (river().is_at_target()) return 0;
    if (!laid_) return 1;
    std::uint32_t rarest = UINT32_MAX;
    for (const int slot : river().planks()) {
      const std::uint64_t pair = scramble(*laid_ * slot_count_ + slot);
      std::uint32_t& times = times_seen_[pair & (times_seen_.size() - 1)];
      rarest = std::min(rarest, times);
      ++times;
    }
    return 1 + std::bit_width(rarest);
  }

 private:
  std::size_t slot_count_;
  std::optional<int> laid_;
  std::vector<std::uint32_t> times_seen_;
};

// Returns false, and frees its memory, once it has met `most_states` without an answer.
template <class Space>
bool search_river(Space space, Strategy strategy, std::size_t most_states, Job& job) {
  BestFirst<Space> best_first(space, strategy, job);
  const bool is_over = best_first.run(unlimited_work, most_states);
  if (const auto goal = best_first.goal()) job.found(space.solution_at(*goal));
  return is_over;
}

}  // namespace

PlanksPart solve_tuned(const planks::Planks& puzzle, Job& job, const PlanksTuning& tuning) {
  const Layout layout(puzzle, job.budget);
  const std::size_t most_states = job.goal.optimal ? SIZE_MAX : tuning.states_before_novelty;
  const bool is_over =
      search_river(RiverSpace(layout, job.budget), Strategy::a_star, most_states, job);
  if (is_over) return PlanksPart::a_star;
  search_river(NoveltySpace(layout, job.budget, tuning), Strategy::greedy, SIZE_MAX, job);
  return PlanksPart::novelty;
}

void explore(const planks::Planks& puzzle, Budget& budget,
             const std::function<void(const std::vector<planks::Plank>&)>& visit) {
  const Layout layout(puzzle, budget);
  RiverSpace space(layout, budget);
  space.insert(0);
  std::vector<SlotMove> moves;
  for (StateId state = 0; state < space.size(); ++state) {
    space.go_to(state);
    space.list_moves(moves);
    for (const SlotMove move : moves) {
      space.make(move);
      space.insert(state);
      space.take_back(move);
    }
    visit(transformed(space.river().planks(), [&](int slot) { return layout.slots[slot].plank; }));
  }
}

}  // namespace puzzlesat::native
