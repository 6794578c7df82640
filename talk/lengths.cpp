// How long a solution can be.
#include "kinds/catalogue.hpp"
#include "puzzles/tipover/tipover.hpp"
#include "reduce/logic/counter.hpp"
#include "reduce/logic/search.hpp"
#include "reduce/planks/river.hpp"
#include "talk/experiments.hpp"
#include "talk/graph_picture.hpp"

namespace puzzlesat::talk {
namespace {

// The longest puzzle that hill climbing finds in a fixed number of seconds.
std::pair<Instance, int> long_puzzle(const std::string& kind, const std::string& option, int size) {
  constexpr double seconds = 0.4;
  const Stopwatch watch;
  std::pair<Instance, int> longest;
  try {
    for (int wanted = 2;; wanted = longest.second + 1 + longest.second / 4) {
      const Instance instance = Recipe{kind, size, {{option, std::to_string(wanted)}}}.make(
          1, longest.second == 0 ? forever : seconds - watch.seconds());
      longest = {
          instance,
          instance.puzzle->length(solve(instance, "native", {.optimal = true}).solution).value()};
    }
  } catch (const Undecided&) {
    return longest;
  }
}

void search_for_long_puzzles(Findings& findings) {
  Table table{{"side", "plank moves", "tips", "crates (the bound on tips)"}};
  for (int side = 5; side <= 8; ++side) {
    const auto [board, tips] = long_puzzle("tipover", "min-tips", side);
    table.rows.push_back(
        {count_cell(side), count_cell(long_puzzle("planks", "min-moves", side).second),
         count_cell(tips), count_cell(as<tipover::TipOver>(*board.puzzle).upright_count())});
  }
  findings.save_table("lengths", table);
  const Table::Row longest =
      std::ranges::max(table.rows, {}, [](const auto& row) { return row[1].number; });
  findings.add("side", longest[0].text);
  findings.add("moves", longest[1].text);
}

void count_with_planks(Findings& findings) {
  constexpr int most_stages = 6;
  Table table{{"K", "stumps", "fewest reversals", "growth", "plank moves, checked"}};
  Budget budget;
  double before = 0;
  for (int stages = 1; stages <= most_stages; ++stages) {
    const reduce::CounterGraph counter(stages);
    const reduce::River river(counter.graph());
    const Solution solution = river.moves_for(counter.solution(budget), budget);
    if (const auto fault = river.puzzle().broken_rule(solution)) throw WrongAnswer(*fault);
    const std::vector<int> shortest = reduce::fewest_reversals(counter.graph(), budget).value();
    if (stages == 1) findings.add_story("stage", paint_graph(counter.graph(), shortest));
    const auto fewest = static_cast<double>(shortest.size());
    const Table::Cell growth =
        stages == 1 ? Table::Cell()
                    : Table::Cell(fmt::format("× {:.2f}", fewest / before), fewest / before);
    table.rows.push_back({count_cell(stages),
                          count_cell(static_cast<double>(river.puzzle().stumps.size())),
                          count_cell(fewest), growth, count_cell(river.puzzle().length(solution))});
    before = fewest;
  }
  findings.save_table("counter", table);
  table.headings = {"K", "stumps", "reversals", "growth", "moves"};
  findings.add("counter", table);
}

}  // namespace

void measure_lengths(Findings& findings) {
  search_for_long_puzzles(findings);
  count_with_planks(findings);
}

}  // namespace puzzlesat::talk
