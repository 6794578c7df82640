#pragma once

#include "puzzles/planks/planks.hpp"
#include "reduce/logic/formula_graph.hpp"
#include "reduce/logic/row_layout.hpp"
#include "reduce/reduction.hpp"

namespace puzzlesat::reduce {

// A constraint graph as a plank puzzle. A net has one plank of length 2, and an edge points at the
// gate that has it. The goal edge's wire ends at the target.
class River {
 public:
  // Throws Error if the puzzle would pass the limit.
  explicit River(ConstraintGraph graph);

  const planks::Planks& puzzle() const { return puzzle_; }
  const RowLayout& layout() const { return layout_; }

  // The plank moves that carry out a solution of the graph.
  Solution moves_for(const std::vector<int>& reversals, Budget& budget) const;

  // For each net, the pin that its plank was last at.
  std::vector<int> last_pins(const Solution& solution) const;

 private:
  class Gates;

  void add_gates(const Gates& gates);
  void add_wires();

  ConstraintGraph graph_;
  RowLayout layout_;
  planks::Planks puzzle_;
};

// QBF to planks.
class FormulaRiver final : public Reduction {
 public:
  explicit FormulaRiver(const sat::QuantifiedFormula& formula);

  const planks::Planks& puzzle() const override { return river_.puzzle(); }
  sat::Model lift(const Solution& solution) const override;
  std::optional<Solution> witness(Effort& effort) const override;

 private:
  FormulaGraph formula_;
  River river_;
};

}  // namespace puzzlesat::reduce
