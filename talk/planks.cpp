#include "puzzles/tipover/tipover.hpp"
#include "reduce/plank_gates.hpp"
#include "solve/catalogue.hpp"
#include "talk/gate_behaviour.hpp"
#include "talk/sections.hpp"

namespace puzzlesat::talk {
namespace {

void show_gate(Deck& deck, const reduce::PlankGate& gate, std::string_view meaning) {
  const GateBehaviour behaviour = behaviour_of(gate);
  std::vector<std::string> sets(behaviour.ports_out.begin(), behaviour.ports_out.end());
  std::stable_sort(sets.begin(), sets.end(),
                   [](const std::string& a, const std::string& b) { return a.size() < b.size(); });
  sets[0] = "none";
  Table table{{"gate", "states", "ports out together"}};
  for (const std::string& set : sets)
    table.rows.push_back({gate.name, count_cell(static_cast<double>(behaviour.states)), set});

  Instance instance{std::make_shared<planks::Planks>(gate.puzzle), gate.name + " gate"};
  for (int port = 0; port < 3; ++port) {
    const auto [first, second] = gate.ports[port];
    const Point outer = first.row == 0 || first.column == 0 ? first : second;
    instance.labels.push_back(
        fmt::format("{0} {1} {0} {1} port {2}", outer.row + 1, outer.column + 1, "ABC"[port]));
  }
  deck.add(
      {.title = "Planks make logic: Hearn's " + gate.name + " gate",
       .panels = {picture_panel(instance),
                  text_panel({say("A port is out when a plank joins its outer stump to the gate."),
                              say(Basis::proved,
                                  fmt::format("In all {} reachable states, the "
                                              "ports out together are: {}.",
                                              with_commas(behaviour.states), join(sets, ", "))),
                              say(meaning)})},
       .data_file = deck.save(gate.name == "AND" ? "and-gate" : "or-gate", table)});
}

// The longest puzzle that hill climbing finds in a fixed number of seconds.
std::pair<Instance, int> long_puzzle(const std::string& kind, const std::string& option, int size) {
  constexpr double seconds = 0.7;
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

void show_lengths(Deck& deck) {
  Table table{{"side", "plank moves", "tips", "crates (the bound on tips)"}};
  for (int side = 5; side <= 8; ++side) {
    const auto [board, tips] = long_puzzle("tipover", "min-tips", side);
    table.rows.push_back(
        {count_cell(side), count_cell(long_puzzle("planks", "min-moves", side).second),
         count_cell(tips), count_cell(solve::as<tipover::TipOver>(*board.puzzle).upright_count())});
  }
  const Table::Row& longest =
      *std::max_element(table.rows.begin(), table.rows.end(),
                        [](const auto& a, const auto& b) { return a[1].number < b[1].number; });
  deck.add(
      {.title = "Planks come back; crates do not",
       .panels = {deck.plot_panel({.name = "lengths",
                                   .x_label = "side of the board",
                                   .y_label = "fewest moves",
                                   .log_y = false,
                                   .series = series_of(table, {1, 2, 3})},
                                  table),
                  text_panel({say(Basis::proved, "TipOver needs at most one tip a crate."),
                              say(Basis::measured,
                                  fmt::format("The longest puzzles that a short search found. At "
                                              "side {}, three planks need {} moves.",
                                              longest[0].text, longest[1].text)),
                              say(Basis::cited, "Plank puzzles are PSPACE-complete (Hearn).")})},
       .data_file = deck.save("lengths", table),
       .layout = "wide-left"});
}

}  // namespace

void show_planks(Deck& deck) {
  show_gate(deck, reduce::and_gate(), "C can be out only while A and B are both in.");
  show_gate(deck, reduce::or_gate(), "At least one of the three must stay in.");
  show_lengths(deck);
  deck.add(
      {.title = "What we know, and how",
       .panels = {text_panel({say(Basis::proved,
                                  "TipOver is in NP, and SAT reduces to it. The two plank gates do "
                                  "what they should."),
                              say(Basis::cited,
                                  "Such gates, wired together, make plank puzzles PSPACE-complete. "
                                  "So unless NP = PSPACE, they have no short certificates."),
                              say(Basis::measured,
                                  "All times, nodes and longest solutions. They describe "
                                  "these programs on these puzzles, and prove nothing about "
                                  "any complexity class.")})},
       .command = "puzzlesat talk --out slides",
       .layout = "title"});
}

}  // namespace puzzlesat::talk
