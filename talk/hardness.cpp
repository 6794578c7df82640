// TipOver is NP-hard.
#include "reduce/gadgets.hpp"
#include "reduce/reduction.hpp"
#include "sat/dimacs.hpp"
#include "system/output.hpp"
#include "talk/sections.hpp"

namespace puzzlesat::talk {
namespace {

using reduce::stamp;
using tipover::TipOver;

constexpr double seconds_for_a_formula = 15;
constexpr std::size_t longest_quotation = 110;

sat::Formula formula_of(const std::vector<std::vector<int>>& clauses) {
  sat::Formula formula;
  formula.declare_variables(2);
  for (const auto& clause : clauses)
    formula.clause(std::vector<sat::Lit>(clause.begin(), clause.end()));
  return formula;
}

// A long formula would not fit a slide.
std::string formula_text(const sat::Formula& formula) {
  std::vector<std::string> clauses;
  formula.for_each_clause(
      [&](std::span<const int> clause) { clauses.push_back(reduce::clause_text(clause)); });
  const std::string text = join(clauses, " ∧ ");
  return !text.empty() && text.size() <= longest_quotation
             ? text
             : fmt::format("A formula of {} and {}", counted(formula.variable_count(), "variable"),
                           counted(clauses.size(), "clause"));
}

std::string assignment_text(const sat::Model& model, int variable_count) {
  constexpr int most_shown = 8;
  std::vector<std::string> values;
  for (int variable = 1; variable <= std::min(variable_count, most_shown); ++variable)
    values.push_back(
        fmt::format("x{}\u00A0=\u00A0{}", variable, model.is_true(sat::Lit(variable))));
  if (variable_count > most_shown) values.emplace_back("…");
  return join(values, ", ");
}

// Draws a way across a gadget, with a flat crate in the way of the other.
std::string crossing(TipOver board, Point from, Point to, Point obstacle,
                     std::string_view caption) {
  board.start = from;
  board.target = to;
  board.heights[board.index(obstacle)] = 1;
  const Instance instance{std::make_shared<TipOver>(board), std::string(caption)};
  const Outcome outcome = solve(instance, "native", {.optimal = true});
  if (outcome.status != Status::solved) throw WrongAnswer("a gadget cannot be crossed");
  return picture_panel(instance, &outcome.solution, caption);
}

void show_gadgets(Deck& deck) {
  TipOver band(15, reduce::slot_width + 2);
  stamp(band, reduce::claim, {7, 1});
  for (const int row : {4, 10})
    for (const int column : {0, band.columns - 1}) band.heights[band.index({row, column})] = 1;
  deck.add({.title = "TipOver is NP-hard: the claim gadget",
            .panels = {crossing(band, {4, 0}, {4, 7}, {14, 3}, "“Satisfied above”"),
                       crossing(band, {4, 0}, {4, 7}, {0, 3}, "“Still unsatisfied”"),
                       text_panel(
                           {say(Basis::cited,
                                "TipOver is NP-complete (Hearn, 2006). These gadgets are our own."),
                            say("A variable is a band with a true track and a false track. A "
                                "clause is a column."),
                            say("Where the track fails the clause, the tall crate must fall north "
                                "or south.")})},
            .layout = "three"});
  TipOver back(3, reduce::column_width);
  stamp(back, reduce::relay, {1, 0});
  deck.add(
      {.title = "The relay hands one bit down the column",
       .panels =
           {crossing(back, {1, 11}, {1, 0}, {0, 2}, "A fall from above forces the lower lane"),
            crossing(back, {1, 11}, {1, 0}, {2, 2}, "A fall from below needs the upper lane"),
            text_panel(
                {say("The tipper returns by one of two lanes. So after “still unsatisfied”, the "
                     "next band cannot claim “satisfied above”."),
                 say("A clause's first band cannot fall north, and its last cannot fall south."),
                 say(Basis::proved,
                     "The tipper gets through if and only if its tracks satisfy every clause.")})},
       .layout = "pair"});
}

void show_formula(Deck& deck, const std::string& name, const sat::Formula& formula) {
  Output file(deck.request.folder + '/' + name + ".cnf");
  sat::write_dimacs(file, formula);
  file.finish();
  const reduce::Reduction reduction(formula);
  const Instance instance{.puzzle = std::make_shared<TipOver>(reduction.board()),
                          .name = name,
                          .labels = reduction.labels()};
  const Outcome outcome = solve(instance, "sat", {.certify = true}, seconds_for_a_formula);

  Slide slide{
      "A formula's board",
      {picture_panel(instance)},
      fmt::format("puzzlesat reduce {}.cnf | puzzlesat solve - --engine sat --certify", name)};
  std::vector<std::string> paragraphs{
      say(formula_text(formula)),
      say(fmt::format("{} × {} cells, {}.", reduction.board().rows, reduction.board().columns,
                      counted(reduction.board().upright_count(), "upright crate")))};
  if (outcome.status == Status::solved) {
    const sat::Model model = reduction.lift(outcome.solution);
    if (sat::first_falsified(formula, model))
      throw WrongAnswer("the lifted assignment does not satisfy the formula");
    slide.title = "Solve the board, and read off the assignment";
    slide.panels = {player_panel(instance, outcome.solution)};
    slide.command = fmt::format(
        "puzzlesat reduce {0}.cnf | puzzlesat solve - --engine sat | puzzlesat reduce {0}.cnf "
        "--lift -",
        name);
    paragraphs.push_back(say(Basis::proved, "The tracks taken satisfy it: " +
                                                assignment_text(model, formula.variable_count())));
  } else if (outcome.certified) {
    slide.title = "No assignment, so no way across";
    paragraphs.push_back(
        say(Basis::proved, fmt::format("CaDiCaL refuted the board's encoding of "
                                       "{}, and its DRAT proof was checked.",
                                       counted(outcome.stats.clauses.or_zero(), "clause"))));
  } else {
    paragraphs.push_back(say(
        fmt::format("The solver did not decide this board in {} seconds.", seconds_for_a_formula)));
  }
  slide.panels.push_back(text_panel(paragraphs));
  slide.layout = "board";
  slide.data_file = name + ".cnf";
  deck.add(slide);
}

}  // namespace

void show_hardness(Deck& deck) {
  show_gadgets(deck);
  show_formula(
      deck, "slide",
      deck.request.formula ? deck.request.formula->formula : formula_of({{1, 2}, {-1, -2}}));
  show_formula(deck, "unsatisfiable", formula_of({{1}, {-1, 2}, {-2}}));
}

}  // namespace puzzlesat::talk
