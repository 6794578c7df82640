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

Cell verdict_cell(const std::vector<const Run*>& runs) {
  std::string verdict = "undecided";
  std::optional<int> shortest;
  for (const Run* run : runs) {
    if (run != nullptr && run->status == RunStatus::wrong) return "WRONG ANSWER";
    if (run == nullptr || !run->is_decided()) continue;
    verdict = name_of(run->status);
    if (run->length && (!shortest || run->length < shortest)) shortest = run->length;
  }
  return shortest ? fmt::format("{} in {}", verdict, *shortest) : verdict;
}

Cell run_cell(const Run* run) {
  if (run == nullptr) return {};
  return run->is_decided() ? time_cell(run->seconds)
                           : Cell(std::string(name_of(run->status)), forever);
}

Cell step_cell(const Sweep& sweep, const Sweep::Step& step) {
  return sweep.is_numeric ? Cell(step.value, step.x) : Cell(step.value);
}

}  // namespace

Table score_table(const Analysis& analysis, bool by_size) {
  Table table{{"engine", "puzzles", "size", "solved", "unsolvable", "undecided", "wrong", "PAR-2",
               "median", "nodes", "conflicts", "time ratio", "from", "to"}};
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
    }
  }
  return table.without_empty_columns();
}

Table test_table(const Analysis& analysis) {
  Table table{{"engine", "puzzles", "baseline", "faster", "slower", "neither decided", "p"}};
  for (const Group& group : analysis.groups)
    for (const Score& score : group.scores) {
      const Score& baseline = group.scores[group.baseline];
      if (group.size || score.series < 0 || &score == &baseline) continue;
      const Duel result = duel(analysis.grid, group.subjects, score.series, baseline.series);
      table.rows.push_back({score.engine, group.family, baseline.engine, count_cell(result.wins),
                            count_cell(result.losses), count_cell(result.ties),
                            number_cell(adjusted_p(result, group))});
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
    for (const Run* run : analysis.grid[index])
      row.insert(row.end(),
                 {run_cell(run), run == nullptr ? Cell() : count_cell(run->stats.nodes.value())});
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
    if (!engine.spec.name.starts_with(solve::Program::prefix)) continue;
    std::map<RunStatus, int> counts;
    const Run* first_wrong = nullptr;
    for (const auto& runs : analysis.grid) {
      const Run* const run = runs[series];
      if (run == nullptr) continue;
      ++counts[run->status];
      if (run->status == RunStatus::wrong && first_wrong == nullptr) first_wrong = run;
    }
    using enum RunStatus;
    table.rows.push_back(
        {engine.series, count_cell(counts[solved] + counts[unsolvable]), count_cell(counts[wrong]),
         count_cell(counts[crashed] + counts[memout]), count_cell(counts[timeout]),
         count_cell(counts[unknown] + counts[malformed]),
         first_wrong != nullptr ? experiment.subjects[first_wrong->task.subject].name : "",
         first_wrong != nullptr ? first_wrong->reason : ""});
  }
  return table;
}

Table effort_table(const Analysis& analysis, const Sweep& sweep) {
  Table table{{"engine", "at", sweep.option, "puzzles", "decided", "time", "time from", "time to",
               "conflicts", "conflicts from", "conflicts to", "nodes", "nodes from", "nodes to"}};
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
