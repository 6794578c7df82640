#include "explain/explainers.hpp"
#include "explain/grid/conflict.hpp"
#include "explain/grid/reasoner.hpp"
#include "explain/grid/sentences.hpp"
#include "explain/native_solutions.hpp"

namespace puzzlesat::explain {
namespace {

constexpr int largest_order = 64;  // A cell's candidates are one Mask.

Explanation ambiguity(std::vector<Solution> solutions) {
  std::size_t differing = 0;
  for (std::size_t cell = 0; cell < solutions[0].size(); ++cell)
    if (solutions[0][cell] != solutions[1][cell]) ++differing;
  return {.verdict = Verdict::ambiguous,
          .summary = fmt::format("There is more than one solution. These two differ in {}.",
                                 counted(differing, "cell")),
          .solutions = std::move(solutions)};
}

std::optional<Explanation> mistakes_in(const Solution& state, const Solution& solution, int n) {
  Explanation result{.verdict = Verdict::mistake, .state = state};
  std::vector<std::string> claims;
  for (int cell = 0; cell < n * n; ++cell) {
    if (state[cell] == 0 || state[cell] == solution[cell]) continue;
    result.wrong_cells.push_back({cell / n, cell % n});
    claims.push_back(fmt::format("{} is not {}", cell_name(cell, n), state[cell]));
  }
  if (claims.empty()) return std::nullopt;
  result.summary = fmt::format("There {} {}: {}.", claims.size() == 1 ? "is" : "are",
                               counted(claims.size(), "mistake"), in_words(claims));
  return result;
}

// A naked single also names the units whose placed values have taken candidates from the cell.
Step make_step(const Deduction& deduction, Grid& grid) {
  std::set<Constraint> uses = constraints_of(deduction, grid);
  const int cell = deduction.subject.cell;
  for (const auto [unit, place] : grid.units->seats(cell))
    if (deduction.rule == Rule::naked_single && grid.open[unit] != first_bits(grid.n))
      uses.insert(grid.constraint_of(unit));
  Step step{.rule = name_of(deduction.rule), .uses = {uses.begin(), uses.end()}};
  if (deduction.places()) step.place = {deduction.subject};
  apply(deduction, grid, [&](Candidate removed) {
    if (!deduction.places()) step.remove.push_back(removed);
  });
  step.text = sentence(deduction, step.remove, grid);
  return step;
}

Explanation steps_to(const Solution& solution, const grid::Model& puzzle, const Question& question,
                     Budget& budget) {
  Explanation result{.state = question.state};
  Grid grid(puzzle);
  for (int cell = 0; cell < puzzle.cell_count(); ++cell)
    if (puzzle.givens[cell] != 0 || question.state[cell] != 0)
      apply({Rule::given, {cell, solution[cell] - 1}}, grid, [](Candidate) {});
  const bool has_entries =
      grid.placed_count > puzzle.cell_count() - std::ranges::count(puzzle.givens, 0);
  Reasoner reasoner(puzzle, budget);
  Rule hardest = Rule::given;
  while (!grid.is_full() && result.steps.size() < question.most_steps)
    for (const Proof::Item& item : reasoner.next_placement(grid, solution).items) {
      hardest = std::max(hardest, item.deduction.rule);
      result.steps.push_back(make_step(item.deduction, grid));
    }
  result.is_cut = !grid.is_full() || result.steps.size() > question.most_steps;
  result.steps.resize(std::min(result.steps.size(), question.most_steps));
  if (!result.is_cut && !result.steps.empty()) result.grade = grade_for(hardest);

  const std::string count = counted(result.steps.size(), "step");
  if (result.steps.empty())
    result.summary = "The grid is full, and right.";
  else
    result.summary =
        fmt::format("{}{} (r2c3 is row 2, column 3).", has_entries ? "All entries are right. " : "",
                    result.is_cut ? "Here is how to go on" : "The solution follows in " + count);
  return result;
}

}  // namespace

Explanation explain_grid(const grid::Grid& puzzle, const Question& question, Budget& budget) {
  if (puzzle.order > largest_order) fail("explain takes orders up to {}", largest_order);
  Question filled = question;
  if (filled.state.empty()) filled.state = puzzle.givens;
  if (std::ssize(filled.state) != puzzle.cell_count())
    fail("the state has {} cells, and a grid of order {} has {}", filled.state.size(), puzzle.order,
         puzzle.cell_count());
  std::vector<Solution> solutions = native_solutions(puzzle, {.count = 2}, budget);
  if (solutions.empty()) return explain_conflict(puzzle, budget);
  if (solutions.size() > 1) return ambiguity(std::move(solutions));
  if (auto mistakes = mistakes_in(filled.state, solutions[0], puzzle.order)) return *mistakes;
  return steps_to(solutions[0], puzzle, filled, budget);
}

}  // namespace puzzlesat::explain
