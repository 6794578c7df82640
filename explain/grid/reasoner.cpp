#include "explain/grid/reasoner.hpp"

#include <algorithm>
#include <set>

#include "base/error.hpp"

namespace puzzlesat::explain {
namespace {

constexpr Rule hardest_pattern = Rule::xy_wing;

// The candidates of open cells, those of the cells with the fewest first.
std::vector<Candidate> open_candidates(const Grid& grid) {
  std::vector<Candidate> candidates;
  for (int cell = 0; cell < grid.n * grid.n; ++cell)
    if (!grid.is_placed(cell))
      for (const int value : Members(grid.domains[cell])) candidates.push_back({cell, value});
  std::ranges::stable_sort(candidates, {},
                           [&](Candidate own) { return std::popcount(grid.domains[own.cell]); });
  return candidates;
}

Deduction refutation_from(const Derivation& trial, Candidate assumed) {
  auto proof = std::make_shared<Proof>(trial.proof());
  Rule hardest = Rule::given;
  for (const Deduction& own : proof->deductions) hardest = std::max(hardest, own.rule);
  const Rule rule = hardest <= Rule::gap         ? Rule::forcing_chain
                    : hardest <= hardest_pattern ? Rule::refutation
                                                 : Rule::nested_refutation;
  return {.rule = rule, .subject = assumed, .proof = std::move(proof)};
}

}  // namespace

void Reasoner::follow(Derivation& derivation, Depth depth) {
  while (!derivation.has_contradiction() && derivation.size() < depth.most_deductions) {
    budget_.spend(derivation.grid().n);
    auto next = rules_.simplest(derivation.grid(), depth.hardest);
    if (!next) return;
    derivation.add(std::move(*next));
  }
}

std::optional<Deduction> Reasoner::refute_directly(const Grid& grid, Candidate candidate,
                                                   Depth depth) {
  Derivation trial(grid);
  trial.add({Rule::assumption, candidate});
  follow(trial, depth);
  if (!trial.has_contradiction()) return std::nullopt;
  return refutation_from(trial, candidate);
}

// All that are found at the least depth at which there are any, with the shortest last.
std::vector<Deduction> Reasoner::short_refutations(const Grid& grid,
                                                   const std::vector<Candidate>& candidates) {
  std::vector<Deduction> found;
  for (const Depth depth :
       {Depth{12, Rule::gap}, Depth{all_steps, Rule::gap}, Depth{all_steps, hardest_pattern}}) {
    for (const Candidate candidate : candidates)
      if (auto refutation = refute_directly(grid, candidate, depth))
        found.push_back(std::move(*refutation));
    if (!found.empty()) break;
  }
  std::ranges::stable_sort(found, std::greater(),
                           [](const Deduction& own) { return own.proof->size; });
  return found;
}

// Where the rules get stuck, it refutes a candidate of a cell that has few, and goes on. That is a
// complete search, so it ends in a contradiction unless the work runs out.
bool Reasoner::find_contradiction(Derivation& derivation, std::int64_t last_work) {
  constexpr std::size_t most_probed = 24;
  while (true) {
    follow(derivation, {all_steps, hardest_pattern});
    if (derivation.has_contradiction()) return true;
    if (budget_.spent() > last_work) return false;
    std::vector<Candidate> candidates = open_candidates(derivation.grid());
    if (candidates.empty())
      throw WrongAnswer("the explainer has filled a grid that has no solution");
    candidates.resize(std::min(candidates.size(), most_probed));
    std::optional<Deduction> best;
    for (const Candidate candidate : candidates) {
      auto own = refute_directly(derivation.grid(), candidate, {all_steps, Rule::gap});
      if (own && (!best || own->proof->size < best->proof->size)) best = std::move(own);
    }
    if (!best) best = refute_by_cases(derivation.grid(), candidates[0], last_work);
    if (!best) return false;
    derivation.add(std::move(*best));
  }
}

std::optional<Deduction> Reasoner::refute_by_cases(const Grid& grid, Candidate candidate,
                                                   std::int64_t last_work) {
  Derivation trial(grid);
  trial.add({Rule::assumption, candidate});
  const bool is_refuted = find_contradiction(trial, last_work);
  if (!is_refuted) return std::nullopt;
  return refutation_from(trial, candidate);
}

// Gives each of a few candidates the same work, and more until one is refuted.
Deduction Reasoner::shortest_by_cases(const Grid& grid, const std::vector<Candidate>& candidates) {
  constexpr std::size_t most_tried = 12;
  std::optional<Deduction> best;
  for (std::int64_t work = 20'000; !best; work *= 4)
    for (std::size_t index = 0; index < std::min(most_tried, candidates.size()); ++index) {
      auto own = refute_by_cases(grid, candidates[index], budget_.spent() + work);
      if (own && (!best || own->proof->size < best->proof->size)) best = std::move(own);
    }
  return *best;
}

Proof Reasoner::next_placement(const Grid& grid, const Solution& solution) {
  Derivation derivation(grid);
  std::vector<Deduction> refutations;  // They stay true as more candidates go.
  while (derivation.size() == 0 || !derivation.last().places()) {
    const Grid& now = derivation.grid();
    budget_.spend(now.n);
    if (auto next = rules_.simplest(now, hardest_pattern)) {
      if (next->is_contradiction()) throw WrongAnswer("the explainer has lost the solution");
      derivation.add(std::move(*next));
      continue;
    }
    std::erase_if(refutations, [&](const Deduction& own) { return !now.allows(own.subject); });
    if (refutations.empty()) {
      std::vector<Candidate> wrong = open_candidates(now);
      std::erase_if(wrong, [&](Candidate own) { return solution[own.cell] == own.value + 1; });
      refutations = short_refutations(now, wrong);
      if (refutations.empty()) refutations.push_back(shortest_by_cases(now, wrong));
    }
    derivation.add(std::move(refutations.back()));
    refutations.pop_back();
  }
  return derivation.proof(/*keeps_whole_chains=*/true);
}

// The rules that refuted a candidate still do so when its premises are gone, whatever else is. A
// nested refutation is never kept for later, so no candidate has gone since it was found.
Deduction Reasoner::found_again(const Deduction& deduction, const Grid& grid) {
  if (!deduction.proof || deduction.rule == Rule::nested_refutation) return deduction;
  for (const Rule hardest : {Rule::gap, hardest_pattern})
    if (auto refutation = refute_directly(grid, deduction.subject, {all_steps, hardest}))
      return std::move(*refutation);
  throw WrongAnswer("the explainer has lost a refutation");
}

// Breadth first, up to the length of the plain way.
Proof Reasoner::shortest_placement(const Grid& grid, const Solution& solution) {
  const std::size_t most_positions = 400'000 / grid.domains.size();
  std::optional<Proof> best = next_placement(grid, solution);
  const bool supposes = std::ranges::any_of(
      best->deductions, [](const Deduction& own) { return own.proof != nullptr; });
  const std::size_t known = supposes ? 0 : best->deductions.size();
  std::set<std::vector<Mask>> seen;
  std::vector<Derivation> layer{Derivation(grid)};
  for (std::size_t steps = 2; steps < known; ++steps) {
    std::vector<Derivation> next;
    for (const Derivation& before : layer) {
      const bool is_over =
          rules_.for_each(before.grid(), hardest_pattern, [&](Deduction deduction) {
            budget_.spend(grid.n * grid.n);
            Derivation after = before;
            after.add(std::move(deduction));
            if (const auto single = single_or_contradiction(after.grid())) {
              after.add(*single);
              best = after.proof(/*keeps_whole_chains=*/true);
              return true;
            }
            const bool is_new = seen.insert(after.grid().domains).second;
            if (is_new) next.push_back(std::move(after));
            return seen.size() >= most_positions;
          });
      if (is_over) return *best;
    }
    layer = std::move(next);
  }
  return *best;
}

bool Reasoner::solves(Grid grid, const Solution& solution, Rule hardest) {
  Derivation derivation(std::move(grid));
  const Depth supposing{all_steps, hardest == Rule::forcing_chain ? Rule::gap : hardest_pattern};
  while (true) {
    follow(derivation, {all_steps, hardest});
    if (hardest < Rule::forcing_chain) break;
    std::optional<Deduction> refutation;
    for (const Candidate candidate : open_candidates(derivation.grid()))
      if (!refutation && solution[candidate.cell] != candidate.value + 1)
        refutation = refute_directly(derivation.grid(), candidate, supposing);
    if (!refutation) break;
    derivation.add(std::move(*refutation));
  }
  return derivation.grid().is_full();
}

}  // namespace puzzlesat::explain
