// Easy, hard, easy: effort against the share of clues.
#include <cmath>

#include "talk/experiments.hpp"

namespace puzzlesat::talk {
namespace {

constexpr int puzzles_per_share = 9;
constexpr double sweep_seconds = 0.06;
enum Column { share, textbook, tuned, sat };

Table sweep(const std::string& clue, int order) {
  Table table{{clue + " kept (%)", "fc-mrv (seconds)", "native (seconds)", "sat (seconds)"}};
  for (int tenths = 0; tenths <= 10; ++tenths) {
    const auto instances =
        Recipe{"futoshiki", order, {{clue, fmt::format("{}", tenths / 10.0)}}}.make_many(
            puzzles_per_share);
    Table::Row& row = table.rows.emplace_back(Table::Row{count_cell(10 * tenths)});
    for (const char* engine : {"fc-mrv", "native", "sat"})
      row.push_back(time_cell(median_effort(instances, engine, {}, sweep_seconds).seconds));
  }
  return table;
}

// The shares whose rows match, as runs: "20% to 50%, 70%".
template <class Matches>
std::string shares_where(const Table& table, Matches matches) {
  std::vector<std::string> runs;
  for (auto row = table.rows.begin();
       (row = std::find_if(row, table.rows.end(), matches)) != table.rows.end();) {
    const auto first = std::exchange(row, std::find_if_not(row, table.rows.end(), matches));
    runs.push_back((*first)[share].text +
                   (row - first > 1 ? "% to " + row[-1][share].text + '%' : "%"));
  }
  return runs.empty() ? "none of these shares" : join(runs, ", ");
}

void show_sweep(Findings& findings, const std::string& clue, int order) {
  Table table = sweep(clue, order);
  const auto textbook_time = [](const Table::Row& row) { return row[textbook].number; };
  const auto longest = textbook_time(std::ranges::max(table.rows, {}, textbook_time));
  const auto sat_beats = [&](Column column) {
    return shares_where(
        table, [&](const Table::Row& row) { return row[sat].number < row[column].number; });
  };
  const auto is_slowest = [&](const Table::Row& row) { return textbook_time(row) == longest; };
  findings.add(clue + "-order", std::to_string(order));
  findings.add(clue + "-slowest", shares_where(table, is_slowest));
  findings.add(clue + "-beats-textbook", sat_beats(textbook));
  findings.add(clue + "-beats-native", sat_beats(tuned));
  compare::Plot plot{.name = "sweep-" + clue,
                     .x_label = table.headings[share],
                     .y_label = "median seconds",
                     .series = series_of(table, {textbook, tuned, sat})};
  for (auto& series : plot.series)
    for (auto& point : series.points) point.second = std::min(point.second, sweep_seconds);
  findings.save_table(plot.name, table);
  findings.add_plot(clue, plot, table);
}

}  // namespace

void sweep_the_clues(Findings& findings) {
  show_sweep(findings, "givens", 18);
  show_sweep(findings, "signs", 7);
  findings.add("puzzles", std::to_string(puzzles_per_share));
  findings.add("limit", duration_text(sweep_seconds));
}

}  // namespace puzzlesat::talk
