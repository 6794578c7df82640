#pragma once

#include "draw/scene.hpp"
#include "reduce/logic/constraint_graph.hpp"

namespace puzzlesat::talk {

// The vertices in a row, and the edges below them. Each of `reversals` is a step.
draw::Scene paint_graph(const reduce::ConstraintGraph& graph, const std::vector<int>& reversals);

}  // namespace puzzlesat::talk
