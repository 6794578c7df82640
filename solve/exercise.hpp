#pragma once

#include "base/budget.hpp"
#include "draw/worksheet.hpp"

namespace puzzlesat::solve {

// A puzzle of a worksheet. Its key is a shortest solution if a few seconds find one, and otherwise
// `solution`, which is nothing for an unsolvable puzzle. A remark says whether there are others.
draw::Exercise exercise_of(const Instance& instance, std::optional<Solution> solution,
                           Limits limits);

}  // namespace puzzlesat::solve
