#include "base/escape.hpp"
#include "compare/report/report.hpp"

namespace puzzlesat::compare {
namespace {

using Cell = Table::Cell;

std::string short_number(double value) {
  return value < 999.5 ? fmt::format("{:.3g}", value)
                       : with_commas(static_cast<std::uint64_t>(value));
}

Cell ratio_cell(const Score& score) {
  if (score.is_leader) return {"1", 1};
  if (!score.ratio) return {"-", forever};
  const auto [mean, low, high] = *score.ratio;
  return {
      short_number(mean) +
          (low && high ? fmt::format(" ({} to {})", short_number(*low), short_number(*high)) : ""),
      mean};
}

// The SAT route has no nodes to count.
Cell nodes_cell(double nodes) { return nodes > 0 ? count_cell(nodes) : Cell("-", 0); }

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

}  // namespace

Table score_table(const std::vector<Group>& groups, bool by_size) {
  Table table{{"puzzle", "engine", "solved", "unsolvable", "undecided", "wrong", "PAR-2", "median",
               "nodes", "time ratio (95% CI)"}};
  if (by_size) table.headings.insert(table.headings.begin() + 1, "size");
  for (const Group& group : groups) {
    if (group.size.has_value() != by_size) continue;
    for (const Score& score : group.scores) {
      Table::Row& row = table.rows.emplace_back(Table::Row{
          group.kind, score.engine, count_cell(score.solved), count_cell(score.unsolvable),
          count_cell(score.attempted - score.solved - score.unsolvable - score.wrong),
          count_cell(score.wrong), time_cell(score.par2), time_cell(score.median_seconds),
          nodes_cell(score.median_nodes), ratio_cell(score)});
      if (group.size) row.insert(row.begin() + 1, count_cell(*group.size));
    }
  }
  return table;
}

Table instance_table(const Results& results, const RunGrid& grid) {
  Table table{{"instance", "puzzle", "size", "verdict"}};
  for (const std::string& engine : results.experiment.engines)
    table.headings.insert(table.headings.end(), {engine, "nodes"});
  for (std::size_t index = 0; index < grid.size(); ++index) {
    const Subject& subject = results.experiment.subjects[index];
    Table::Row& row = table.rows.emplace_back(Table::Row{
        subject.name, subject.kind, count_cell(subject.size), verdict_cell(grid[index])});
    for (const Run* run : grid[index]) {
      row.push_back(run == nullptr      ? Cell("-", forever)
                    : run->is_decided() ? time_cell(run->seconds)
                                        : Cell(std::string(name_of(run->status)), forever));
      row.push_back(nodes_cell(run == nullptr ? 0 : static_cast<double>(run->stats.nodes)));
    }
  }
  return table;
}

std::string runs_csv(const Results& results) {
  std::string csv =
      "instance,engine,status,seconds,puzzle,size,hash,repeat,length,optimal,certified,cpu_seconds,"
      "peak_memory_mb,timings,"
      "nodes,backtracks,variables,clauses,encode_seconds,load_seconds,solve_seconds,decode_seconds,"
      "certify_seconds,reason\n";
  for (const Run& run : results.runs) {
    const Subject& subject = results.experiment.subjects[run.task.subject];
    const Stats& stats = run.stats;
    csv += fmt::format(
        "{},{},{},{:.9f},{},{},{},{},{},{},{},{:.9f},{:.1f},{},{},{},{},{},{:.9f},{:.9f},{:.9f},{:."
        "9f},{:.9f},{}\n",
        csv_field(subject.name), csv_field(results.experiment.engines[run.task.engine]),
        name_of(run.status), run.seconds, csv_field(subject.kind), subject.size,
        csv_field(subject.hash), run.task.repeat + 1, run.length ? std::to_string(*run.length) : "",
        run.optimal, run.certified, run.cpu_seconds, run.peak_memory_mb, run.timings, stats.nodes,
        stats.backtracks, stats.variables, stats.clauses, stats.encode_seconds, stats.load_seconds,
        stats.solve_seconds, stats.decode_seconds, stats.certify_seconds, csv_field(run.reason));
  }
  return csv;
}

}  // namespace puzzlesat::compare
