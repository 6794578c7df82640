// Every step is confirmed by a brute force that knows only the constraints that the step names.
#include "explain/explainers.hpp"
#include "kinds/catalogue.hpp"
#include "tests/support/brute_force.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

using explain::Constraint;
using explain::Verdict;
using futoshiki::Futoshiki;
using Candidates = std::vector<std::set<int>>;

// That of the cell's row, column or box; -1 for a box in a grid that has none.
int number_of(Constraint::Kind kind, int cell, const grid::Model& puzzle) {
  const int n = puzzle.order;
  if (kind != Constraint::Kind::box) return kind == Constraint::Kind::row ? cell / n : cell % n;
  return puzzle.has_boxes()
             ? cell / n / puzzle.box.rows * (n / puzzle.box.columns) + cell % n / puzzle.box.columns
             : -1;
}

bool are_at_odds(Constraint::Kind kind, int a, int b) {
  if (kind == Constraint::Kind::less) return a >= b;
  if (kind == Constraint::Kind::bar) return std::abs(a - b) != 1;
  return kind == Constraint::Kind::no_bar ? std::abs(a - b) <= 1 : a == b;
}

// Tries every way to fill the cells of some constraints from their candidates.
class LocalSearch {
 public:
  LocalSearch(const grid::Model& puzzle, const std::vector<Constraint>& uses) {
    for (const Constraint use : uses) {
      if (!use.is_unit()) pairs_.push_back({use.first, use.second, use.kind});
      for (int a = 0; a < puzzle.cell_count() && use.is_unit(); ++a)
        for (int b = 0; b < a; ++b)
          if (number_of(use.kind, a, puzzle) == use.first &&
              number_of(use.kind, b, puzzle) == use.first)
            pairs_.push_back({a, b, use.kind});
    }
    for (const Pair pair : pairs_) cells_.insert({pair.a, pair.b});
  }

  bool allows(const Candidates& candidates, int cell, int value) const {
    std::set<int> open = cells_;
    return candidates[cell].contains(value) && fits(candidates, open, cell, value);
  }

 private:
  struct Pair {
    int a;
    int b;
    Constraint::Kind kind;
  };

  bool fits(Candidates candidates, std::set<int> open, int cell, int value) const {
    open.erase(cell);
    for (const Pair pair : pairs_) {
      const auto clash = [&](int a, int b) { return are_at_odds(pair.kind, a, b); };
      if (pair.a == cell) std::erase_if(candidates[pair.b], [&](int b) { return clash(value, b); });
      if (pair.b == cell) std::erase_if(candidates[pair.a], [&](int a) { return clash(a, value); });
    }
    if (open.empty()) return true;
    const int next =
        *std::ranges::min_element(open, {}, [&](int c) { return candidates[c].size(); });
    return std::ranges::any_of(candidates[next],
                               [&](int own) { return fits(candidates, open, next, own); });
  }

  std::vector<Pair> pairs_;
  std::set<int> cells_;
};

class Pencil {
 public:
  explicit Pencil(const grid::Grid& puzzle)
      : puzzle_(puzzle), n_(puzzle.order), candidates_(n_ * n_), grid_(n_ * n_) {
    for (std::set<int>& own : candidates_)
      for (int value = 0; value < n_; ++value) own.insert(value);
    for (int cell = 0; cell < n_ * n_; ++cell)
      if (puzzle.givens[cell] != 0) place(cell, puzzle.givens[cell] - 1);
  }

  const Solution& grid() const { return grid_; }

  void confirm(const explain::Step& step) {
    SCOPED_TRACE(puzzle_.to_text() + step.text);
    ASSERT_FALSE(step.place.empty() && step.remove.empty());
    for (const auto [kind, first, second] : step.uses)
      ASSERT_TRUE(
          kind < Constraint::Kind::less ||
          (kind == Constraint::Kind::less
               ? std::ranges::count(puzzle_.signs, grid::Sign{first, second})
               : std::ranges::count(puzzle_.gaps,
                                    grid::Gap{first, second, kind == Constraint::Kind::bar})) > 0);
    const LocalSearch search(puzzle_, step.uses);
    for (const auto [cell, value] : step.remove) {
      ASSERT_TRUE(candidates_[cell].contains(value));
      ASSERT_FALSE(search.allows(candidates_, cell, value));
    }
    for (const auto [cell, value] : step.place)
      for (int other = 0; other < n_; ++other)
        ASSERT_TRUE(other == value || !search.allows(candidates_, cell, other));
    for (const auto [cell, value] : step.remove) candidates_[cell].erase(value);
    for (const auto [cell, value] : step.place) place(cell, value);
  }

