#pragma once

#include <array>
#include <string>
#include <vector>

// Constraint logic (Hearn and Demaine). A move reverses one edge of a graph, and every vertex must
// keep enough edges pointing in. The goal is to reverse one given edge.
namespace puzzlesat::reduce {

struct ConstraintGraph {
  enum class Kind {
    and_gate,  // Its heavy edge points in, or both light ones do.
    or_gate,   // One of its three edges points in.
    choice,    // Two of its three edges point in.
    loose_end  // It has one edge, which may point either way.
  };

  static constexpr int heavy = 2;  // The port of an AND's heavy edge.

  struct Vertex {
    Kind kind;
    std::array<int, 3> edges;  // By port; -1 where it has none.
  };

  // An edge starts out pointing at its source. Reversed, it is "on": it carries a signal from its
  // source to its sink, which may then let go of another edge.
  struct Edge {
    int source;
    int sink;
    std::string name;  // For pictures; most have none.
  };

  // Whether a vertex has what it needs, given is_on(edge).
  template <class IsOn>
  bool is_content(int vertex, IsOn is_on) const {
    const auto points_in = [&](int port) {
      const int edge = vertices[vertex].edges[port];
      return static_cast<bool>(is_on(edge)) == (edges[edge].sink == vertex);
    };
    const Kind kind = vertices[vertex].kind;
    if (kind == Kind::loose_end) return true;
    if (kind == Kind::and_gate) return points_in(heavy) || (points_in(0) && points_in(1));
    if (kind == Kind::or_gate) return points_in(0) || points_in(1) || points_in(2);
    return points_in(0) ? points_in(1) || points_in(2) : points_in(1) && points_in(2);
  }

  bool is_gate(int vertex) const {
    return vertices[vertex].kind == Kind::and_gate || vertices[vertex].kind == Kind::or_gate;
  }

  // "AND", "OR", "CHOICE", or "SPLIT" for an AND whose heavy edge is its input.
  std::string_view name_of(int vertex) const;

  std::vector<Vertex> vertices;
  std::vector<Edge> edges;
  int goal = 0;
};

// An edge that has a source and no sink yet; or `given`, which is on for free.
using Signal = int;
constexpr Signal given = -1;

// Builds a graph as one wires a circuit. Each signal can be used once.
class Circuit {
 public:
  using Pair = std::pair<Signal, Signal>;

  // Its output can be on only while both inputs are, or while one of them is.
  Signal both(Signal first, Signal second);
  Signal either(Signal first, Signal second);

  // While the input is on, both outputs can be; or either one, but not both.
  Pair split(Signal input);
  Pair choose(Signal input);

  // A loop that remembers one bit: it is set while `stored` is on. It can be set or cleared only
  // while `unlock` is on. While it is set, `hold` cannot go off. Its output can be on if it is set
  // or unlocked.
  struct Latch {
    Signal unlock;
    Signal stored;
    Signal output;
  };
  Latch latch(Signal unlock, Signal hold);

  void name(Signal signal, std::string name);

  // Gives the signals that were not used a loose end.
  ConstraintGraph finish(Signal goal);

 private:
  int add(ConstraintGraph::Kind kind);
  Signal output(int vertex, int port);
  void connect(Signal signal, int vertex, int port);

  ConstraintGraph graph_;
};

}  // namespace puzzlesat::reduce
