#pragma once

namespace puzzlesat::native {

struct PlannerTuning {
  // What a route pays for a fall that is still open,
  int tip_price = 2;
  int clearing_price = 10;  // and more for each crate in its way,
  int side_price = 14;      // and more to enter it from the side.
  int order_price = 1;      // For a fall that happens, but may need an order.

  bool is_restricted = true;
  int fewest_permits = 6;  // A widening grants this many, and a share of the number so far.
  int permit_growth_percent = 30;
  int first_loop_limit = 14;
  int loop_growth_percent = 50;
};

}  // namespace puzzlesat::native
