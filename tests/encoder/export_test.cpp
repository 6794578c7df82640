#include "solve/export.hpp"

#include "tests/support/brute_force.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

// Whether the exported formula has a model. One that promises a solution must decode to one.
bool has_model(const std::shared_ptr<const Puzzle>& puzzle, const std::string& encoding,
               std::optional<int> horizon = {}) {
  const auto [formula, origin] = solve::encode_instance({puzzle}, encoding, horizon);
  Job job;
  const auto model = sat::linked_cadical()->solve(formula, {}, job);
  if (model && origin.meaning.models_are_solutions) {
    const Solution solution =
        kind_of(*puzzle).encoding(encoding).decode(*puzzle, formula.legend, *model);
    EXPECT_EQ(puzzle->broken_rule(solution), std::nullopt) << puzzle->to_text();
    EXPECT_TRUE(!horizon || puzzle->length(solution) <= horizon);
  }
  return model.has_value();
}

TEST(Export, TipOverStepsAreExactAndTheRelaxationLosesNoSolution) {
  Random random(12);
  std::map<std::string, int> refuted;
  for (int round = 0; round < 400; ++round) {
    const auto board =
        std::make_shared<tipover::TipOver>(random_tipover(random.between(2, 6), 6, random));
    const auto truth = fewest_tips(*board);
    ASSERT_EQ(has_model(board, "steps"), truth.has_value()) << board->to_text();
    for (int horizon = 0; horizon < 4; ++horizon)
      ASSERT_EQ(has_model(board, "steps", horizon), truth && truth <= horizon) << board->to_text();
    for (const char* relaxation : {"relaxed", "contracted"}) {
      const bool is_open = has_model(board, relaxation);
      ASSERT_TRUE(!truth || is_open) << relaxation << '\n' << board->to_text();
      if (!is_open) ++refuted[relaxation];
    }
  }
  for (const char* relaxation : {"relaxed", "contracted"}) {
    EXPECT_GT(refuted[relaxation], 50);
  }
}

TEST(Export, PlankStepsAreExactAtEachHorizon) {
  Random random(13);
  for (int round = 0; round < 100; ++round) {
    const auto puzzle = std::make_shared<planks::Planks>(random_planks(4, random));
    const auto truth = fewest_moves(*puzzle);
    for (const int horizon : {0, 2, 3, 7})
      ASSERT_EQ(has_model(puzzle, "steps", horizon), truth && truth <= horizon)
          << puzzle->to_text();
  }
}

}  // namespace
}  // namespace puzzlesat::test
