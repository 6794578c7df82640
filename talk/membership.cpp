// TipOver is in NP.
#include "puzzles/tipover/tipover.hpp"
#include "solve/catalogue.hpp"
#include "solve/export.hpp"
#include "talk/sections.hpp"

namespace puzzlesat::talk {
namespace {

int crates_of(const Instance& instance) {
  return solve::as<tipover::TipOver>(*instance.puzzle).upright_count();
}

void show_certificate(Deck& deck) {
  const Recipe recipe{"tipover", 10};
  const Instance instance = recipe.make();
  const Solution solution = solve(instance, "native", {.optimal = true}).solution;
  std::vector<std::string> tips;
  for (const auto& [crate, direction] : tipover::tips_of(solution))
    tips.push_back(to_string(crate) + tipover::directions[direction].letter);
  deck.add(
      {"TipOver is in NP",
       {picture_panel(instance, &solution),
        text_panel(
            {say(Basis::proved,
                 "A fallen crate never moves again, so a solution has at most one tip a crate."),
             say(Basis::proved,
                 "Checking a tip takes one flood fill, so checking all takes polynomial time."),
             say(fmt::format("Here {} crates need a certificate of {}: {}", crates_of(instance),
                             counted(tips.size(), "tip"), join(tips, " ")))})},
       recipe.command() + " | puzzlesat solve - --engine native --optimal"});
}

void show_growth(Deck& deck) {
  Table table{{"side", "crates", "steps (clauses)", "relaxed (clauses)", "steps (variables)",
               "relaxed (variables)"}};
  for (int side = 6; side <= 24; side += 3) {
    const Instance instance = Recipe{"tipover", side}.make();
    const sat::Formula steps = solve::encode_instance(instance, "steps", {}).formula;
    const sat::Formula relaxed = solve::encode_instance(instance, "relaxed", {}).formula;
    table.rows.push_back({count_cell(side), count_cell(crates_of(instance)),
                          count_cell(static_cast<double>(steps.clause_count())),
                          count_cell(static_cast<double>(relaxed.clause_count())),
                          count_cell(steps.variable_count()),
                          count_cell(relaxed.variable_count())});
  }
  const Table::Row& last = table.rows.back();
  deck.add({.title = "So a formula of polynomial size decides it",
            .panels = {deck.plot_panel({.name = "encoding-size",
                                        .x_label = "side of the board",
                                        .y_label = "clauses",
                                        .series = series_of(table, {2, 3})},
                                       table),
                       text_panel({say(Basis::proved,
                                       "steps has a copy of the board for each crate: of the order "
                                       "of cells × crates clauses."),
                                   say("relaxed leaves time out. It can refute a board, but its "
                                       "models must be replayed."),
                                   say(Basis::measured,
                                       fmt::format("At side {}: {} clauses against {}.",
                                                   last[0].text, last[2].text, last[3].text))})},
            .data_file = deck.save("encoding-size", table),
            .layout = "wide-left"});
}

}  // namespace

void show_membership(Deck& deck) {
  show_certificate(deck);
  show_growth(deck);
}

}  // namespace puzzlesat::talk
