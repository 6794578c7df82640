#include <cmath>

#include "talk/sections.hpp"

namespace puzzlesat::talk {
namespace {

constexpr int puzzles_an_order = 7;
constexpr double limit = 0.4;
constexpr int featured_order = 7;

}  // namespace

void climb_the_ladder(Deck& deck) {
  const std::vector<std::string> engines{"backtrack", "fc", "fc-mrv", "native", "sat"};
  Table table{{"order"}};
  for (const std::string& engine : engines)
    table.headings.insert(
        table.headings.end(),
        {engine + " (seconds)", engine + (engine == "sat" ? " (conflicts)" : " (nodes)")});
  Table featured{{"engine", "nodes", "time"}};
  std::vector<Effort> efforts(engines.size());
  for (int order = 4; order <= 9; ++order) {
    const auto instances =
        Recipe{"futoshiki", order, {{"difficulty", "medium"}}}.make_many(puzzles_an_order);
    Table::Row& row = table.rows.emplace_back(Table::Row{count_cell(order)});
    for (std::size_t at = 0; at < engines.size(); ++at) {
      // An engine that is over the limit at one order is not tried at the next.
      if (!std::isinf(efforts[at].seconds))
        efforts[at] = median_effort(instances, engines[at], {}, limit);
      const bool is_sat = engines[at] == "sat";
      row.insert(row.end(), {time_cell(efforts[at].seconds),
                             nodes_cell(is_sat ? efforts[at].backtracks : efforts[at].nodes)});
      if (order == featured_order)
        featured.rows.push_back(
            {engines[at], is_sat ? Table::Cell("-") : row.back(), time_cell(efforts[at].seconds)});
    }
  }
  const std::string data = deck.save("ladder", table);
  deck.add(
      {.title = "What forward checking and MRV buy",
       .panels =
           {text_panel(
                {say(fmt::format("A 7 × 7 board can be filled in 7⁴⁹ = {} ways.",
                                 scientific(std::pow(7.0, 49)))),
                 say("Backtracking stops at the first clash. Forward checking (fc) strikes values "
                     "out ahead. MRV takes the cell with the fewest left."),
                 say("native adds deductions on whole lines; sat hands the puzzle to CaDiCaL.")}),
            text_panel({featured.to_html(),
                        say(Basis::measured,
                            fmt::format("Medians of {} puzzles of order 7; the limit is {} s.",
                                        puzzles_an_order, limit))})},
       .data_file = data});
  deck.add({.title = "Better search delays the explosion",
            .panels = {deck.plot_panel({.name = "ladder-nodes",
                                        .x_label = "order",
                                        .y_label = "median nodes",
                                        .series = series_of(table, {2, 4, 6, 8})},
                                       table),
                       deck.plot_panel({.name = "ladder-time",
                                        .x_label = "order",
                                        .y_label = "median seconds",
                                        .series = series_of(table, {1, 3, 5, 7, 9})},
                                       table),
                       text_panel({say(
                           Basis::measured,
                           fmt::format("A line ends where most puzzles take over {} s.", limit))})},
            .data_file = data,
            .layout = "pair"});
}

}  // namespace puzzlesat::talk
