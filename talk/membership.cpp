// TipOver is in NP.
#include "kinds/catalogue.hpp"
#include "puzzles/tipover/tipover.hpp"
#include "solve/export.hpp"
#include "talk/experiments.hpp"

namespace puzzlesat::talk {
namespace {

int crates_of(const Instance& instance) {
  return as<tipover::TipOver>(*instance.puzzle).upright_count();
}

void show_certificate(Findings& findings) {
  const Recipe recipe{"tipover", 6, {{"min-tips", "5"}}};
  const Instance instance = recipe.make();
  const Solution solution = solve(instance, "native", {.optimal = true}).solution;
  std::vector<std::string> tips;
  for (const auto& [crate, direction] : tipover::tips_of(solution))
    tips.push_back(to_string(crate) + tipover::directions[direction].letter);
  findings.add_player("board", scene_of(instance, &solution));
  findings.add("crates", std::to_string(crates_of(instance)));
  findings.add("tips", counted(tips.size(), "tip"));
  findings.add("certificate", join(tips, " "));
}

void show_growth(Findings& findings) {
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
  findings.save_table("encoding-size", table);
  findings.add_plot("growth",
                    {.name = "encoding-size",
                     .x_label = "side of the board",
                     .y_label = "clauses",
                     .series = series_of(table, {2, 3})},
                    table);
  findings.add("side", last[0].text);
  findings.add("steps", last[2].text);
  findings.add("relaxed", last[3].text);
}

}  // namespace

void show_membership(Findings& findings) {
  show_certificate(findings);
  show_growth(findings);
}

}  // namespace puzzlesat::talk
