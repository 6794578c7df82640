// How often the whole procedure finds what is not there, and misses what is.
#include "tests/compare/simulation.hpp"

#include <regex>

namespace puzzlesat::test {
namespace {

using compare::Verdict;

std::vector<Simulated> alike(int count, bool has_unequal_seeds) {
  std::vector<Simulated> engines(count);
  for (int index = 0; index < count; ++index)
    engines[index] = {fmt::format("e{}", index), has_unequal_seeds ? 1 + index % 3 : 1};
  return engines;
}

bool finds_a_difference(const compare::Results& results) {
  const compare::Analysis analysis(results);
  return std::ranges::any_of(analysis.contests.all.at(0).pairs, [](const auto& pair) {
    return pair.comparison.verdict != Verdict::same && pair.comparison.verdict != Verdict::unclear;
  });
}

TEST(Simulation, IdenticalEnginesDifferInAtMostOneStudyOfTwenty) {
  const std::vector<std::pair<std::string, Scenario>> scenarios{
      {"five puzzles", {.count = 5, .timeout = 1e9}},
      {"five puzzles, many timeouts", {.count = 5}},
      {"forty puzzles, many timeouts", {.count = 40}},
      {"most runs time out", {.count = 20, .timeout = 0.2}},
      {"quick or else stuck", {.count = 5, .timeout = 100, .sigma = 0.1, .stalls = 0.5}},
      {"mostly stuck", {.count = 10, .timeout = 100, .sigma = 0.1, .stalls = 0.8}},
      {"a heavy tail", {.count = 20, .timeout = 100, .sigma = 0.3, .stalls = 0.2}},
      {"a sweep", {.count = 8, .steps = 11}}};
  Random random(1);
  for (const auto& [name, scenario] : scenarios)
    for (const auto& [count, studies] : {std::pair(2, 2000), {5, 800}, {20, 400}}) {
      int false_findings = 0;
      for (int study = 0; study < studies; ++study)
        if (finds_a_difference(simulate(alike(count, study % 2 == 0), scenario, random)))
          ++false_findings;
      fmt::print("{}, {} engines: {} of {}\n", name, count, false_findings, studies);
      EXPECT_LE(false_findings, studies / 20) << name << ", " << count << " engines";
    }
}

// The fast engine is found better than the baseline. The more engines, the less luck may matter.
TEST(Simulation, AFactorOfTenIsFoundOnFivePuzzles) {
  constexpr int studies = 100;
  Random random(2);
  for (const auto& [count, sigma] : {std::pair(2, 0.5), {5, 0.3}, {20, 0.12}})
    for (const int steps : {1, 3}) {
      std::vector<Simulated> engines = alike(count, false);
      engines[0].factor = 0.1;
      int found = 0;
      for (int study = 0; study < studies; ++study)
        if (first_against_second(simulate(engines, {5, steps, 5, sigma}, random)).verdict ==
            Verdict::better)
          ++found;
      fmt::print("{} engines, {} steps: {} of {}\n", count, steps, found, studies);
      EXPECT_GE(found, 90) << count << " engines, " << steps << " steps";
    }
}

TEST(Simulation, AnEngineTwiceAsFastIsCalledBest) {
  Random random(3);
  for (const int count : {3, 20}) {
    std::vector<Simulated> engines = alike(count, true);
    engines[1].factor = 0.5;
    int found = 0;
    for (int study = 0; study < 40; ++study)
      if (conclusions(simulate(engines, {.count = 60, .sigma = 0.3}, random))
              .starts_with("On kind, e1 is best"))
        ++found;
    EXPECT_GE(found, 38) << count;
  }
}

TEST(Simulation, AsManyPuzzlesAsWouldDoMostlyDo) {
  Random random(4);
  const std::vector<Simulated> engines{{"a", 1, 0.6}, {"b"}};
  int tries = 0;
  int found = 0;
  while (tries < 100) {
    const auto needed = first_against_second(simulate(engines, {12, 1, 1e9, 0.6}, random)).needed;
    if (!needed) continue;
    ++tries;
    const int count = static_cast<int>(std::min(*needed, 300.0));
    if (first_against_second(simulate(engines, {count, 1, 1e9, 0.6}, random)).verdict ==
        Verdict::better)
      ++found;
  }
  EXPECT_GE(found, 80);
}

// The hardest case is a share that falls to a half, and stays there.
TEST(Simulation, AShareThatStaysAtAHalfSeldomCrossesIt) {
  constexpr int studies = 1000;
  constexpr int count = 20;
  constexpr int steps = 7;
  Random random(5);
  for (const int sure_steps : {0, 3})
    for (const bool has_like_twins : {false, true}) {
      int crossings = 0;
      for (int study = 0; study < studies; ++study) {
        compare::Results results = study_of({{"a"}}, count, steps);
        const std::uint64_t seed = random.next();
        for (int subject = 0; subject < count * steps; ++subject)
          if (compare::Run& run = add_run(results, subject, 0, 1);
              subject >= count * sure_steps &&
              Random(seed + (has_like_twins ? subject % count : subject)).chance(0.5))
            run.status = compare::RunStatus::unsolvable;
        if (compare::Analysis(results).sweeps.at(0).slices.at(0).crossing) ++crossings;
      }
      EXPECT_LE(crossings, studies * 15 / 1000) << sure_steps << ' ' << has_like_twins;
    }
}

// Engines that differ by any factor, some of them more at one end of the sweep, and some of which
// stall. A few runs are missing.
compare::Results any_study(Random& random) {
  std::vector<Simulated> engines = alike(random.between(2, 4), random.chance(0.5));
  for (Simulated& engine : engines) engine.factor = random.chance(0.3) ? 1 : log_normal(random, 1);
  const Scenario scenario{random.between(1, 40), random.between(1, 4), 100 * log_normal(random, 2),
                          0.02 * log_normal(random, 2)};
  compare::Results results = simulate(engines, scenario, random);
  const double stalls = random.chance(0.5) ? 0.3 * uniform(random) : 0;
  const double growth = random.chance(0.3) ? 3 : 1;
  for (const compare::Run& run : std::exchange(results.runs, {})) {
    const int step = run.task.subject / scenario.count;
    const double own = random.chance(stalls) ? forever : std::pow(growth, step) / 3;
    if (!random.chance(0.01))
      add_run(results, run.task.subject, run.task.engine,
              run.seconds * (run.task.engine == 0 ? own : 1));
  }
  if (random.chance(0.5)) results.experiment.baseline = random.pick(engines).name;
  return results;
}

// A pair's row in the table of tests.
struct TestRow {
  std::string engine;
  std::string verdict;
  double ratio;
  std::optional<double> low;
  std::optional<double> high;
  std::optional<double> p;
};

TestRow row_of(const Table& tests, const std::string& one, const std::string& other) {
  for (const Table::Row& row : tests.rows)
    if (std::minmax(row[0].text, row[2].text) == std::minmax(one, other))
      return {row[0].text,   row[4].text,  row[5].number.value(),
              row[6].number, row[6].upper, row[7].number};
  throw std::logic_error("the table has no row for " + one + " and " + other);
}

// PAR-2 of one engine on the puzzles that the other ran too, straight from the runs.
double shared_par2(const compare::Results& results, const std::string& own,
                   const std::string& other) {
  const auto is_of = [&](const compare::Run& run, const std::string& name) {
    return results.experiment.engines[run.task.engine].series == name;
  };
  std::set<int> shared;
  for (const compare::Run& run : results.runs)
    if (is_of(run, other)) shared.insert(run.task.subject);
  double total = 0;
  int runs = 0;
  for (const compare::Run& run : results.runs) {
    if (!is_of(run, own) || !shared.contains(run.task.subject)) continue;
    total += run.is_decided() ? run.seconds : 2 * results.experiment.conditions.timeout;
    ++runs;
  }
  return total / runs;
}

void expect_rows_to_hold(const compare::Results& results, const Table& tests, const Table& scores) {
  for (const Table::Row& cells : tests.rows) {
    if (!cells[5].number) continue;
    const TestRow row = row_of(tests, cells[0].text, cells[2].text);
    if (row.p) {
      EXPECT_EQ(*row.p<0.05, row.low> 1 || row.high < 1);
      EXPECT_TRUE(row.low <= row.ratio && row.ratio <= row.high);
    }
    const double own = shared_par2(results, cells[0].text, cells[2].text);
    const double its = shared_par2(results, cells[2].text, cells[0].text);
    EXPECT_TRUE(row.verdict != "better" || (row.high.value() < 1 && own <= its));
    EXPECT_TRUE(row.verdict != "worse" || (row.low.value() > 1 && own >= its));
    EXPECT_TRUE(row.verdict != "same" || (row.low.value() >= 0.9 && row.high.value() <= 1.1));
    EXPECT_TRUE(row.verdict != "unclear" || row.p.value_or(1) >= 0.05);
  }
  // The scores give the same ratios as the first rows of the tests, which are against the baseline.
  const auto column = std::ranges::find(scores.headings, "time ratio") - scores.headings.begin();
  for (const Table::Row& score : scores.rows)
    for (const Table::Row& test : tests.rows)
      if (test[0].text == score[0].text && test[2].text == tests.rows[0][2].text)
        EXPECT_EQ(score[column].number, test[5].number);
}

// It returns which sort of claim the sentence makes, if any.
std::string expect_sentence_to_hold(const std::string& text, const Table& tests) {
  static const std::regex faster(R"(^(?:On kind, )?(e\d) is ([\d.,]+) times as fast as (e\d))");
  static const std::regex same(R"((e\d) and (e\d) are the same)");
  static const std::regex too_few(
      R"(too few to tell (e\d) from (e\d): e\d needs ([\d.,]*\d) times)");
  static const std::regex mixed(R"((e\d) and (e\d) (cross over|give mixed))");
  static const std::regex best(R"((e\d) is best)");
  std::smatch words;
  if (std::regex_search(text, words, faster)) {
    const TestRow row = row_of(tests, words[1], words[3]);
    EXPECT_EQ(row.verdict, row.engine == words[1] ? "better" : "worse");
    EXPECT_EQ(words[2], number_cell(row.engine == words[1] ? 1 / row.ratio : row.ratio).text);
    return "faster";
  }
  if (std::regex_search(text, words, same)) {
    EXPECT_EQ(row_of(tests, words[1], words[2]).verdict, "same");
    return "same";
  }
  if (std::regex_search(text, words, too_few)) {
    const TestRow row = row_of(tests, words[1], words[2]);
    EXPECT_EQ(std::tuple(row.engine, row.verdict, number_cell(row.ratio).text),
              std::tuple(words.str(1), "unclear", words.str(3)));
    return "too few";
  }
  if (std::regex_search(text, words, mixed)) {
    EXPECT_EQ(row_of(tests, words[1], words[2]).verdict, "mixed");
    return words[3];
  }
  if (!std::regex_search(text, words, best)) return "";
  for (const Table::Row& row : tests.rows) {
    EXPECT_TRUE(row[0].text != words[1] || row[4].text == "better");
    EXPECT_TRUE(row[2].text != words[1] || row[4].text == "worse");
  }
  return "best";
}

TEST(Simulation, NoSentenceContradictsItsTable) {
  Random random(6);
  std::map<std::string, int> claims;
  for (int study = 0; study < 600; ++study) {
    const compare::Results results = any_study(random);
    const compare::Analysis analysis(results);
    const Table tests = test_table(analysis);
    SCOPED_TRACE(tests.to_text());
    expect_rows_to_hold(results, tests, score_table(analysis, /*by_size=*/false));
    for (const compare::Finding& finding : conclusions_of(analysis)) {
      SCOPED_TRACE(finding.text);
      ++claims[expect_sentence_to_hold(finding.text, tests)];
    }
  }
  for (const char* claim : {"faster", "same", "too few", "cross over", "give mixed", "best"})
    EXPECT_GE(claims[claim], 10) << claim;
}

}  // namespace
}  // namespace puzzlesat::test
