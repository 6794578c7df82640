#pragma once

#include "base/budget.hpp"
#include "reduce/planks/wiring.hpp"

namespace puzzlesat::reduce {

// The player of a river of gates, who carries planks from port to port and writes down each move.
class Courier {
 public:
  explicit Courier(Budget& budget) : budget_(budget) {}

  // Goes to the gate at that place, and makes these moves there.
  void work_in_gate(int place, const std::vector<planks::Move>& moves);

  // Takes the plank that is out at the wire's first stump to its last gap. To get away from there,
  // the player has first left one of the two long planks at that end.
  void deliver(const Trail& wire);

  // The same without a way back.
  void leave_by(const Trail& wire);

  const Solution& solution() const { return solution_; }

 private:
  void move(planks::Plank& plank, const planks::Plank& to);
  void travel_to(Point stump);
  void ride(planks::Plank& plank, const Trail& trail);

  Budget& budget_;
  Point here_ = gate_corner;
  // The two long planks share a stump, and the one in front touches `here_`.
  planks::Plank front_{gate_corner, {0, gate_corner.column + road_step}};
  planks::Plank behind_{front_.second, {0, gate_corner.column + 2 * road_step}};
  Solution solution_;
};

}  // namespace puzzlesat::reduce
