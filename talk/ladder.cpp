#include <cmath>

#include "kinds/catalogue.hpp"
#include "talk/experiments.hpp"

namespace puzzlesat::talk {
namespace {

constexpr int puzzles_per_order = 7;
constexpr double limit = 0.4;
constexpr int featured_order = 7;

bool is_a_search(const std::string& engine) {
  return kind_named("futoshiki").find_search(engine) != nullptr;
}

}  // namespace

void climb_the_ladder(Findings& findings) {
  const std::vector<std::string> engines{"backtrack", "fc", "fc-mrv", "native", "sat"};
  Table table{{"order"}};
  for (const std::string& engine : engines)
    table.headings.insert(
        table.headings.end(),
        {engine + " (seconds)", engine + (is_a_search(engine) ? " (nodes)" : " (conflicts)")});
  Table featured{{"engine", "nodes", "time"}};
  std::vector<Effort> efforts(engines.size());
  for (int order = 4; order <= 9; ++order) {
    const auto instances =
        Recipe{"futoshiki", order, {{"difficulty", "medium"}}}.make_many(puzzles_per_order);
    Table::Row& row = table.rows.emplace_back(Table::Row{count_cell(order)});
    for (std::size_t at = 0; at < engines.size(); ++at) {
      // An engine that is over the limit at one order is not tried at the next.
      if (!std::isinf(efforts[at].seconds))
        efforts[at] = median_effort(instances, engines[at], {}, limit);
      const bool is_sat = !is_a_search(engines[at]);
      row.insert(row.end(), {time_cell(efforts[at].seconds),
                             count_cell(is_sat ? efforts[at].backtracks : efforts[at].nodes)});
      if (order == featured_order)
        featured.rows.push_back(
            {engines[at], is_sat ? Table::Cell("-") : row.back(), time_cell(efforts[at].seconds)});
    }
  }
  findings.save_table("ladder", table);
  featured.rows.pop_back();  // SAT comes later in the talk.
  findings.add("table", featured);
  findings.add("fillings", scientific(std::pow(7.0, 49)));
  findings.add("puzzles", std::to_string(puzzles_per_order));
  findings.add("limit", duration_text(limit));
  findings.add_plot("nodes",
                    {.name = "ladder-nodes",
                     .x_label = "order",
                     .y_label = "median nodes",
                     .series = series_of(table, {2, 4, 6, 8})},
                    table);
  findings.add_plot("time",
                    {.name = "ladder-time",
                     .x_label = "order",
                     .y_label = "median seconds",
                     .series = series_of(table, {1, 3, 5, 7, 9})},
                    table);
}

}  // namespace puzzlesat::talk
