#pragma once

namespace puzzlesat::native {

struct PlannerTuning {
  // These are the prices of a route's steps.
  int tip_price = 2;        // For a fall that is still open.
  int clearing_price = 10;  // For each crate in the way of such a fall.
  int side_price = 14;      // For entering such a fall from the side.
  int order_price = 1;      // For a fall that happens, but may need an order.

  int fewest_permits = 6;  // A widening grants this many, and a share of the number so far.
  int permit_growth_percent = 30;
  int first_loop_limit = 14;
  int loop_growth_percent = 50;
};

}  // namespace puzzlesat::native