 private:
  void place(int cell, int value) {
    for (const auto kind : {Constraint::Kind::row, Constraint::Kind::column, Constraint::Kind::box})
      for (int other = 0; other < n_ * n_ && number_of(kind, cell, puzzle_) >= 0; ++other)
        if (number_of(kind, other, puzzle_) == number_of(kind, cell, puzzle_))
          candidates_[other].erase(value);
    candidates_[cell] = {value};
    grid_[cell] = value + 1;
  }

  const grid::Grid& puzzle_;
  int n_;
  Candidates candidates_;
  Solution grid_;
};

explain::Explanation explained(const grid::Grid& puzzle, const explain::Question& question = {}) {
  Budget budget;
  return explain::explain_grid(puzzle, question, budget);
}

Futoshiki minimal_puzzle(int order, Random& random) {
  Budget budget;
  return as<Futoshiki>(*generate::futoshiki_generator().make(order, {}, random, budget));
}

TEST(Explain, EveryStepFollowsFromTheConstraintsThatItNames) {
  Random random(1);
  std::set<std::string_view> rules;
  // Few random puzzles need the last two rules. These do.
  std::vector<Futoshiki> puzzles{
      parse_as<Futoshiki>("7:0,0,0DL,0D,2,0,0D,0,0D,0,0,7,0,0DL,0D,0R,0,0L,0,0,0,0,0,0,0RL,0,0,0D,"
                          "0U,0,7,0,0,2,0L,0U,0,0,0UL,0UL,0,0,0,0,0L,0,0L,0,4UL,"),
      parse_as<Futoshiki>(
          "8:0,0,0L,0L,0,0,0RD,0,3,0R,0,0,0,0R,0,0,4,0R,0,0R,0,0,0,0,0,0U,0L,0,0,0L,0U,0L,0,0L,0L,"
          "0D,1,0R,0,0,0,0,5,0,0D,0,0,0U,0,0,2,0,0,0,0L,0,5U,0,0,0,0R,6,1,4U,")};
  for (int round = 0; round < 150; ++round)
    puzzles.push_back(minimal_puzzle(round < 100 ? 4 + round % 2 : 6 + round % 2, random));
  for (const Futoshiki& puzzle : puzzles) {
    Pencil pencil(puzzle);
    for (const explain::Step& step : explained(puzzle).steps) {
      pencil.confirm(step);
      rules.insert(step.rule);
    }
    ASSERT_EQ(puzzle.broken_rule(pencil.grid()), std::nullopt);
  }
  EXPECT_THAT(rules, testing::IsSupersetOf({"naked-single", "hidden-single", "bound", "naked-set",
                                            "hidden-set", "fork", "xy-wing", "forcing-chain",
                                            "refutation", "nested-refutation"}));
}

// How often each rule came up, in steps that were all confirmed.
std::map<std::string_view, int> confirmed_rules(std::string_view kind, int order,
                                                const Settings::Values& options,
                                                const std::vector<int>& indices,
                                                std::uint64_t seed) {
  std::map<std::string_view, int> rules;
  for (const int index : indices) {
    Random random = generate::random_for(seed, index);
    Budget budget;
    const auto made = kind_named(kind).generator->make(order, Settings(options), random, budget);
    const auto& puzzle = as<grid::Grid>(*made);
    Pencil pencil(puzzle);
    for (const explain::Step& step : explained(puzzle).steps) {
      pencil.confirm(step);
      ++rules[step.rule];
    }
    EXPECT_EQ(puzzle.broken_rule(pencil.grid()), std::nullopt);
  }
  return rules;
}

