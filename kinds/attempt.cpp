#include "kinds/attempt.hpp"

namespace puzzlesat {
namespace {

void conclude(Outcome& outcome, const Puzzle& puzzle, const Job& job) {
  outcome.status = job.count > 0 ? Status::solved : Status::unsolvable;
  const auto length = job.goal.optimal && job.count > 0 ? puzzle.length(job.first) : std::nullopt;
  outcome.optimal = length == 0 || (length && job.claims_fewest);
  outcome.is_exact = job.count < job.goal.count;
  const bool needs_proof = outcome.is_exact || length > 0;
  outcome.certified = job.goal.certify && (!needs_proof || job.proof_checked);
  outcome.has_proof = job.proof_checked;
}

}  // namespace

std::optional<std::string> fault_of(const Puzzle& puzzle, const Solution& solution) {
  const auto rule = puzzle.broken_rule(solution);
  return rule ? std::optional("the engine's solution is wrong: " + *rule) : std::nullopt;
}

std::function<void(const Solution&)> checker_of(const Puzzle& puzzle) {
  return [&puzzle](const Solution& solution) {
    if (const auto fault = fault_of(puzzle, solution)) throw WrongAnswer(*fault);
  };
}

Outcome attempt(const Puzzle& puzzle, Job& job, const std::function<void()>& search) {
  Outcome outcome;
  try {
    search();
    conclude(outcome, puzzle, job);
  } catch (const Undecided& undecided) {
    outcome.obstacle = undecided.obstacle();
    outcome.reason = undecided.what();
  } catch (const std::bad_alloc& refusal) {
    outcome.obstacle = Obstacle::memout;
    outcome.reason = memory_reason(refusal);
  } catch (const WrongAnswer& wrong) {
    outcome.status = Status::wrong;
    outcome.reason = wrong.what();
  }
  outcome.seconds = job.budget.elapsed();
  outcome.stats = job.stats;
  if (!job.remark.empty()) outcome.remark = std::move(job.remark);
  outcome.count = job.count;
  outcome.solution = std::move(job.first);
  outcome.listed = std::move(job.listed);
  return outcome;
}

void start_native_counts(Job& job) {
  job.stats.nodes.start();
  job.stats.backtracks.start();
}

void solve_natively(const Kind& kind, std::string_view engine, const Puzzle& puzzle, Job& job) {
  const NativeEngine* const native = kind.find_native_engine(engine);
  if (native == nullptr) fail("the engine {} does not apply to {} puzzles", engine, kind.name);
  if (job.goal.count > 1 && kind.counter) {
    job.stats.nodes.start();
    return kind.counter(puzzle, job);
  }
  start_native_counts(job);
  native->solve(puzzle, job);
}

Outcome solve_by_native(const Puzzle& puzzle, std::string_view engine, Goal goal, Limits limits) {
  Job job(goal, limits);
  job.on_solution = checker_of(puzzle);
  return attempt(puzzle, job,
                 [&] { solve_natively(kind_named(puzzle.kind()), engine, puzzle, job); });
}

SolutionCounter quick_counter(Limits limits) {
  constexpr double most_seconds = 2;
  limits.seconds = most_seconds;
  return [limits](const Puzzle& puzzle, int most) -> std::optional<int> {
    const Outcome outcome =
        solve_by_native(puzzle, "native", {.count = static_cast<std::uint64_t>(most)}, limits);
    if (outcome.status == Status::wrong) throw WrongAnswer(outcome.reason);
    if (outcome.status == Status::unknown) return std::nullopt;
    return static_cast<int>(outcome.count);
  };
}

}  // namespace puzzlesat
