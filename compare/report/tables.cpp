#include <set>

#include "compare/report/report.hpp"

namespace puzzlesat::compare {
namespace {

using Cell = Table::Cell;

template <class MakeCell>
void append_estimate(Table::Row& row, const std::optional<Estimate>& estimate, MakeCell make_cell) {
  if (estimate)
    row.insert(row.end(),
               {make_cell(estimate->value), make_cell(estimate->low), make_cell(estimate->high)});
  else
    row.resize(row.size() + 3);
}

Cell verdict_cell(const std::vector<Trial>& trials) {
  std::string verdict = "undecided";
  std::optional<int> shortest;
  for (const Trial& trial : trials)
    for (const Run* run : trial.runs) {
      if (run->status == RunStatus::wrong) return "WRONG ANSWER";
      if (!run->is_decided()) continue;
      verdict = name_of(run->status);
      if (run->length && (!shortest || run->length < shortest)) shortest = run->length;
    }
  return shortest ? fmt::format("{} in {}", verdict, *shortest) : verdict;
}

Cell trial_cell(const Trial& trial) {
  if (!trial.was_run()) return {};
  return trial.is_decided() ? time_cell(trial.seconds)
                            : Cell(std::string(name_of(trial.typical->status)), forever);
}

Table::Row marks_of(const Analysis& analysis, const Entrant& engine, std::size_t series) {
  if (!engine.cannot_run.empty())
    return {
        engine.series, count_cell(0), {}, {}, {}, {}, {}, "could not run: " + engine.cannot_run};
  using enum RunStatus;
  std::map<RunStatus, int> counts;
  std::map<RunStatus, const Run*> firsts;
  for (const std::vector<Trial>& trials : analysis.grid) {
    const Run* const run = trials[series].typical;
    if (run == nullptr) continue;
    ++counts[run->status];
    firsts.emplace(run->status, run);
  }
  std::string why;
  for (const RunStatus status : {unknown, malformed, memout, crashed, wrong})  // The worst counts.
    if (firsts.contains(status)) why = firsts.at(status)->reason;
  return {engine.series,
          count_cell(counts[solved] + counts[unsolvable]),
          count_cell(counts[wrong]),
          count_cell(counts[crashed] + counts[memout]),
          count_cell(counts[timeout]),
          count_cell(counts[unknown] + counts[malformed]),
          firsts.contains(wrong)
              ? analysis.results.experiment.subjects[firsts.at(wrong)->task.subject].name
              : "",
          why};
}

Cell step_cell(const Sweep& sweep, const Sweep::Step& step) {
  return sweep.is_numeric ? Cell(step.value, step.x) : Cell(step.value);
}

}  // namespace

Table score_table(const Analysis& analysis, bool by_size) {
  Table table{{"engine", "puzzles", "size", "solved", "unsolvable", "undecided", "wrong", "PAR-2",
               "median", "nodes", "conflicts", "time ratio", "from", "to", "learned"}};
  for (const Group& group : analysis.groups) {
    if (group.size.has_value() != by_size) continue;
    for (const Score& score : group.scores) {
      Table::Row& row = table.rows.emplace_back(Table::Row{
          score.engine, group.family, count_cell(group.size), count_cell(score.solved),
          count_cell(score.unsolvable),
          count_cell(score.attempted - score.solved - score.unsolvable - score.wrong),
          count_cell(score.wrong), time_cell(score.par2), time_cell(score.median_seconds),
          count_cell(score.median_nodes), count_cell(score.median_conflicts)});
      append_estimate(row, &score == &group.scores[group.baseline] ? Estimate{1} : score.ratio,
                      number_cell);
      row.push_back(count_cell(score.median_learned));
    }
  }
  return table.without_empty_columns();
}

Table test_table(const Analysis& analysis) {
  Table table{
      {"engine", "puzzles", "baseline", "faster", "slower", "neither decided", "p", "adjusted by"}};
  for (const Group& group : analysis.groups)
    for (const bool is_against_baseline : {true, false})
      for (const auto& [pair, duel] : group.duels) {
        const auto [first, other] = pair;
        const bool is_other_pair =
            first > other && first != group.baseline && other != group.baseline;
        if (is_against_baseline ? other != group.baseline : !is_other_pair) continue;
        table.rows.push_back({group.scores[first].engine, group.family, group.scores[other].engine,
                              count_cell(duel.wins), count_cell(duel.losses), count_cell(duel.ties),
                              number_cell(duel.p), "Holm"});
      }
  return table;
}

Table seed_table(const Analysis& analysis) {
  Table table{
      {"engine", "puzzles", "seeds", "least PAR-2", "median PAR-2", "greatest PAR-2", "spread"}};
  for (const Group& group : analysis.groups)
    for (const Score& score : group.scores)
      if (const std::vector<double>& times = score.par2_by_seed; times.size() > 1)
        table.rows.push_back({score.engine, group.family, count_cell(times.size()),
                              time_cell(times.front()), time_cell(median(times)),
                              time_cell(times.back()), number_cell(times.back() / times.front())});
  return table;
}

Table engine_table(const Analysis& analysis) {
  const Experiment& experiment = analysis.results.experiment;
  std::set<std::string> kinds;
  for (const Subject& subject : experiment.subjects) kinds.insert(subject.kind);
  Table table{{"engine", "solver", "encoding", "arguments", "seeds", "version"}};
  for (const std::string& series : analysis.series) {
    const Entrant& first = *std::ranges::find(experiment.engines, series, &Entrant::series);
    std::vector<std::string> encodings;
    for (const auto& [kind, encoding] : first.encodings)
      if (kinds.contains(kind))
        encodings.push_back(kinds.size() > 1 ? fmt::format("{}: {}", kind, encoding) : encoding);
    std::vector<std::string> seeds;
    for (const Entrant& engine : experiment.engines)
      if (engine.series == series && engine.spec.seed)
        seeds.push_back(std::to_string(*engine.spec.seed));
    std::string version;
    for (const Provenance& made : analysis.results.provenance)
      if (made.solvers.contains(series)) version = made.solvers.at(series);
    table.rows.push_back({series, first.spec.name, join(encodings, "; "),
                          join(first.spec.arguments, " "), join(seeds, ", "), version});
  }
  return table.without_empty_columns();
}

Table instance_table(const Analysis& analysis) {
  Table table{{"instance", "puzzle", "size", "verdict"}};
  for (const std::string& series : analysis.series)
    table.headings.insert(table.headings.end(), {series, series + " nodes"});
  for (std::size_t index = 0; index < analysis.grid.size(); ++index) {
    const Subject& subject = analysis.results.experiment.subjects[index];
    Table::Row& row = table.rows.emplace_back(Table::Row{
        subject.name, subject.kind, count_cell(subject.size), verdict_cell(analysis.grid[index])});
    for (const Trial& trial : analysis.grid[index])
      row.insert(row.end(),
                 {trial_cell(trial), count_cell(median(counts_of({&trial}, &Stats::nodes)))});
  }
  return table.without_empty_columns();
}

Table provenance_table(const Results& results) {
  Table table{{"started", "processor", "jobs", "memory limit (MB)", "puzzlesat", "CaDiCaL",
               "compiler", "command"}};
  for (const Provenance& made : results.provenance)
    table.rows.push_back({made.started, made.cpu, count_cell(made.jobs), count_cell(made.memory_mb),
                          made.version, made.cadical, made.compiler, made.command});
  return table;
}

Table marks_table(const Analysis& analysis) {
  const Experiment& experiment = analysis.results.experiment;
  Table table{{"program", "right", "wrong", "crashed", "timed out", "no answer",
               "first wrong answer", "why"}};
  for (std::size_t series = 0; series < analysis.series.size(); ++series) {
    const Entrant& engine =
        *std::ranges::find(experiment.engines, analysis.series[series], &Entrant::series);
    if (engine.spec.name.starts_with(solve::Program::prefix))
      table.rows.push_back(marks_of(analysis, engine, series));
  }
  return table;
}

Table effort_table(const Analysis& analysis, const Sweep& sweep) {
  Table table{{"engine", "at", sweep.option, "puzzles", "decided", "time", "time from", "time to",
               "conflicts", "conflicts from", "conflicts to", "nodes", "nodes from", "nodes to",
               "learned", "learned from", "learned to"}};
  for (int series = 0; series < std::ssize(analysis.series); ++series)
    for (const Sweep::Slice& slice : sweep.slices)
      for (const Sweep::Step& step : slice.steps) {
        const StepEffort effort =
            effort_at(step, series, analysis.grid, analysis.results.experiment.conditions.timeout);
        if (effort.runs == 0) continue;
        Table::Row& row = table.rows.emplace_back(
            Table::Row{analysis.series[series], slice.setting, step_cell(sweep, step),
                       count_cell(effort.runs), count_cell(effort.decided)});
        append_estimate(row, effort.seconds, time_cell);
        append_estimate(row, effort.conflicts, count_cell);
        append_estimate(row, effort.nodes, count_cell);
        append_estimate(row, effort.learned, count_cell);
      }
  return table.without_empty_columns();
}

Table share_table(const Sweep& sweep) {
  Table table{
      {"at", sweep.option, "solvable", "unsolvable", "undecided", "share solvable", "from", "to"}};
  for (const Sweep::Slice& slice : sweep.slices)
    for (const Sweep::Step& step : slice.steps) {
      Table::Row& row = table.rows.emplace_back(
          Table::Row{slice.setting, step_cell(sweep, step), count_cell(step.solvable),
                     count_cell(step.unsolvable),
                     count_cell(std::ssize(step.subjects) - step.solvable - step.unsolvable)});
      append_estimate(row, step.share_solvable, number_cell);
    }
  return table.without_empty_columns();
}

Table crossing_table(const Analysis& analysis) {
  Table table{{"puzzles", "at", "option", "half are solvable at", "from", "to"}};
  for (const Sweep& sweep : analysis.sweeps)
    for (const Sweep::Slice& slice : sweep.slices)
      if (slice.crossing)
        append_estimate(
            table.rows.emplace_back(Table::Row{sweep.family, slice.setting, sweep.option}),
            slice.crossing, number_cell);
  return table.without_empty_columns();
}

}  // namespace puzzlesat::compare
