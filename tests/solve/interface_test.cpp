// What an engine says that it can do is what it does, and nothing outside changes it.
#include <cstdlib>

#include "generate/generator.hpp"
#include "tests/support/brute_force.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

// It offers one grid, right or wrong.
class Guesser : public Engine {
 public:
  explicit Guesser(Solution guess) : Engine("guesser"), guess_(std::move(guess)) {}

  Abilities abilities(const Kind& kind) const override { return {.solves = !kind.has_moves}; }

  void search(const Kind& /*kind*/, const Puzzle& /*puzzle*/, Job& job) const override {
    job.found(guess_);
  }

 private:
  Solution guess_;
};

TEST(ANewEngine, GetsTheCheckerAndTheRefusals) {
  const futoshiki::Futoshiki empty(2);
  const Guesser right({1, 2, 2, 1});
  EXPECT_EQ(right.solve(empty, {}, {}).status, Status::solved);
  EXPECT_EQ(Guesser({1, 2, 1, 2}).solve(empty, {}, {}).status, Status::wrong);
  EXPECT_FALSE(right.solve(empty, {.count = 1}, {}).is_exact);
  EXPECT_THROW(right.solve(empty, {.count = 2}, {}), Error);
  EXPECT_THROW(right.solve(*parse(example_planks).puzzle, {}, {}), Error);
}

TEST(BuiltInEngines, DoWhatTheyDeclareAndRefuseTheRest) {
  int solved = 0;
  int refused = 0;
  for (const std::string& name : solve::engine_names()) {
    if (solve::EngineSpec{name}.is_external()) continue;
    const solve::AnyEngine engine(name);
    for (const std::string& text : {small_futoshiki, example_tipover, example_planks}) {
      const auto puzzle = parse(text).puzzle;
      const Abilities can = engine->abilities(kind_of(*puzzle));
      for (const auto& [goal, is_able] :
           {std::pair(Goal{}, can.solves), {Goal{.count = 2}, can.solves && can.counts}}) {
        if (is_able)
          EXPECT_GE(engine.solve(*puzzle, goal, {.seconds = 60}).count, 1) << name << '\n' << text;
        else
          EXPECT_THROW(engine.solve(*puzzle, goal, {}), Error) << name << '\n' << text;
        ++(is_able ? solved : refused);
      }
    }
  }
  EXPECT_GT(solved, 30);
  EXPECT_GT(refused, 30);
}

TEST(TheEnvironment, SetsNoOptionOfTheLinkedSolverAndStaysAsItIs) {
  Random random(3);
  const auto puzzle = planted_futoshiki(9, 0.05, 0.1, random).first;
  const Outcome usual = solve(puzzle, "sat:direct");
  setenv("CADICAL_PHASE", "0", 1);
  setenv("CADICAL_REVERSE", "1", 1);
  const Outcome again = solve(puzzle, "sat:direct");
  EXPECT_STREQ(getenv("CADICAL_PHASE"), "0");
  unsetenv("CADICAL_PHASE");
  unsetenv("CADICAL_REVERSE");
  EXPECT_EQ(usual.status, Status::solved);
  EXPECT_EQ(again.solution, usual.solution);
}

}  // namespace
}  // namespace puzzlesat::test
