#include "sat/drat.hpp"

#include "sat/lrat.hpp"
#include "tests/support/brute_force.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

using sat::ProofScope;
using sat::ProofStep;
using Clause = std::set<int>;

// The definition of DRAT, with no watches and no second pass.
class NaiveChecker {
 public:
  explicit NaiveChecker(const sat::Formula& formula) {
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

std::string rejection(const sat::Formula& formula, const std::string& proof,
                      ProofScope scope = ProofScope::needed_lemmas,
                      sat::ProofSummary* summary = nullptr) {
  Budget budget;
  try {
    sat::ProofReader reader("proof", bytes_of(proof), plain_lines, formula.clause_count());
    const auto result = reader.format() == sat::ProofFormat::lrat
                            ? check_lrat(formula, reader, budget)
                            : check_drat(formula, reader, budget, scope);
    if (summary != nullptr) *summary = result;
    return "";
  } catch (const WrongAnswer& wrong) {
    return wrong.what();
  } catch (const Undecided& unchecked) {
    return std::string("undecided: ") + unchecked.what();
  }
}

std::string as_lrat(const sat::Formula& formula, const std::string& drat) {
  Budget budget;
  sat::ProofReader reader("proof", bytes_of(drat), plain_lines, formula.clause_count());
  sat::LratWriter writer(formula);
  check_drat(formula, reader, budget, ProofScope::needed_lemmas, &writer);
  StringSink output;
  writer.write(output);
  return output.text;
}

std::string in_binary(const std::string& lrat) {
  std::string out;
  for (const std::string& line : split(lrat, '\n')) {
    const auto fields = fields_of(line, SIZE_MAX);
    if (fields.empty()) continue;
    const bool is_deletion = fields[1] == "d";
    out += is_deletion ? 'd' : 'a';
    for (const std::string_view field : std::span(fields).subspan(is_deletion ? 2 : 0)) {
      const std::int64_t number = to_integer(field).value();
      std::uint64_t code = 2 * std::abs(number) + (number < 0 ? 1 : 0);
      for (; code > 127; code >>= 7) out += static_cast<char>(code | 128);
      out += static_cast<char>(code);
    }
  }
  return out;
}

// With any one clause weakened until the formula has a model, no proof may pass.
void expect_spoiled_lrat_rejected(const sat::Formula& formula, const std::string& lrat,
                                  int& rejected) {
  for (std::int64_t spoiled = 0; spoiled < formula.clause_count(); ++spoiled) {
    sat::Formula weaker;
    weaker.declare_variables(formula.variable_count());
    formula.for_each_clause([&](std::span<const int> clause) {
      std::vector<sat::Lit> literals(clause.begin(), clause.end());
      if (weaker.clause_count() == spoiled) literals[0] = ~literals[0];
      weaker.clause(literals);
    });
    if (!is_satisfiable(weaker)) continue;
    ASSERT_NE(rejection(weaker, lrat), "") << lrat;
    ++rejected;
  }
}

sat::Formula formula_of(const std::vector<std::vector<int>>& clauses) {
  sat::Formula formula;
  for (const auto& clause : clauses)
    formula.clause(std::vector<sat::Lit>(clause.begin(), clause.end()));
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
  std::int64_t lrat_rat_steps = 0;
  int spoiled_lrat = 0;
  for (int round = 0; round < 600; ++round) {
    sat::Formula formula;
    formula.declare_variables(5);
    while (formula.clause_count() < 32) {
      std::array<sat::Lit, 3> clause;
      for (int at = 0, variable = random.below(5); at < 3; ++at, variable += random.between(1, 2))
        clause[at] = sat::Lit((variable % 5 + 1) * (random.chance(0.5) ? 1 : -1));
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
    sat::ProofSummary summary;
    const bool passes = rejection(formula, proof, ProofScope::needed_lemmas, &summary).empty();
    ASSERT_TRUE(passes ? !is_satisfiable(formula) : !is_valid) << "round " << round;
    needed_rat_steps += summary.checked_as_rat;
    if (!passes) continue;
    const std::string lrat = as_lrat(formula, proof);
    ASSERT_EQ(rejection(formula, round % 2 == 0 ? lrat : in_binary(lrat), ProofScope::needed_lemmas,
                        &summary),
              "")
        << lrat;
    lrat_rat_steps += summary.checked_as_rat;
    expect_spoiled_lrat_rejected(formula, lrat, spoiled_lrat);
  }
  EXPECT_GT(accepted, 100);
  EXPECT_GT(rejected, 100);
  EXPECT_GT(needed_rat_steps, 10);
  EXPECT_GT(lrat_rat_steps, 10);
  EXPECT_GT(spoiled_lrat, 100);
}

TEST(Drat, HandlesTheCornersOfTheFormat) {
  const sat::Formula square = formula_of({{1, 2}, {1, 2}, {1, -2}, {-1, 2}, {-1, -2}});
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
  for (const auto& other : {std::pair{"o 1 1 2 0", "FRAT"},
                            {"pseudo-Boolean proof version 2.0", "VeriPB"},
                            {"1 1 2 0 0\n2 1 2 0 0", "TraceCheck"}})
    EXPECT_THAT(rejection(square, other.first),
                testing::AllOf(testing::StartsWith("undecided: "), HasSubstr(other.second)));
}

TEST(Lrat, NamesTheFaultInASpoiledProof) {
  const sat::Formula square = formula_of({{1, 2}, {-1, 2}, {1, -2}, {-1, -2}});
  EXPECT_EQ(rejection(square, "5 2 0 1 2 0\n5 d 1 2 0\n6 0 5 3 4 0\n"), "");
  EXPECT_THAT(rejection(square, "5 2 0 1 0\n6 0 5 3 4 0\n"), HasSubstr("lemma 5 does not follow"));
  EXPECT_THAT(rejection(square, "5 2 0 1 2 0\n6 0 3 5 4 0\n"), HasSubstr("hint 3 is not a unit"));
  EXPECT_THAT(rejection(square, "5 2 0 1 2 0\n5 d 3 0\n6 0 5 3 4 0\n"),
              HasSubstr("hint 3 names no clause"));
  EXPECT_THAT(rejection(square, "5 2 0 1 2 0\n6 0 5 3 0\n"), HasSubstr("no conflict"));
  EXPECT_THAT(rejection(square, "5 2 0 1 2 0\n5 0 5 3 4 0\n"), HasSubstr("not a new one"));
  EXPECT_THAT(rejection(square, "5 2 0 1 2 0\n"), HasSubstr("without the empty clause"));
  EXPECT_THAT(rejection(square, "5 2 0 1 2 0\n6 0 5 3"), HasSubstr("cut off"));
}

// The pivot is false by a unit clause, whose resolvent is the lemma itself.
TEST(Drat, ALemmaThatDeniesAUnitIsNoRat) {
  EXPECT_THAT(rejection(formula_of({{1}}), "-1 0\n"), HasSubstr("does not follow"));
}

}  // namespace
}  // namespace puzzlesat::test