TEST(Explain, OnHardPuzzlesEveryHintFillsACellAndFollowsFromWhatItCites) {
  std::size_t hint_steps = 0;
  std::size_t plain_steps = 0;
  for (int index = 1; index <= 20; ++index) {
    Random random = generate::random_for(5, index);
    Budget budget;
    auto puzzle = as<Futoshiki>(*generate::futoshiki_generator().make(
        6, Settings(Settings::Values{{"difficulty", "hard"}}), random, budget));
    while (std::ranges::count(puzzle.givens, 0) > 0) {
      const std::vector<explain::Step> hint = explained(puzzle, {.is_hint = true}).steps;
      Pencil pencil(puzzle);
      for (const explain::Step& step : hint) {
        pencil.confirm(step);
        ASSERT_EQ(step.place.size(), &step == &hint.back() ? 1 : 0);
        ASSERT_LE(std::ranges::count(step.text, '\n'), 22);
      }
      const std::vector<explain::Step> plain =
          explained(puzzle, {.most_steps = 2 * hint.size()}).steps;
      plain_steps +=
          std::ranges::find_if(plain, [](const auto& step) { return !step.place.empty(); }) -
          plain.begin() + 1;
      hint_steps += hint.size();
      puzzle.givens = pencil.grid();
    }
    ASSERT_EQ(puzzle.broken_rule(puzzle.givens), std::nullopt);
  }
  EXPECT_LT(hint_steps, plain_steps);
}

TEST(Explain, AChainOfSignsIsOneStep) {
  const auto chain =
      explained(parse_as<Futoshiki>("3:0,0L,0L,0,0L,0,0,0,0,"), {.is_hint = true}).steps;
  ASSERT_EQ(chain.size(), 2);
  EXPECT_EQ(chain[0].text,
            "r1c1 < r1c2 < r1c3. So r1c1 is at most 1, r1c2 can only be 2 and r1c3 is at least 3.");
}

TEST(Explain, EachGeneratedPuzzleHasJustItsGrade) {
  for (const auto& [kind, order, grade] : {std::tuple("futoshiki", 4, "trivial"),
                                           {"futoshiki", 5, "easy"},
                                           {"futoshiki", 5, "medium"},
                                           {"futoshiki", 6, "hard"},
                                           {"futoshiki", 6, "harder"},
                                           {"futoshiki", 7, "extreme"},
                                           {"sudoku", 9, "hard"},
                                           {"adjacent", 6, "medium"}}) {
    Random random(7);
    Budget budget;
    const auto made = kind_named(kind).generator->make(
        order, Settings(Settings::Values{{"grade", grade}}), random, budget);
    EXPECT_THAT(std::string(explained(as<grid::Grid>(*made)).grade),
                testing::StartsWith(grade + std::string(",")));
  }
}

