#include "sat/drat.hpp"

#include "tests/support/brute_force.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

using cnf::ProofScope;
using cnf::ProofStep;
using Clause = std::set<int>;

// The definition of DRAT, with no watches and no second pass.
class NaiveChecker {
 public:
  explicit NaiveChecker(const cnf::Formula& formula) {
    formula.for_each_clause(
        [&](std::span<const int> clause) { clauses.emplace_back(clause.begin(), clause.end()); });
  }

  bool is_refuted() const { return !propagate({}); }
  bool is_rup(const Clause& lemma) const { return !propagate(lemma); }

  bool is_rat(const std::vector<int>& lemma) const {
    return !lemma.empty() && std::all_of(clauses.begin(), clauses.end(), [&](Clause resolvent) {
      if (resolvent.erase(-lemma[0]) == 0) return true;
      resolvent.insert(lemma.begin(), lemma.end());
      return is_rup(resolvent);
    });
  }

  bool allows(const ProofStep& step) const {
    return step.is_deletion || is_rup({step.literals.begin(), step.literals.end()}) ||
           is_rat(step.literals);
  }

  void apply(const ProofStep& step) {
    const Clause clause(step.literals.begin(), step.literals.end());
    if (!step.is_deletion) return clauses.push_back(clause);
    const Clause falsified = propagate({}).value();
    const auto found = std::find(clauses.begin(), clauses.end(), clause);
    if (found != clauses.end() && std::count_if(clause.begin(), clause.end(),
                                                [&](int l) { return !falsified.contains(l); }) > 1)
      clauses.erase(found);
  }

  std::vector<Clause> clauses;

 private:
  // The literals that are false after propagation; nothing on a conflict.
  std::optional<Clause> propagate(Clause falsified) const {
    for (const int literal : falsified)
      if (falsified.contains(-literal)) return std::nullopt;
    for (bool changed = true; std::exchange(changed, false);)
      for (Clause open : clauses) {
        std::erase_if(open, [&](int literal) { return falsified.contains(literal); });
        if (open.empty()) return std::nullopt;
        if (open.size() == 1 && falsified.insert(-*open.begin()).second) changed = true;
      }
    return falsified;
  }
};

std::string written(const std::vector<ProofStep>& steps, bool binary) {
  std::string out;
  for (const ProofStep& step : steps) {
    out += binary ? (step.is_deletion ? "d" : "a") : (step.is_deletion ? "d " : "");
    for (const int literal : step.literals) {
      unsigned code = 2U * std::abs(literal) + (literal < 0 ? 1 : 0);
      for (; binary && code > 127; code >>= 7) out += static_cast<char>(code | 128);
      out += binary ? std::string(1, static_cast<char>(code)) : std::to_string(literal) + ' ';
    }
    out += binary ? std::string(1, '\0') : "0\n";
  }
  return out;
}

std::string rejection(const cnf::Formula& formula, const std::string& proof,
                      ProofScope scope = ProofScope::needed_lemmas,
                      cnf::ProofSummary* summary = nullptr) {
  Budget budget;
  cnf::ProofReader reader("proof", proof);
  try {
    const auto result = check_proof(formula, reader, budget, scope);
    if (summary != nullptr) *summary = result;
    return "";
  } catch (const WrongAnswer& wrong) {
    return wrong.what();
  }
}

cnf::Formula formula_of(const std::vector<std::vector<int>>& clauses) {
  cnf::Formula formula;
  for (const auto& clause : clauses)
    formula.clause(std::vector<cnf::Lit>(clause.begin(), clause.end()));
  return formula;
}

