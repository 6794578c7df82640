#include "base/turns.hpp"

#include "system/threads.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

TEST(Turns, GoRoundWithSharesAndWithoutThoseThatGiveUp) {
  Budget budget;
  std::vector<std::pair<char, std::int64_t>> turns;
  const auto worker = [&](char name, int turns_left, Progress ending) {
    return [&, name, turns_left, ending](std::int64_t work) mutable {
      turns.emplace_back(name, work);
      budget.spend(work);
      --turns_left;
      return turns_left == 0 ? ending : Progress::paused;
    };
  };
  const std::array workers{Worker{worker('a', 2, Progress::gave_up), 100},
                           Worker{worker('b', 3, Progress::answered), 10, [] { return 0.5; }}};
  EXPECT_EQ(run_in_turn(workers, budget), 1);
  EXPECT_EQ(turns, (decltype(turns){{'a', 100}, {'b', 50}, {'a', 100}, {'b', 50}, {'b', 10}}));
}

TEST(Turns, OnThreadsTheFirstAnswerCancelsTheOthers) {
  std::array<Budget, 2> budgets;
  const Worker endless{[&](std::int64_t /*work*/) -> Progress {
    while (true) budgets[0].check();
  }};
  const Worker quick{[](std::int64_t /*work*/) { return Progress::answered; }};
  const Worker wrong{[](std::int64_t /*work*/) -> Progress { throw WrongAnswer("no"); }};
  EXPECT_EQ(run_on_threads(std::array{Racer{endless, &budgets[0]}, Racer{quick, &budgets[1]}}, 0),
            1);
  EXPECT_THROW(
      run_on_threads(std::array{Racer{endless, &budgets[0]}, Racer{wrong, &budgets[1]}}, 0),
      WrongAnswer);
  EXPECT_EQ(run_on_threads(std::array{Racer{quick, &budgets[0]}, Racer{wrong, &budgets[1]}}, 1), 0);
}

}  // namespace
}  // namespace puzzlesat::test
