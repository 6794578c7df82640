#include <unordered_map>

#include "base/random.hpp"
#include "native/planks/engines.hpp"
#include "native/planks/river_space.hpp"

namespace puzzlesat::native {
namespace {

using planks::Layout;

// What all searches here share: states, numbered as they are met, and their successors.
class Space {
 public:
  Space(const Layout& layout, Budget& budget) : river(layout), store(layout, budget) {
    store.insert(river, river.walk_from(layout.start), 0);
  }

  // Calls visit(successor, is_new, move) with the river in that state, until it returns true.
  template <class Visit>
  bool any_successor(std::uint32_t state, Visit visit) {
    store.load(state, river);
    river.list_moves(moves_);
    return std::any_of(moves_.begin(), moves_.end(), [&](SlotMove move) {
      river.move(move);
      const auto [next, is_new] = store.insert(river, river.walk_from_plank(move.to), state);
      const bool is_done = visit(next, is_new, move);
      river.move({move.to, move.from});
      return is_done;
    });
  }

  Solution solution(std::uint32_t state) const { return river.solution_of(store.path_to(state)); }

  River river;
  StateStore store;

 private:
  std::vector<SlotMove> moves_;
};

// False if it has met `most_states` without an answer. A goal is taken as soon as it is made: its
// parent had an estimate of 1, so no open state can do better.
bool a_star(const Layout& layout, std::size_t most_states, Job& job) {
  struct Costs {
    int moves;
    int estimate;
  };
  Space space(layout, job.budget);
  const std::optional<int> first_estimate = space.river.estimate();
  if (first_estimate == 0) job.found({});
  if (first_estimate.value_or(0) == 0) return true;
  std::deque<Costs> costs{{0, *first_estimate}};
  OpenList open;
  open.push(*first_estimate, 0);
  while (const auto state = open.pop()) {
    if (space.store.size() >= most_states) return false;
    const auto [moves, estimate] = costs[*state];
    if (moves + estimate < open.priority()) continue;  // It was reached sooner, and expanded then.
    ++job.stats.nodes;
    const bool solved =
        space.any_successor(*state, [&, moves = moves](std::uint32_t next, bool is_new, SlotMove) {
          if (!is_new && costs[next].moves <= moves + 1) return false;
          job.budget.spend(layout.stump_count());
          if (is_new) costs.push_back({0, space.river.estimate().value()});
          costs[next].moves = moves + 1;
          space.store.set_parent(next, *state);
          open.push(moves + 1 + costs[next].estimate, next);
          return costs[next].estimate == 0 && !job.found(space.solution(next));
        });
    if (solved) break;
  }
  return true;
}

// In a large puzzle most states repeat, in new combinations, what has been seen before. This search
// turns first to the states in which the plank just laid makes the rarest pair with another (after
// Lipovetzky and Geffner's search by width). It drops no state, so it is still complete.
void search_for_novelty(const Layout& layout, Job& job) {
  Space space(layout, job.budget);
  const std::size_t table_size = std::bit_ceil(
      std::min<std::size_t>(std::size_t{64} * layout.slot_count() * layout.slot_count(), 1 << 24));
  job.budget.require_memory(4.0 * static_cast<double>(table_size));
  std::vector<std::uint32_t> times_seen(table_size);
  OpenList open;
  open.push(0, 0);
  while (const auto state = open.pop()) {
    ++job.stats.nodes;
    const bool solved = space.any_successor(*state, [&](std::uint32_t next, bool is_new,
                                                        SlotMove move) {
      if (!is_new) return false;
      if (space.river.is_at_target()) return !job.found(space.solution(next));
      std::uint32_t rarest = UINT32_MAX;
      for (const int slot : space.river.planks())
        rarest = std::min(
            rarest, times_seen[scramble(std::uint64_t{1} * move.to * layout.slot_count() + slot) &
                               (table_size - 1)]++);
      open.push(std::bit_width(rarest), next);
      return false;
    });
    if (solved) return;
  }
}

}  // namespace

void solve_tuned(const planks::Planks& puzzle, Job& job) {
  constexpr std::size_t states_before_novelty = 200'000;
  const Layout layout(puzzle, job.budget);
  if (!a_star(layout, job.goal.optimal ? SIZE_MAX : states_before_novelty, job))
    search_for_novelty(layout, job);
}

void explore(const planks::Planks& puzzle, Budget& budget,
             const std::function<void(const std::vector<planks::Plank>&)>& visit) {
  const Layout layout(puzzle, budget);
  Space space(layout, budget);
  for (std::uint32_t state = 0; state < space.store.size(); ++state) {
    space.any_successor(state, [](std::uint32_t, bool, SlotMove) { return false; });
    std::vector<planks::Plank> planks;
    for (const int slot : space.river.planks()) planks.push_back(layout.slots[slot].plank);
    visit(planks);
  }
}

}  // namespace puzzlesat::native
