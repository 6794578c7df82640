#include "base/bits.hpp"
#include "reduce/logic/counter.hpp"
#include "reduce/logic/search.hpp"
#include "reduce/planks/gate_moves.hpp"
#include "reduce/planks/river.hpp"
#include "reduce/planks/wiring.hpp"
#include "talk/formulas.hpp"
#include "talk/gate_behaviour.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

using planks::Plank;
using testing::UnorderedElementsAre;

TEST(PlankGates, AllowExactlyTheirPortSets) {
  const auto with_and = talk::behaviour_of(reduce::and_gate());
  EXPECT_THAT(with_and.ports_out, UnorderedElementsAre("", "A", "B", "AB", "C"));
  EXPECT_EQ(with_and.states, 1'911);
  const auto with_or = talk::behaviour_of(reduce::or_gate());
  EXPECT_THAT(with_or.ports_out, UnorderedElementsAre("", "A", "B", "C", "AB", "AC", "BC"));
  EXPECT_EQ(with_or.states, 15'888);
}

// A gate under the worst neighbours. From the border or a port the player may jump to any other
// such stump, take long planks away and bring up to two back anywhere on the border, and take a
// port's plank away and bring it back.
class GateInARiver {
 public:
  explicit GateInARiver(const reduce::PlankGate& gate) : layout_(gate.puzzle, budget_) {
    const auto is_inner = [](Point stump) {
      return stump.row > 0 && stump.row < 9 && stump.column > 4 && stump.column < 13;
    };
    Mask filled = 0;
    for (int slot = 0; slot < layout_.slot_count(); ++slot) {
      const auto& [plank, first, second, length, crossings] = layout_.slots[slot];
      if (!is_inner(plank.first)) outside_ |= bit(first);
      if (!is_inner(plank.second)) outside_ |= bit(second);
      if (length == 3) long_slots_ |= bit(slot);
      if (length == 3 && !is_inner(plank.first) && !is_inner(plank.second)) border_ |= bit(slot);
      if (std::ranges::count(gate.puzzle.planks, plank) > 0) filled |= bit(slot);
      for (int port = 0; port < 3; ++port)
        if (gate.ports[port].ordered() == plank) ports_[port] = slot;
    }
    add(filled, layout_.start, 0);
    while (!states_.empty()) {
      const State state = states_.back();
      states_.pop_back();
      move_planks(state);
      use_neighbours(state);
    }
  }

  std::set<Mask> away_together;
  bool gives_two_planks_to_a_port = false;

 private:
  using State =
      std::tuple<Mask, Mask, Mask>;  // Filled slots, stumps in reach, ports whose plank is away.

  Mask ends_of(int slot) const {
    return bit(layout_.slots[slot].first) | bit(layout_.slots[slot].second);
  }

  void add(Mask filled, int stump, Mask away) {
    Mask reach = bit(stump);
    for (Mask before = 0; before != reach;) {
      before = reach;
      for (const int slot : Members(filled))
        reach |= (ends_of(slot) & reach) != 0 ? ends_of(slot) : 0;
    }
    if (seen_.contains({filled, reach, away})) return;
    seen_.emplace(filled, reach, away);
    states_.emplace_back(filled, reach, away);
    away_together.insert(away);
  }

  void move_planks(State state) {
    const auto [filled, reach, away] = state;
    for (const int from : Members(filled))
      for (int to = 0; to < layout_.slot_count() && (ends_of(from) & reach) != 0; ++to) {
        const Mask rest = filled & ~bit(from);
        const auto& slot = layout_.slots[to];
        const bool is_crossed =
            std::ranges::any_of(slot.crossings, [&](int other) { return has(rest, other); });
        if (!has(filled, to) && slot.length == layout_.slots[from].length &&
            (ends_of(to) & reach) != 0 && !is_crossed)
          add(rest | bit(to), slot.first, away);
      }
  }

  void use_neighbours(State state) {
    const auto [filled, reach, away] = state;
    if ((reach & outside_) == 0) return;
    const int here = lowest(reach & outside_);
    for (const int stump : Members(outside_)) add(filled, stump, away);
    for (const int slot : Members(border_))
      if (has(filled, slot) || size_of(filled & long_slots_) < 2)
        add(filled ^ bit(slot), here, away);
    for (int port = 0; port < 3; ++port) {
      if (has(filled, ports_[port]) != has(away, port))
        add(filled ^ bit(ports_[port]), here, away ^ bit(port));
      else if (has(away, port))
        gives_two_planks_to_a_port = true;
    }
  }

  Budget budget_;
  planks::Layout layout_;
  Mask outside_ = 0;
  Mask border_ = 0;
  Mask long_slots_ = 0;
  std::array<int, 3> ports_{};
  std::set<State> seen_;
  std::vector<State> states_;
};

TEST(PlankGates, HoldWhateverTheirNeighboursDo) {
  const GateInARiver with_and(reduce::and_gate());
  EXPECT_THAT(with_and.away_together, UnorderedElementsAre(0, 1, 2, 3, 4));
  EXPECT_FALSE(with_and.gives_two_planks_to_a_port);
  const GateInARiver with_or(reduce::or_gate());
  EXPECT_THAT(with_or.away_together, UnorderedElementsAre(0, 1, 2, 3, 4, 5, 6));
  EXPECT_FALSE(with_or.gives_two_planks_to_a_port);
}

// take_out() throws if it finds no way.
TEST(PlankGates, GiveUpEachPlankThatTheyMayInEveryStateThatAWitnessLeaves) {
  for (const auto* gate : {&reduce::and_gate(), &reduce::or_gate()}) {
    reduce::GateMoves moves(*gate);
    std::vector<reduce::GateMoves::State> states{moves.start()};
    std::set<Mask> away_together;
    for (std::size_t next = 0; next < states.size(); ++next)
      for (int port = 0; port < 3; ++port) {
        auto state = states[next];
        if ((state.away ^ bit(port)) > (gate->name == "AND" ? 4 : 6)) continue;
        if (has(state.away, port))
          state = moves.with_plank_back(state, port);
        else
          moves.take_out(state, port);
        away_together.insert(state.away);
        if (std::ranges::count(states, state) == 0) states.push_back(state);
      }
    EXPECT_EQ(away_together.size(), gate->name == "AND" ? 5 : 7);
  }
}

// Every gap that a plank fits is one of a gate's own, of the road, or of one wire.
TEST(PlankRiver, HasNoGapBetweenItsParts) {
  const reduce::FormulaGraph logic(
      {{{1, false}, {2, true}, {3, true}, {4, false}},
       talk::formula_of({{1, -2, 4}, {-1, 3, -4}, {2, -3}, {-1, -2, -3, 4}})});
  const reduce::River river(logic.graph());
  const reduce::RowLayout& layout = river.layout();
  Budget budget;
  std::set<Plank> intended;
  const auto add_trail = [&](const reduce::Trail& trail) {
    for (std::size_t step = 1; step < trail.size(); ++step)
      intended.insert(Plank{trail[step - 1], trail[step]}.ordered());
  };
  for (int place = 0; place < std::ssize(layout.gates); ++place) {
    const bool is_or = logic.graph().name_of(layout.gates[place]) == "OR";
    for (const auto& slot :
         planks::Layout((is_or ? reduce::or_gate() : reduce::and_gate()).puzzle, budget).slots)
      intended.insert(reduce::in_gate(place, slot.plank));
    add_trail(
        reduce::road_between(reduce::gate_corner, reduce::in_gate(place, reduce::gate_corner)));
  }
  std::map<Point, int> net_at;
  for (int net = 0; net < std::ssize(layout.nets); ++net)
    for (const int pin : layout.nets[net].pins) {
      const reduce::Trail wire =
          reduce::wire_between(layout, layout.nets[net].pins.front(), pin, net);
      if (layout.nets[net].pins.size() > 1) add_trail(wire);
      for (const Point stump : wire) ASSERT_EQ(net_at.try_emplace(stump, net).first->second, net);
    }
  std::set<Plank> found;
  int crossings = 0;
  for (const auto& slot : planks::Layout(river.puzzle(), budget).slots) {
    found.insert(slot.plank);
    if (slot.plank.first.row < 10) continue;
    crossings += static_cast<int>(slot.crossings.size());
    EXPECT_EQ(std::ranges::count(river.puzzle().planks, slot.plank), slot.length == 1 ? 1 : 0);
  }
  EXPECT_EQ(found, intended);
  EXPECT_GT(crossings, 100);
}

// Here the engine knows only the rules of the planks.
TEST(PlankRiver, OfASmallGraphIsSolvableExactlyWhenTheGraphIs) {
  using Clauses = std::vector<std::vector<int>>;
  for (const auto& [clauses, truth] : {std::pair(Clauses{{1}, {-1}}, false),
                                       {Clauses{{1}, {2}}, true},
                                       {Clauses{{1, 2}, {-1}}, true},
                                       {Clauses{{1}, {1}, {-1}}, false}}) {
    const reduce::FormulaRiver river({{}, talk::formula_of(clauses)});
    EXPECT_EQ(solve(river.puzzle(), "native").status, truth ? Status::solved : Status::unsolvable);
  }
}

}  // namespace
}  // namespace puzzlesat::test
