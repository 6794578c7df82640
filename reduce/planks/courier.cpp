#include "reduce/planks/courier.hpp"

#include "reduce/logic/play.hpp"

namespace puzzlesat::reduce {

using planks::Plank;

void Courier::move(Plank& plank, const Plank& to) {
  if (solution_.size() == 8 * most_witness_moves) refuse_long_witness();
  budget_.spend(1);
  for (const Point end : {plank.first, plank.second, to.first, to.second})
    solution_.insert(solution_.end(), {end.row, end.column});
  plank = to;
}

// The two long planks leapfrog.
void Courier::travel_to(Point stump) {
  const Trail road = road_between(here_, stump);
  for (std::size_t step = 1; step < road.size(); ++step) {
    const Plank gap = Plank{road[step - 1], road[step]}.ordered();
    if (gap == front_) continue;
    if (gap != behind_) move(behind_, gap);
    std::swap(front_, behind_);
  }
  here_ = stump;
}

// One plank goes alone. The player walks over the planks that lie on the trail already.
void Courier::ride(Plank& plank, const Trail& trail) {
  for (std::size_t step = 1; step < trail.size(); ++step) {
    const Plank gap = Plank{trail[step - 1], trail[step]}.ordered();
    const bool is_bridged =
        gap.length() != plank.length() || gap == plank || gap == front_ || gap == behind_;
    if (!is_bridged) move(plank, gap);
  }
}

void Courier::work_in_gate(int place, const std::vector<planks::Move>& moves) {
  if (moves.empty()) return;
  const Point corner = in_gate(place, gate_corner);
  travel_to({corner.row, corner.column + 2 * road_step});
  travel_to(corner);
  for (const auto& [from, to] : moves) {
    Plank plank = in_gate(place, from);
    move(plank, in_gate(place, to));
  }
}

void Courier::leave_by(const Trail& wire) {
  travel_to(wire.front());
  Plank plank = Plank{wire[0], wire[1]}.ordered();
  ride(plank, wire);
}

void Courier::deliver(const Trail& wire) {
  travel_to(wire.back());
  const Trail road = road_between(wire.back(), wire.front());
  ride(behind_, road);
  Plank plank = Plank{wire[0], wire[1]}.ordered();
  ride(plank, wire);
  ride(front_, road);
  std::swap(front_, behind_);
  here_ = wire.front();
}

}  // namespace puzzlesat::reduce
