#include "explain/explainers.hpp"
#include "explain/grid/narration.hpp"
#include "explain/grid/reasoner.hpp"
#include "explain/grid/sentences.hpp"
#include "explain/grid/work.hpp"
#include "explain/native_solutions.hpp"

namespace puzzlesat::explain {
namespace {

Explanation ambiguity(std::vector<Solution> solutions, bool has_work) {
  std::size_t differing = 0;
  for (std::size_t cell = 0; cell < solutions[0].size(); ++cell)
    if (solutions[0][cell] != solutions[1][cell]) ++differing;
  return {.verdict = Verdict::ambiguous,
          .summary = fmt::format("There is more than one solution{}. These two differ in {}.",
                                 has_work ? " that agrees with your entries" : "",
                                 counted(differing, "cell")),
          .solutions = std::move(solutions)};
}

Explanation steps_to(const Solution& solution, const grid::Model& puzzle, const Question& question,
                     Budget& budget) {
  Explanation result{.state = question.state, .marks = question.marks};
  Grid grid = grid_at(puzzle, question.state, question.marks);
  Reasoner reasoner(puzzle, budget);
  Rule hardest = Rule::given;
  while (!grid.is_full() && result.steps.size() < question.most_steps &&
         (!question.is_hint || result.steps.empty())) {
    const Proof proof = question.is_hint ? reasoner.shortest_placement(grid, solution)
                                         : reasoner.next_placement(grid, solution);
    for (const Deduction& deduction : proof.deductions) {
      hardest = std::max(hardest, deduction.rule);
      result.steps.push_back(make_step(reasoner.found_again(deduction, grid), grid));
    }
  }
  result.is_cut = !grid.is_full() || result.steps.size() > question.most_steps;
  result.steps.resize(std::min(result.steps.size(), question.most_steps));
  if (!result.is_cut && !result.steps.empty() && !question.is_hint)
    result.grade = grade_for(hardest);

  const std::string count = counted(result.steps.size(), "step");
  if (result.steps.empty())
    result.summary = "The grid is full, and right.";
  else
    result.summary =
        fmt::format("{}{} (r2c3 is row 2, column 3).",
                    question.state != puzzle.givens ? "All entries are right. " : "",
                    result.is_cut ? "Here is how to go on" : "The solution follows in " + count);
  return result;
}

}  // namespace

Explanation explain_grid(const grid::Grid& puzzle, const Question& question, Budget& budget) {
  if (puzzle.order > largest_explained_order)
    fail("explain takes orders up to {}", largest_explained_order);
  Question work = question;
  if (work.state.empty()) work.state = puzzle.givens;
  if (std::ssize(work.state) != puzzle.cell_count())
    fail("the state has {} cells, and a grid of order {} has {}", work.state.size(), puzzle.order,
         puzzle.cell_count());
  work.marks.resize(work.state.size());
  for (int cell = 0; cell < puzzle.cell_count(); ++cell)
    if (work.state[cell] == 0) work.state[cell] = puzzle.givens[cell];

  std::vector<Solution> solutions = native_solutions(puzzle, puzzle, {.count = 2}, budget);
  if (solutions.empty()) return explain_conflict(puzzle, budget);
  const auto mistakes = solutions.size() == 1
                            ? mistakes_against(solutions[0], puzzle, work)
                            : mistakes_among_many(puzzle, work, solutions, budget);
  if (mistakes) return *mistakes;
  if (solutions.size() == 1) return steps_to(solutions[0], puzzle, work, budget);
  return ambiguity(std::move(solutions), work.state != puzzle.givens);
}

const std::vector<Grade>& grades() {
  static const std::vector<Grade> all = [] {
    std::vector<Grade> list;
    for (const Rule rule : {Rule::hidden_single, Rule::gap, Rule::hidden_set, Rule::xy_wing,
                            Rule::forcing_chain, Rule::refutation, Rule::nested_refutation})
      list.push_back({grade_for(rule).substr(0, grade_for(rule).find(',')),
                      [rule](const grid::Model& puzzle, const Solution& solution, Budget& budget) {
                        return Reasoner(puzzle, budget)
                            .solves(grid_with(puzzle, puzzle.givens), solution, rule);
                      }});
    list.back().is_enough = nullptr;
    return list;
  }();
  return all;
}

std::string_view grade_of(const grid::Model& puzzle, const Solution& solution, Budget& budget) {
  const std::string_view grade = steps_to(solution, puzzle, {.state = puzzle.givens}, budget).grade;
  return grade.substr(0, grade.find(','));
}

}  // namespace puzzlesat::explain
