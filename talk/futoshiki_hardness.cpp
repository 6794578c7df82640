// Futoshiki is NP-hard.
#include "draw/grid_shapes.hpp"
#include "draw/timeline.hpp"
#include "reduce/futoshiki.hpp"
#include "talk/experiments.hpp"
#include "talk/formulas.hpp"

namespace puzzlesat::talk {
namespace {

using futoshiki::Futoshiki;

// All the ways to fill the blanks of one gadget, a step each, when the other gadgets are filled as
// in `solution` and the signs are left out.
template <class IsInGadget, class Meaning>
draw::Scene fillings(const Solution& solution, int order, IsInGadget is_in_gadget,
                     Meaning meaning) {
  const auto puzzle = std::make_shared<Futoshiki>(order);
  for (int cell = 0; cell < order * order; ++cell)
    puzzle->givens[cell] = is_in_gadget(cell) ? 0 : solution[cell];
  const std::vector<Solution> all =
      solve({puzzle}, "fc", {.count = all_solutions, .list = true}).listed;
  const draw::GridShapes shapes(*puzzle);
  draw::Scene scene = shapes.scene();
  Budget unlimited;
  draw::Timeline timeline(scene, unlimited);
  timeline.add({}, "The gadget");
  for (const Solution& filling : all) {
    std::vector<std::string> values;
    for (int cell = 0; cell < order * order; ++cell)
      if (is_in_gadget(cell))
        values.push_back(shapes.value(cell, filling[cell]) +
                         shapes.tint(cell, cell, draw::highlight));
    timeline.add(values, meaning(filling));
  }
  return scene;
}

void add_slide_formula(Findings& findings) {
  constexpr double most_seconds = 15;
  const sat::Formula formula = slide_formula(findings);
  findings.add("formula", formula_text(formula));
  std::shared_ptr<reduce::LatinGadgets> gadgets;
  try {
    gadgets = std::make_shared<reduce::LatinGadgets>(formula);
  } catch (const Error&) {
    findings.add_still("puzzle", too_large_to_show());
    findings.add("order", fmt::format("over {}", grid::max_order));
    return findings.add("assignment", "nothing, as the puzzle was not made");
  }
  const Instance instance = instance_of(gadgets);
  const Outcome outcome = solve(instance, "native", {}, most_seconds);
  const bool is_solved = outcome.status == Status::solved;
  findings.add_player("puzzle", scene_of(instance, is_solved ? &outcome.solution : nullptr));
  findings.add("order", std::to_string(gadgets->puzzle().order));
  findings.add("assignment", is_solved ? lifted_text(formula, *gadgets, outcome.solution)
                             : outcome.status == Status::unsolvable
                                 ? "nothing, as there is no solution"
                                 : "nothing yet, as the search ran out of time");
}

}  // namespace

void reduce_to_futoshiki(Findings& findings) {
  const sat::Formula formula = exclusive_or();
  const auto gadgets = std::make_shared<reduce::LatinGadgets>(formula);
  const Futoshiki& puzzle = gadgets->puzzle();
  const Instance instance = instance_of(gadgets);
  const Solution solution = solve(instance, "native").solution;
  const int order = puzzle.order;

  // The first clause is in the top left corner, and its first literal in the cell after it.
  constexpr int width = 2;
  const int literal = solution[width];
  const int other = solution[std::find(puzzle.givens.begin() + width + 1, puzzle.givens.end(), 0) -
                             puzzle.givens.begin()];
  const auto is_in_ring = [&](int cell) {
    return puzzle.givens[cell] == 0 && (solution[cell] == literal || solution[cell] == other);
  };
  const auto is_in_clause = [&](int cell) { return cell / order < width && cell % order < width; };
  const auto value_of_x1 = [&](const Solution& filling) {
    const bool is_true = gadgets->lift(filling).is_true(sat::Lit(1));
    return fmt::format("x1 is {}: row 1, column {} is {}", is_true, width + 1,
                       filling[width] == std::max(literal, other) ? "high" : "low");
  };
  const auto named_literal = [&](const Solution& filling) {
    return fmt::format("TOP is last in row {0}, which names x{0}", filling[1] > filling[0] ? 1 : 2);
  };
  findings.add_story("variable", fillings(solution, order, is_in_ring, value_of_x1));
  findings.add_story("clause", fillings(solution, order, is_in_clause, named_literal));
  findings.add("low", std::to_string(std::min(literal, other)));
  findings.add("high", std::to_string(std::max(literal, other)));
  findings.add("top", std::to_string(std::max(solution[0], solution[1])));

  save_formula(findings, "xor", formula);
  add_slide_formula(findings);
}

}  // namespace puzzlesat::talk
