#pragma once

#include <map>

#include "base/bits.hpp"
#include "puzzles/planks/layout.hpp"
#include "reduce/planks/gates.hpp"

namespace puzzlesat::reduce {

// Finds the moves that bring a port's plank out of a gate, and remembers them.
class GateMoves {
 public:
  struct State {
    Mask filled = 0;  // A bit for each slot of the gate,
    Mask away = 0;    // and for each port whose plank is elsewhere.

    auto operator<=>(const State&) const = default;
  };

  explicit GateMoves(const PlankGate& gate);

  State start() const { return start_; }
  std::vector<planks::Plank> planks_of(State state) const;

  // The player begins and ends at the corner, with the two long planks as they are at the start.
  // Afterwards the port's plank is out, and counts as away.
  const std::vector<planks::Move>& take_out(State& state, int port);
  State with_plank_back(State state, int port) const {
    return {state.filled | port_slots_[port], state.away & ~bit(port)};
  }

 private:
  struct Way {
    std::vector<planks::Move> moves;
    State end;
  };

  Mask slot_of(const planks::Plank& plank) const;
  Mask reach(Mask filled, int stump) const;
  bool can_lay(int slot, Mask filled, Mask stumps) const;
  template <class IsWanted>
  std::optional<Way> search(State from, int port, IsWanted is_wanted) const;
  bool keeps_its_promises(State state) const;

  Budget budget_;
  planks::Layout layout_;
  State start_;
  Mask road_planks_ = 0;
  std::array<Mask, 3> port_slots_{};
  std::vector<Mask> may_be_away_;
  std::map<std::pair<State, int>, Way> known_;
};

}  // namespace puzzlesat::reduce
