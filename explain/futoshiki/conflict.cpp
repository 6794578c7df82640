#include "explain/futoshiki/conflict.hpp"

#include "explain/futoshiki/reasoner.hpp"
#include "explain/futoshiki/sentences.hpp"
#include "explain/native_solutions.hpp"

namespace puzzlesat::explain {
namespace {

using futoshiki::Futoshiki;

// Nothing if the argument would be far too long to read.
std::optional<Proof> refute(const Futoshiki& puzzle, Budget& budget) {
  constexpr std::int64_t most_work = 3'000'000;
  Derivation derivation{Grid(puzzle)};
  for (int cell = 0; cell < puzzle.cell_count(); ++cell)
    if (puzzle.givens[cell] != 0) derivation.add({Rule::given, {cell, puzzle.givens[cell] - 1}});
  const bool is_refuted = Reasoner(puzzle, budget).find_contradiction(derivation, most_work);
  return is_refuted ? std::optional(derivation.proof()) : std::nullopt;
}

Futoshiki clues_of(const Proof& proof, int order) {
  Futoshiki clues(order);
  for (const auto& [deduction, removes] : proof.items)
    if (deduction.rule == Rule::given)
      clues.givens[deduction.subject.cell] = deduction.subject.value + 1;
  for (const auto [kind, smaller, greater] : proof.uses)
    if (kind == Constraint::Kind::less) clues.signs.push_back({smaller, greater});
  return clues;
}

// Leaves out each clue in turn, and puts it back if a solution appears. One pass is enough: a clue
// that a larger set needed is needed by a smaller one too.
void minimise(Futoshiki& clues, Budget& budget) {
  for (int& given : clues.givens) {
    const int value = std::exchange(given, 0);
    if (value != 0 && is_solvable(clues, budget)) given = value;
  }
  for (auto index = std::ssize(clues.signs) - 1; index >= 0; --index) {
    Futoshiki fewer = clues;
    fewer.signs.erase(fewer.signs.begin() + index);
    if (!is_solvable(fewer, budget)) clues = std::move(fewer);
  }
}

}  // namespace

Explanation explain_conflict(const Futoshiki& puzzle, Budget& budget) {
  const int n = puzzle.order;
  // The clues of a short argument are a good start, and save most of the searches.
  const auto first_proof = refute(puzzle, budget);
  Futoshiki clues = first_proof ? clues_of(*first_proof, n) : puzzle;
  if (is_solvable(clues, budget)) throw WrongAnswer("the explainer has refuted solvable clues");
  minimise(clues, budget);

  Explanation result{.verdict = Verdict::conflict};
  std::vector<std::string> names;
  for (int cell = 0; cell < n * n; ++cell) {
    if (clues.givens[cell] == 0) continue;
    result.clashing_givens.push_back({cell / n, cell % n});
    names.push_back(fmt::format("{} = {}", cell_name(cell, n), clues.givens[cell]));
  }
  for (const auto [smaller, greater] : clues.signs) {
    result.clashing_signs.push_back({Constraint::Kind::less, smaller, greater});
    names.push_back(cell_name(smaller, n) + " < " + cell_name(greater, n));
  }
  result.summary = "There is no solution. These clues clash, and none of them can be left out: " +
                   in_words(names) + '.';
  const auto proof = refute(clues, budget);
  if (!proof) {
    result.summary += " A complete search shows that; no short argument was found.";
    return result;
  }
  const Grid grid(clues);
  for (const auto& [deduction, removes] : proof->items) {
    if (deduction.rule == Rule::given) continue;
    const std::set<Constraint> uses = constraints_of(deduction, grid);
    Step step{.text = sentence(deduction, removes, grid),
              .rule = name_of(deduction.rule),
              .uses = {uses.begin(), uses.end()}};
    if (deduction.places())
      step.place = {deduction.subject};
    else
      step.remove = removes;
    result.steps.push_back(std::move(step));
  }
  return result;
}

}  // namespace puzzlesat::explain
