#include "explain/grid/narration.hpp"

#include "explain/grid/sentences.hpp"

namespace puzzlesat::explain {
namespace {

constexpr std::size_t most_lines_of_text = 20;

// The cells whose candidates are the reason.
std::vector<int> cells_behind(const Deduction& deduction, const Grid& grid) {
  std::vector<int> cells;
  const auto add = [&](int unit, Mask places) {
    for (const int place : Members(places)) cells.push_back(grid.cell_of(unit, place));
  };
  const Rule rule = deduction.rule;
  const auto [cell, value] = deduction.subject;
  for (const Deduction::Link link : deduction.chain) cells.push_back(link.cell);
  if (rule == Rule::gap) cells = {deduction.neighbour()};
  if (rule == Rule::fork || rule == Rule::xy_wing)
    cells = {cell, deduction.pair[0], deduction.pair[1]};
  if (rule == Rule::naked_set) add(deduction.unit, deduction.members);
  if (rule == Rule::hidden_set) add(deduction.unit, deduction.options);
  if (rule == Rule::intersection) add(deduction.unit, grid.places_of(deduction.unit, value));
  for (const int line : Members(rule == Rule::fish ? deduction.members : 0))
    add(deduction.unit + line, grid.places_of(deduction.unit + line, value));
  return cells;
}

// The page has every line. The text has a screenful.
std::string text_of_refutation(const Step& step, int order) {
  std::vector<std::string> lines;
  for (const Step& line : std::span(step.lines).subspan(1))
    lines.push_back("  " + (line.lines.empty() ? line.text : gist_of(line, order)));
  if (lines.size() > most_lines_of_text) {
    const auto left_out = static_cast<std::ptrdiff_t>(lines.size() - most_lines_of_text + 1);
    const auto gap = lines.erase(lines.end() - 5 - left_out, lines.end() - 5);
    lines.insert(
        gap, fmt::format("  ... {} more steps, which the page (-o FILE.html) plays ...", left_out));
  }
  const auto [cell, value] = step.remove.at(0);
  return fmt::format("{}\n{}\nSo {} is not {}.", step.lines[0].text, join(lines, "\n"),
                     cell_name(cell, order), value + 1);
}

}  // namespace

std::string gist_of(const Step& refutation, int order) {
  const auto [cell, value] = refutation.remove.at(0);
  return fmt::format("{0} is not {1}: supposing that it is leads to a contradiction in {2}.",
                     cell_name(cell, order), value + 1,
                     counted(refutation.lines.size() - 1, "step"));
}

Step make_step(const Deduction& deduction, Grid& grid) {
  std::set<Constraint> uses = constraints_of(deduction, grid);
  if (deduction.rule == Rule::naked_single)
    for (const auto& [unit, values] : units_against(deduction.subject, grid))
      uses.insert(grid.constraint_of(unit));
  Step step{.rule = name_of(deduction.rule),
            .uses = {uses.begin(), uses.end()},
            .because = cells_behind(deduction, grid)};
  if (deduction.rule == Rule::no_value) step.failing = {deduction.subject.cell};
  if (deduction.rule == Rule::no_place)
    step.failing.assign(grid.units->cells(deduction.unit).begin(),
                        grid.units->cells(deduction.unit).end());
  if (deduction.places()) step.place = {deduction.subject};
  for_each_conclusion(deduction, grid, [&](Candidate own) {
    if (!deduction.places() && grid.allows(own)) step.remove.push_back(own);
  });

  if (deduction.proof) {
    step.remove = {deduction.subject};
    Grid supposed = grid;
    for (const Deduction& inner : deduction.proof->deductions)
      step.lines.push_back(make_step(inner, supposed));
  }
  step.text =
      deduction.proof ? text_of_refutation(step, grid.n) : sentence(deduction, step.remove, grid);
  if (deduction.places()) apply(deduction, grid, [](Candidate) {});
  for (const Candidate own : step.remove) grid.remove(own);
  return step;
}

}  // namespace puzzlesat::explain
