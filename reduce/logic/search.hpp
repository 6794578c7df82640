#pragma once

#include <optional>

#include "base/budget.hpp"
#include "reduce/logic/constraint_graph.hpp"

// Exact searches of a constraint graph. They know the rules, and nothing of how it was built.
namespace puzzlesat::reduce {

// The edges of a shortest play that reverses the goal, by breadth-first search; nothing if none
// does.
std::optional<std::vector<int>> fewest_reversals(const ConstraintGraph& graph, Budget& budget);

// Whether the goal can be reversed. This reaches much larger graphs, if few edges pass each point
// of the list of vertices.
bool is_solvable(const ConstraintGraph& graph, Budget& budget);

}  // namespace puzzlesat::reduce
