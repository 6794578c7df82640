#include "base/turns.hpp"

#include "system/threads.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

TEST(Turns, GoRoundUntilOneHasTheAnswer) {
  std::vector<std::int64_t> turns;
  const auto answer_in_the_fifth = [&](std::int64_t work) {
    turns.push_back(work);
    return answered_if(turns.size() == 5);
  };
  const std::array workers{Worker{answer_in_the_fifth, 100}, Worker{answer_in_the_fifth, 10},
                           Worker{answer_in_the_fifth, 1}};
  EXPECT_EQ(run_in_turn(workers), 1);
  EXPECT_THAT(turns, testing::ElementsAre(100, 10, 1, 100, 10));
}

TEST(Turns, OnThreadsTheFirstAnswerCancelsTheOthers) {
  std::array<Budget, 2> budgets;
  const auto endless = [&] {
    while (true) budgets[0].check();
  };
  const auto quick = [] {};
  const auto wrong = [] { throw WrongAnswer("no"); };
  EXPECT_EQ(run_on_threads(std::array{Racer{endless, &budgets[0]}, Racer{quick, &budgets[1]}}, 0),
            1);
  EXPECT_THROW(
      run_on_threads(std::array{Racer{endless, &budgets[0]}, Racer{wrong, &budgets[1]}}, 0),
      WrongAnswer);
  EXPECT_EQ(run_on_threads(std::array{Racer{quick, &budgets[0]}, Racer{wrong, &budgets[1]}}, 1), 0);
}

}  // namespace
}  // namespace puzzlesat::test
