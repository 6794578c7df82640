#include "base/error.hpp"
#include "explain/explainers.hpp"
#include "explain/grid/narration.hpp"
#include "explain/grid/reasoner.hpp"
#include "explain/grid/sentences.hpp"
#include "native/grid/engines.hpp"
#include "puzzles/grid/grid.hpp"

namespace puzzlesat::explain {
namespace {

// Some of a puzzle's clues need not make a puzzle of its kind, so its own checker cannot judge
// them.
bool keeps_all(const grid::Model& clues, const Solution& solution) {
  if (broken_square(clues, solution) || broken_sign(clues, solution)) return false;
  grid::Model filled(clues.order);
  filled.givens = solution;
  if (clues.has_boxes() && clashes_in(filled, clues.box) > 0) return false;
  return std::ranges::all_of(clues.gaps, [&](grid::Gap gap) {
    return gap.has_bar == (std::abs(solution[gap.first] - solution[gap.second]) == 1);
  });
}

bool has_solution(const grid::Model& clues, Budget& budget) {
  budget.check();
  Job job({}, budget.remaining());
  native::solve_tuned(clues, job);
  if (job.count > 0 && !keeps_all(clues, job.first))
    throw WrongAnswer("the engine's solution is wrong");
  return job.count > 0;
}

// Nothing if the argument would be far too long to read.
std::optional<Proof> refute(const grid::Model& puzzle, Budget& budget) {
  constexpr std::int64_t most_work = 3'000'000;
  const std::int64_t last_work = budget.spent() + most_work;
  Derivation derivation{Grid(puzzle)};
  for (int cell = 0; cell < puzzle.cell_count(); ++cell)
    if (puzzle.givens[cell] != 0) derivation.add({Rule::given, {cell, puzzle.givens[cell] - 1}});
  const bool is_refuted = Reasoner(puzzle, budget).find_contradiction(derivation, last_work);
  return is_refuted ? std::optional(derivation.proof()) : std::nullopt;
}

grid::Model clues_of(const Proof& proof, const grid::Model& puzzle) {
  grid::Model clues(puzzle.order);
  clues.box = puzzle.box;
  for (const Deduction& deduction : proof.deductions)
    if (deduction.rule == Rule::given)
      clues.givens[deduction.subject.cell] = deduction.subject.value + 1;
  for (const Constraint constraint : proof.uses) add_relation(clues, constraint);
  return clues;
}

// Leaves out each clue in turn, and puts it back if a solution appears. One pass is enough: a clue
// that a larger set needed is needed by a smaller one too.
void minimise(grid::Model& clues, Budget& budget) {
  for (int& given : clues.givens) {
    const int value = std::exchange(given, 0);
    if (value != 0 && has_solution(clues, budget)) given = value;
  }
  const auto minimise_among = [&](auto relations) {
    for (auto index = std::ssize(clues.*relations) - 1; index >= 0; --index) {
      grid::Model fewer = clues;
      (fewer.*relations).erase((fewer.*relations).begin() + index);
      if (!has_solution(fewer, budget)) clues = std::move(fewer);
    }
  };
  minimise_among(&grid::Model::signs);
  minimise_among(&grid::Model::gaps);
}

}  // namespace

Explanation explain_conflict(const grid::Model& puzzle, Budget& budget) {
  const int n = puzzle.order;
  // The clues of a short argument are a good start, and save most of the searches.
  const auto first_proof = refute(puzzle, budget);
  grid::Model clues = first_proof ? clues_of(*first_proof, puzzle) : puzzle;
  if (has_solution(clues, budget)) throw WrongAnswer("the explainer has refuted solvable clues");
  minimise(clues, budget);

  Explanation result{.verdict = Verdict::conflict};
  std::vector<std::string> names;
  for (int cell = 0; cell < n * n; ++cell) {
    if (clues.givens[cell] == 0) continue;
    result.clashing_givens.push_back({cell / n, cell % n});
    names.push_back(fmt::format("{} = {}", cell_name(cell, n), clues.givens[cell]));
  }
  for (const auto [smaller, greater] : clues.signs) {
    result.clashing_relations.push_back({Constraint::Kind::less, smaller, greater});
    names.push_back(cell_name(smaller, n) + " < " + cell_name(greater, n));
  }
  for (const grid::Gap gap : clues.gaps) {
    result.clashing_relations.push_back(constraint_of(gap));
    names.push_back(fmt::format("{} between {} and {}", gap.has_bar ? "the bar" : "no bar",
                                cell_name(gap.first, n), cell_name(gap.second, n)));
  }
  result.summary = "There is no solution. These clues clash, and none of them can be left out: " +
                   in_words(names) + '.';
  const auto proof = refute(clues, budget);
  if (!proof) {
    result.summary += " A complete search shows that; no short argument was found.";
    return result;
  }
  Grid grid = grid_with(clues, clues.givens);
  for (const Deduction& deduction : proof->deductions)
    if (deduction.rule != Rule::given) result.steps.push_back(make_step(deduction, grid));
  return result;
}

}  // namespace puzzlesat::explain
