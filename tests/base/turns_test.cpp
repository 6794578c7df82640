#include "base/turns.hpp"

#include "base/vectors.hpp"
#include "system/ordered_work.hpp"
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

TEST(Threads, GiveItemsInOrderAndStopAtTheFirstError) {
  for (const int failing_step : {0, 1, 2, 3}) {
    int taken = 0;
    std::vector<int> given;
    std::atomic<int> done = 0;
    const auto fail_at = [&](int step, int item) {
      if (step == failing_step && item == 300) throw std::runtime_error("item 300");
    };
    const auto take = [&] {
      fail_at(1, taken);
      return taken < 500 ? std::optional(taken++) : std::nullopt;
    };
    // The first item ends only after later ones have, which takes several threads.
    const auto work = [&](int& item) {
      while (item == 0 && done < 20) std::this_thread::yield();
      fail_at(2, item);
      ++done;
    };
    const auto give = [&](int& item) {
      fail_at(3, item);
      given.push_back(item);
    };
    const auto run = [&] { OrderedWork<int>::run(3, {take, work, give}); };
    if (failing_step == 0)
      run();
    else
      EXPECT_THROW(run(), std::runtime_error);
    EXPECT_EQ(given, numbers_below(failing_step == 0 ? 500 : 300)) << failing_step;
  }
}

}  // namespace
}  // namespace puzzlesat::test