// Some variables are new, and one is far above the header's.
ProofStep random_step(const NaiveChecker& naive, Random& random) {
  if (random.chance(0.1) && !naive.clauses.empty()) {
    const Clause& clause = random.pick(naive.clauses);
    return {true, {clause.begin(), clause.end()}};
  }
  ProofStep step{false, std::vector<int>(random.between(1, 3))};
  for (int& literal : step.literals) {
    literal = random.pick<int>({1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 6, 7, 2'000'000'000});
    if (random.chance(0.5)) literal = -literal;
  }
  return step;
}

TEST(Drat, AgreesWithTheNaiveChecker) {
  Random random(3);
  int accepted = 0;
  int rejected = 0;
  std::int64_t needed_rat_steps = 0;
  for (int round = 0; round < 600; ++round) {
    cnf::Formula formula;
    formula.declare_variables(5);
    while (formula.clause_count() < 32) {
      std::array<cnf::Lit, 3> clause;
      for (int at = 0, variable = random.below(5); at < 3; ++at, variable += random.between(1, 2))
        clause[at] = cnf::Lit((variable % 5 + 1) * (random.chance(0.5) ? 1 : -1));
      formula.clause(clause);
    }
    NaiveChecker naive(formula);
    std::vector<ProofStep> steps;
    bool all_hold = true;
    const double carelessness = round % 3 == 0 ? 0.2 : 0;
    for (int tries = 0; tries < 60 && !naive.is_refuted(); ++tries) {
      const ProofStep step = random_step(naive, random);
      const bool holds = naive.allows(step);
      if (!holds && !random.chance(carelessness)) continue;
      all_hold = all_hold && holds;
      naive.apply(steps.emplace_back(step));
    }
    const bool is_valid = all_hold && naive.is_refuted();
    ++(is_valid ? accepted : rejected);
    const std::string proof = written(steps, round % 2 == 0);
    ASSERT_EQ(rejection(formula, proof, ProofScope::all_lemmas).empty(), is_valid)
        << "round " << round;
    // Backward checking may overlook a bad lemma that nothing needs, but never accepts a falsehood.
    cnf::ProofSummary summary;
    const bool passes = rejection(formula, proof, ProofScope::needed_lemmas, &summary).empty();
    ASSERT_TRUE(passes ? !is_satisfiable(formula) : !is_valid) << "round " << round;
    needed_rat_steps += summary.checked_as_rat;
  }
  EXPECT_GT(accepted, 100);
  EXPECT_GT(rejected, 100);
  EXPECT_GT(needed_rat_steps, 10);
}

TEST(Drat, HandlesTheCornersOfTheFormat) {
  const cnf::Formula square = formula_of({{1, 2}, {1, 2}, {1, -2}, {-1, 2}, {-1, -2}});
  EXPECT_EQ(rejection(square, "d 2 1 0\n1 0\n0\nnonsense"), "");
  EXPECT_EQ(rejection(formula_of({{1}, {-1}}), ""), "");
  EXPECT_EQ(rejection(formula_of({{3}, {-3, 1, 2}, {1, -2}, {-1, 2}, {-1, -2}}), "d 3 0\n1 0\n"),
            "");
  EXPECT_THAT(rejection(square, "d 2 1 0\nd 1 2 0\n1 0\n0\n"),
              HasSubstr("step 3, the clause '1 0', does not follow"));
  EXPECT_THAT(rejection(square, ""), HasSubstr("without reaching a conflict"));
  EXPECT_THAT(rejection(square, "0\n"), HasSubstr("the empty clause, which does not follow"));
  EXPECT_THAT(rejection(square, "1"), HasSubstr("cut off"));
  EXPECT_THAT(rejection(square, "a\x02"), HasSubstr("cut off"));
  EXPECT_EQ(rejection(square, "%RUPD32 2 5\n1 0\n"), "");
  EXPECT_THROW(rejection(square, "o 1 1 2 0"), Undecided);
}

// The pivot is false by a unit clause, whose resolvent is the lemma itself.
TEST(Drat, ALemmaThatDeniesAUnitIsNoRat) {
  EXPECT_THAT(rejection(formula_of({{1}}), "-1 0\n"), HasSubstr("does not follow"));
}

}  // namespace
}  // namespace puzzlesat::test
