#include "reduce/logic/counter.hpp"
#include "reduce/logic/search.hpp"
#include "reduce/planks/river.hpp"
#include "talk/formulas.hpp"
#include "tests/support/brute_force.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

using reduce::ConstraintGraph;

bool is_true(const sat::QuantifiedFormula& formula, std::size_t level = 0, sat::Model values = {}) {
  if (level == formula.prefix.size()) return !sat::first_falsified(formula.matrix, values);
  const auto [variable, is_universal] = formula.prefix[level];
  values.make_true(variable);
  const bool if_true = is_true(formula, level + 1, values);
  values.make_true(-variable);
  const bool if_false = is_true(formula, level + 1, values);
  return is_universal ? if_true && if_false : if_true || if_false;
}

// By weights, as Hearn and Demaine state the rules.
bool solves(const ConstraintGraph& graph, const std::vector<int>& reversals) {
  std::vector<int> heads;
  heads.reserve(graph.edges.size());
  for (const auto& edge : graph.edges) heads.push_back(edge.source);
  for (const int edge : reversals) {
    const int loser = heads[edge];
    heads[edge] = graph.edges[edge].source + graph.edges[edge].sink - loser;
    const auto& [kind, edges] = graph.vertices[loser];
    if (kind == ConstraintGraph::Kind::loose_end) continue;
    int inflow = 0;
    for (int port = 0; port < 3; ++port) {
      const bool is_heavy = kind == ConstraintGraph::Kind::or_gate ||
                            (kind == ConstraintGraph::Kind::and_gate && port == 2);
      if (heads[edges[port]] == loser) inflow += is_heavy ? 2 : 1;
    }
    if (inflow < 2) return false;
  }
  return heads[graph.goal] == graph.edges[graph.goal].sink;
}

// Returns whether the formula is true.
bool expect_faithful(const sat::QuantifiedFormula& formula) {
  const bool truth = is_true(formula);
  const reduce::FormulaGraph logic(formula);
  Effort effort;
  EXPECT_EQ(reduce::is_solvable(logic.graph(), effort.budget), truth)
      << talk::formula_text(formula.matrix);
  if (logic.graph().edges.size() <= 30) {
    EXPECT_EQ(reduce::fewest_reversals(logic.graph(), effort.budget).has_value(), truth);
  }
  const auto reversals = logic.solution(effort);
  EXPECT_EQ(reversals.has_value(), truth);
  if (!reversals) return truth;
  EXPECT_TRUE(solves(logic.graph(), *reversals));
  const reduce::River river(logic.graph());
  EXPECT_EQ(river.puzzle().broken_rule(river.moves_for(*reversals, effort.budget)), std::nullopt);
  return truth;
}

TEST(ConstraintLogic, IsRightOnAllFormulasOfOneVariable) {
  const std::vector<std::vector<int>> all_clauses{{}, {1}, {-1}, {1, -1}};
  for (const bool is_universal : {false, true})
    for (unsigned subset = 0; subset < 16; ++subset) {
      std::vector<std::vector<int>> clauses;
      for (unsigned at = 0; at < 4; ++at)
        if ((subset >> at & 1) != 0) clauses.push_back(all_clauses[at]);
      expect_faithful({{{1, is_universal}}, talk::formula_of(clauses)});
    }
}

TEST(ConstraintLogic, IsRightOnFormulasOfTwoAndThreeVariables) {
  Random random(22);
  std::map<std::pair<int, bool>, int> by_universals;
  for (int round = 0; round < 400 && !HasFailure(); ++round) {
    const int variables = 2 + round % 2;
    sat::QuantifiedFormula formula;
    for (int variable = 1; variable <= variables; ++variable)
      formula.prefix.push_back({variable, random.chance(0.5)});
    random.shuffle(formula.prefix);
    std::vector<std::vector<int>> clauses(random.between(1, 4));
    for (auto& clause : clauses)
      for (int variable = 1; variable <= variables; ++variable)
        if (clause.empty() || random.chance(0.7))
          clause.push_back(random.chance(0.5) ? variable : -variable);
    formula.matrix = talk::formula_of(clauses);
    const auto universals =
        std::ranges::count(formula.prefix, true, &sat::Quantifier::is_universal);
    ++by_universals[{universals, expect_faithful(formula)}];
  }
  for (const int universals : {1, 2})
    for (const bool truth : {false, true}) EXPECT_GT((by_universals[{universals, truth}]), 10);
}

TEST(ConstraintLogic, TheCountersFewestMovesAtLeastDouble) {
  Budget budget;
  int before = 1;
  for (int stages = 1; stages <= 6; ++stages) {
    const reduce::CounterGraph counter(stages);
    const std::vector<int> shortest = reduce::fewest_reversals(counter.graph(), budget).value();
    EXPECT_TRUE(solves(counter.graph(), shortest));
    const auto fewest = static_cast<int>(shortest.size());
    EXPECT_GE(fewest, 2 * before);
    before = fewest;
    const std::vector<int> reversals = counter.solution(budget);
    EXPECT_TRUE(solves(counter.graph(), reversals));
    const reduce::River river(counter.graph());
    const Solution solution = river.moves_for(reversals, budget);
    EXPECT_EQ(river.puzzle().broken_rule(solution), std::nullopt);
    EXPECT_GE(river.puzzle().length(solution), fewest);
  }
}

}  // namespace
}  // namespace puzzlesat::test
