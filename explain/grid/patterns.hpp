#pragma once

#include "explain/grid/rules.hpp"

// The patterns that need no sign or bar. Each works as Rules::for_each() does.
namespace puzzlesat::explain {

bool intersections(const Grid& grid, const Rules::Visit& visit);
bool hall_sets(const Grid& grid, int size, const Rules::Visit& visit);
bool fishes(const Grid& grid, int size, const Rules::Visit& visit);
bool xy_wings(const Grid& grid, const Rules::Visit& visit);

}  // namespace puzzlesat::explain
