// One plank move a step, up to a horizon. Solutions can be exponentially long, so a refutation
// says only "none this short".
#include "encoder/planks/encodings.hpp"

#include "encoder/planks/closure.hpp"
#include "encoder/planks/move_encoder.hpp"

namespace puzzlesat::encoder {
namespace {

using planks::Layout;
using planks::Planks;

class Steps {
 public:
  Steps(const Layout& layout, Formula& cnf, Budget& budget)
      : layout_(layout),
        cnf_(cnf),
        encoder_(layout, cnf, budget),
        state_(encoder_.initial_state()) {}

  double bytes_a_step() const { return encoder_.bytes_a_step(); }

  // Adds steps as needed. The literal is true if the target is within reach after that many moves
  // or fewer. A step without a move leaves the player nowhere, so nothing follows it.
  Lit arrives_within(int moves) {
    while (std::ssize(arrivals_) <= moves) {
      if (!arrivals_.empty())
        state_ = encoder_.add_move(state_, reach_, static_cast<int>(arrivals_.size()), never);
      reach_ = encoder_.add_reach(state_);
      arrivals_.push_back(reach_[layout_.target]);
      cnf_.rule("the player stops at the target");
      if (arrivals_.size() == 1) continue;
      for (const Lit standing : state_.standing_at) cnf_.implies(arrivals_.end()[-2], ~standing);
    }
    cnf_.rule("the player arrives at the target");
    return cnf_.any_of(arrivals_);
  }

 private:
  const Layout& layout_;
  Formula& cnf_;
  MoveEncoder encoder_;
  RiverState state_;
  std::vector<Lit> reach_;
  std::vector<Lit> arrivals_;
};

Meaning encode(const Puzzle& puzzle, std::optional<int> horizon, Formula& formula, Budget& budget) {
  if (!horizon)
    fail(
        "a plank puzzle needs --horizon K, the most moves to allow: no horizon is enough for all "
        "of them");
  const Layout layout(static_cast<const Planks&>(puzzle), budget);
  Steps steps(layout, formula, budget);
  budget.require_memory((*horizon + 1.0) * steps.bytes_a_step());
  formula.clause({steps.arrives_within(*horizon)});
  return {horizon};
}

// Both blocks are in the order of the steps, and a step has a lift exactly when it has a lay.
Solution decode(const Puzzle& /*puzzle*/, const cnf::Legend& legend, const Model& model) {
  const auto lifts = true_members(legend, "lift", 5, model);
  const auto lays = true_members(legend, "lay", 5, model);
  Solution solution;
  for (std::size_t move = 0; move < std::min(lifts.size(), lays.size()); ++move)
    for (const auto plank : {lifts[move], lays[move]})
      for (const int number : plank.subspan(1)) solution.push_back(number - 1);
  return solution;
}

// The horizon grows by one, so the first solution has the fewest moves. Between horizons the proof
// of unsolvability gets a share of the work.
void solve(const Puzzle& puzzle, const SolverFactory& make_solver, Job& job) {
  constexpr int first_horizon_with_closure = 8;
  const Layout layout(static_cast<const Planks&>(puzzle), job.budget);
  Session session(make_solver, job);
  Steps steps(layout, session.formula, job.budget);
  std::optional<Closure> closure;
  std::optional<Lit> refuted;
  for (int horizon = 0;; ++horizon) {
    job.budget.require_memory(steps.bytes_a_step());
    const Lit arrives = session.encode([&] { return steps.arrives_within(horizon); });
    if (const auto model = arrives == never ? std::nullopt : session.solve({arrives})) {
      if (refuted && job.goal.optimal) session.rely_on_refutation({*refuted});
      job.found(session.decode([&] { return decode(puzzle, session.formula.legend, *model); }));
      return;
    }
    refuted = arrives;
    if (horizon < first_horizon_with_closure) continue;
    if (!closure) closure.emplace(layout, make_solver, job);
    if (closure->grow(std::int64_t{horizon} * horizon / 2)) return;
  }
}

}  // namespace

const Encoding planks_steps{"steps", encode, decode, solve};

}  // namespace puzzlesat::encoder