TEST(Explain, KnowsBoxesAndBars) {
  const std::vector<int> some{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
  EXPECT_GT(confirmed_rules("sudoku", 6, {{"difficulty", "medium"}}, some, 1)["intersection"], 3);
  EXPECT_GT(confirmed_rules("sudoku", 9, {{"difficulty", "medium"}}, some, 1)["intersection"], 1);
  auto rules = confirmed_rules("adjacent", 5, {{"difficulty", "medium"}}, some, 1);
  EXPECT_GT(rules["gap"], 100);
  EXPECT_GT(rules["forcing-chain"], 0);
}

TEST(Explain, RefutationsOfBothDepthsAreSound) {
  // About one hard puzzle in fifty needs them.
  EXPECT_GE(
      confirmed_rules("futoshiki", 7, {{"difficulty", "hard"}}, {47, 67, 112}, 5)["refutation"],
      12);
  EXPECT_GE(confirmed_rules("adjacent", 7, {{"difficulty", "hard"}}, {50}, 5)["nested-refutation"],
            5);
}

TEST(Explain, AConflictOfBarsIsUnsolvableAndMinimal) {
  Random random(4);
  int conflicts = 0;
  for (int round = 0; round < 60; ++round) {
    const adjacent::Adjacent puzzle = random_adjacent(4, random);
    const explain::Explanation result = explained(puzzle);
    ASSERT_EQ(result.verdict == Verdict::conflict, all_solutions_of(puzzle).empty());
    if (result.verdict != Verdict::conflict) continue;
    ++conflicts;
    grid::Model clues(4);
    for (const auto [row, column] : result.clashing_givens)
      clues.givens[row * 4 + column] = puzzle.givens[row * 4 + column];
    for (const auto [kind, first, second] : result.clashing_relations)
      clues.gaps.push_back({first, second, kind == Constraint::Kind::bar});
    ASSERT_THAT(clues.gaps, testing::IsSubsetOf(puzzle.gaps));
    ASSERT_TRUE(all_solutions_of(clues).empty());
    for (const grid::Gap gap : clues.gaps) {
      grid::Model fewer = clues;
      std::erase(fewer.gaps, gap);
      ASSERT_FALSE(all_solutions_of(fewer).empty());
    }
  }
  EXPECT_GT(conflicts, 10);
}

TEST(Explain, AConflictIsUnsolvableAndMinimal) {
  Random random(2);
  std::map<Verdict, int> verdicts;
  for (int round = 0; round < 400; ++round) {
    const int n = random.between(2, 4);
    const Futoshiki puzzle = random_futoshiki(n, random);
    const std::set<Solution> truth = all_solutions_of(puzzle);
    const explain::Explanation result = explained(puzzle);
    SCOPED_TRACE(puzzle.to_text());
    ++verdicts[result.verdict];
    ASSERT_EQ(result.verdict, truth.empty()       ? Verdict::conflict
                              : truth.size() == 1 ? Verdict::steps
                                                  : Verdict::ambiguous);
    ASSERT_THAT(result.solutions, testing::IsSubsetOf(truth));
    if (!truth.empty()) continue;
    Futoshiki clues(n);
    for (const auto [row, column] : result.clashing_givens)
      clues.givens[row * n + column] = puzzle.givens[row * n + column];
    for (const Constraint sign : result.clashing_relations)
      clues.signs.push_back({sign.first, sign.second});
    ASSERT_THAT(clues.signs, testing::IsSubsetOf(puzzle.signs));
    ASSERT_TRUE(all_solutions_of(clues).empty());
    ASSERT_THAT(result.steps.back().text, testing::StartsWith("Now "));
    for (const auto [row, column] : result.clashing_givens) {
      Futoshiki fewer = clues;
      fewer.givens[row * n + column] = 0;
      ASSERT_FALSE(all_solutions_of(fewer).empty());
    }
    for (const futoshiki::Sign sign : clues.signs) {
      Futoshiki fewer = clues;
      std::erase(fewer.signs, sign);
      ASSERT_FALSE(all_solutions_of(fewer).empty());
    }
  }
  EXPECT_THAT(verdicts, testing::AllOf(testing::SizeIs(3),
                                       testing::Each(testing::Pair(testing::_, testing::Gt(20)))));
}

TEST(Explain, AHintFollowsFromTheStateAndAMistakeGivesNothingAway) {
  Random random(3);
  const Futoshiki puzzle = minimal_puzzle(6, random);
  const std::vector<explain::Step> steps = explained(puzzle).steps;
  Solution state = puzzle.givens;
  for (std::size_t index = 0; index < steps.size(); ++index) {
    if (index == 0 || !steps[index - 1].place.empty()) {
      const auto hint = explained(puzzle, {state, 1});
      ASSERT_EQ(hint.steps.size(), 1);
      Futoshiki so_far = puzzle;
      so_far.givens = state;
      Pencil(so_far).confirm(hint.steps[0]);
      ASSERT_TRUE(index > 0 || hint.steps[0].text == steps[0].text);
    }
    for (const auto [cell, value] : steps[index].place) state[cell] = value + 1;
  }
  state[8] = state[8] % 6 + 1;
  const auto wrong = explained(puzzle, {state});
  EXPECT_EQ(wrong.verdict, Verdict::mistake);
  EXPECT_THAT(wrong.wrong_cells, testing::ElementsAre(Point{1, 2}));
  EXPECT_TRUE(wrong.steps.empty());
}

}  // namespace
}  // namespace puzzlesat::test
