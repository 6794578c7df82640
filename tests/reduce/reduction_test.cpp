#include "reduce/reduction.hpp"

#include "reduce/gadgets.hpp"
#include "reduce/plank_gates.hpp"
#include "talk/gate_behaviour.hpp"
#include "tests/support/brute_force.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

using reduce::stamp;
using tipover::TipOver;

bool can_cross(TipOver board, Point from, Point to, const std::vector<Point>& obstacles = {}) {
  board.start = from;
  board.target = to;
  for (const Point cell : obstacles) board.heights[board.index(cell)] = 1;
  return fewest_tips(board).has_value();
}

// The claim on an open floor, where nothing but its own crates limits the falls. Its tall crate is
// at (10,12), and obstacles stand where the lanes of the relays would be.
TEST(Gadgets, AClaimKeepsItsTracksApartAndNeedsAFallOnOne) {
  for (const bool mirrored : {false, true}) {
    TipOver board(21, 26);
    stamp(board, reduce::tracks, {10, 4});
    stamp(board, reduce::claim, {10, 10}, mirrored);
    stamp(board, reduce::tracks, {10, 16});
    const int claiming = mirrored ? 13 : 7;
    const int other = 20 - claiming;
    const Point north{3, 12};
    const Point south{17, 12};
    for (const int from : {claiming, other})
      for (const int to : {claiming, other}) {
        EXPECT_EQ(can_cross(board, {from, 4}, {to, 21}), from == to);
        EXPECT_FALSE(can_cross(board, {from, 21}, {to, 4}));
        EXPECT_EQ(can_cross(board, {from, 4}, {to, 4}), from == to);
      }
    EXPECT_TRUE(can_cross(board, {claiming, 4}, {claiming, 21}, {north}));
    EXPECT_TRUE(can_cross(board, {claiming, 4}, {claiming, 21}, {south}));
    EXPECT_FALSE(can_cross(board, {claiming, 4}, {claiming, 21}, {north, south}));
    EXPECT_TRUE(can_cross(board, {other, 4}, {other, 21}, {north, south}));

    stamp(board, reduce::stop, {10, 10});
    EXPECT_TRUE(can_cross(board, {claiming, 4}, {claiming, 21}));
    EXPECT_FALSE(can_cross(board, {claiming, 4}, {claiming, 21}, {south}));
  }
}

// The falls of claims meet the lanes in columns 2 and 8.
TEST(Gadgets, ARelayNeedsOneFreeLaneAndLeadsOnlyWest) {
  TipOver board(3, reduce::column_width);
  stamp(board, reduce::relay, {1, 0});
  const Point east{1, 11};
  const Point west{1, 0};
  EXPECT_FALSE(can_cross(board, west, east));
  for (const int upper : {2, 8})
    for (const int lower : {2, 8}) {
      EXPECT_TRUE(can_cross(board, east, west, {{0, upper}}));
      EXPECT_TRUE(can_cross(board, east, west, {{2, lower}}));
      EXPECT_FALSE(can_cross(board, east, west, {{0, upper}, {2, lower}}));
    }
}

void expect_faithful(const sat::Formula& formula, const char* engine) {
  const reduce::Reduction reduction(formula);
  const Outcome outcome = solve(reduction.board(), engine);
  ASSERT_EQ(outcome.status, is_satisfiable(formula) ? Status::solved : Status::unsolvable)
      << reduction.to_text(engine);
  ASSERT_TRUE(outcome.status != Status::solved ||
              !sat::first_falsified(formula, reduction.lift(outcome.solution)))
      << reduction.to_text(engine);
}

TEST(Reduction, TheBoardIsSolvableExactlyWhenTheFormulaIsSatisfiable) {
  Random random(15);
  int satisfiable = 0;
  for (int round = 0; round < 3000 && !HasFailure(); ++round) {
    const int variables = random.between(1, 4);
    const sat::Formula formula = random_formula(variables, random.between(0, 6), random);
    satisfiable += is_satisfiable(formula) ? 1 : 0;
    expect_faithful(formula, round % 3 == 0 ? "sat" : "native");
  }
  EXPECT_GT(satisfiable, 1000);
  EXPECT_LT(satisfiable, 2600);
}

// No engine's pruning stands between the rules and this verdict.
TEST(Reduction, BruteForceOnTheBoardAgrees) {
  Random random(16);
  for (int round = 0; round < 60; ++round) {
    const sat::Formula formula = random_formula(2, random.between(1, 3), random);
    ASSERT_EQ(fewest_tips(reduce::Reduction(formula).board()).has_value(), is_satisfiable(formula));
  }
}

TEST(Reduction, TakesDegenerateFormulas) {
  using Clauses = std::vector<std::vector<int>>;
  for (const Clauses& clauses : std::vector<Clauses>{
           {}, {{}}, {{1}, {}}, {{2, -2}}, {{3, 3, 3}}, {{1}, {-1}}, {{-4}, {1, -1, 2}, {2}}}) {
    sat::Formula formula;
    formula.declare_variables(clauses.empty() ? 0 : 5);
    for (const auto& clause : clauses)
      formula.clause(std::vector<sat::Lit>(clause.begin(), clause.end()));
    for (const char* engine : {"native", "sat", "sat:steps", "fc"})
      expect_faithful(formula, engine);
  }
}

TEST(PlankGates, AllowExactlyTheirPortSets) {
  const auto with_and = talk::behaviour_of(reduce::and_gate());
  EXPECT_THAT(with_and.ports_out, testing::UnorderedElementsAre("", "A", "B", "AB", "C"));
  EXPECT_EQ(with_and.states, 1'911);
  const auto with_or = talk::behaviour_of(reduce::or_gate());
  EXPECT_THAT(with_or.ports_out,
              testing::UnorderedElementsAre("", "A", "B", "C", "AB", "AC", "BC"));
  EXPECT_EQ(with_or.states, 15'888);
}

}  // namespace
}  // namespace puzzlesat::test
