#include "compare/run/claim_tests.hpp"

namespace puzzlesat::compare {

void ClaimTests::judge(Run& run, const Solution& solution, const Puzzle& puzzle) {
  const Entrant& engine = experiment_.engines[run.task.engine];
  if (!run.is_decided() || !engine.spec.is_external()) return;
  Outcome outcome{.status = run.status == RunStatus::solved ? Status::solved : Status::unsolvable,
                  .solution = solution,
                  .optimal = run.optimal,
                  .certified = run.certified};
  outcome.count = run.count.value_or(0);
  outcome.is_exact = run.count && *run.count < experiment_.conditions.count;
  const auto claim = solve::unproved_claim(puzzle, outcome);
  if (!claim) return;

  // A student's mark may hang on the test, so it then gets as long as the run did.
  const double timeout = experiment_.conditions.timeout;
  const double seconds =
      engine.spec.is_users_work() ? timeout : std::min(timeout, solve::default_claim_seconds);
  const std::tuple key(run.task.subject, *claim, seconds);
  if (!tests_.contains(key))
    tests_.emplace(key, solve::test_claim(puzzle, *claim, limits_for(seconds)));
  const solve::ClaimTest& test = tests_.at(key);

  if (test.result == solve::ClaimTest::Result::refuted) {
    run.status = RunStatus::wrong;
    run.reason = test.words;
  } else if (test.result == solve::ClaimTest::Result::open) {
    run.reason =
        fmt::format("{}{}{}{}", unconfirmed_mark, solve::on_the_word_of(engine.series, test),
                    run.reason.empty() ? "" : "; ", run.reason);
  }
}

}  // namespace puzzlesat::compare
