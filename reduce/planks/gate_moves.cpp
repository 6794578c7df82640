#include "reduce/planks/gate_moves.hpp"

#include <set>

namespace puzzlesat::reduce {

using planks::Plank;

GateMoves::GateMoves(const PlankGate& gate) : layout_(gate.puzzle, budget_) {
  for (const Plank& plank : gate.puzzle.planks) {
    start_.filled |= slot_of(plank);
    if (plank.length() == road_step) road_planks_ |= slot_of(plank);
  }
  for (int port = 0; port < 3; ++port) port_slots_[port] = slot_of(gate.ports[port].ordered());
  for (const std::string& ports : gate.ports_out) {
    Mask& away = may_be_away_.emplace_back();
    for (const char port : ports) away |= bit(port - 'A');
  }
}

Mask GateMoves::slot_of(const Plank& plank) const {
  int slot = 0;
  while (layout_.slots.at(slot).plank != plank) ++slot;
  return bit(slot);
}

std::vector<Plank> GateMoves::planks_of(State state) const {
  const Members slots(state.filled & ~road_planks_);
  return transformed(slots, [&](int slot) { return layout_.slots[slot].plank; });
}

// The stumps that the player can walk to.
Mask GateMoves::reach(Mask filled, int stump) const {
  Mask stumps = bit(stump);
  for (Mask before = 0; stumps != before;) {
    before = stumps;
    for (const int slot : Members(filled)) {
      const Mask ends = bit(layout_.slots[slot].first) | bit(layout_.slots[slot].second);
      if ((ends & stumps) != 0) stumps |= ends;
    }
  }
  return stumps;
}

bool GateMoves::can_lay(int slot, Mask filled, Mask stumps) const {
  const auto& [plank, first, second, length, crossings] = layout_.slots[slot];
  const auto is_filled = [&](int other) { return has(filled, other); };
  return (has(stumps, first) || has(stumps, second)) && std::ranges::none_of(crossings, is_filled);
}

// Breadth-first search, until the port's plank is out and the player is back at the corner.
template <class IsWanted>
std::optional<GateMoves::Way> GateMoves::search(State from, int port, IsWanted is_wanted) const {
  struct Node {
    Mask filled;
    Mask stumps;
    std::size_t parent;
    planks::Move move;
  };
  std::vector<Node> nodes{{from.filled, reach(from.filled, layout_.start), 0, {}}};
  std::set<std::pair<Mask, Mask>> seen;
  for (std::size_t next = 0; next < nodes.size(); ++next) {
    const Node node = nodes[next];
    const bool is_done =
        ((road_planks_ | port_slots_[port]) & ~node.filled) == 0 && has(node.stumps, layout_.start);
    Way way{{}, {node.filled & ~port_slots_[port], from.away | bit(port)}};
    if (is_done && is_wanted(way.end)) {
      for (std::size_t at = next; at != 0; at = nodes[at].parent)
        way.moves.insert(way.moves.begin(), nodes[at].move);
      return way;
    }
    for (const int lifted : Members(node.filled)) {
      const auto& old_place = layout_.slots[lifted];
      const Mask rest = node.filled & ~bit(lifted);
      for (int slot = 0; slot < layout_.slot_count() && has(node.stumps, old_place.first); ++slot) {
        const auto& new_place = layout_.slots[slot];
        if (has(node.filled, slot) || new_place.length != old_place.length ||
            !can_lay(slot, rest, node.stumps))
          continue;
        const Mask filled = rest | bit(slot);
        const Mask stumps = reach(filled, new_place.first);
        const bool is_new = seen.emplace(filled, stumps).second;
        if (is_new) nodes.push_back({filled, stumps, next, {old_place.plank, new_place.plank}});
      }
    }
  }
  return std::nullopt;
}

// A careless player can leave a gate so that a plank which is free to go is stuck behind one that
// is away. This looks ahead for that, now and after any one plank has come back.
bool GateMoves::keeps_its_promises(State state) const {
  std::vector<State> soon{state};
  for (const int port : Members(state.away)) soon.push_back(with_plank_back(state, port));
  for (const State then : soon)
    for (int port = 0; port < 3; ++port) {
      const bool is_free =
          !has(then.away, port) && std::ranges::count(may_be_away_, then.away | bit(port)) > 0;
      if (is_free && !search(then, port, [](State) { return true; })) return false;
    }
  return true;
}

const std::vector<planks::Move>& GateMoves::take_out(State& state, int port) {
  const std::pair question(state, port);
  if (!known_.contains(question))
    known_[question] =
        search(state, port, [&](State end) { return keeps_its_promises(end); }).value();
  state = known_[question].end;
  return known_[question].moves;
}

}  // namespace puzzlesat::reduce
