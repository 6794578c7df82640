// A search at work: the board above, and the search tree growing below it.
#include <span>

#include "draw/grid_shapes.hpp"
#include "draw/painters.hpp"
#include "draw/timeline.hpp"
#include "draw/tipover_shapes.hpp"

namespace puzzlesat::draw {
namespace {

using explain::Trace;
using native::Event;
using Kind = Event::Kind;

// The events of one step of the page. A run of prunings is one step.
using Frame = std::span<const Trace::Entry>;

std::vector<Frame> frames_of(const Trace& trace) {
  std::vector<Frame> frames;
  for (const Trace::Entry& entry : trace.entries) {
    const bool goes_on = entry.event.kind == Kind::prune && !frames.empty() &&
                         frames.back().back().event.kind == Kind::prune;
    if (goes_on)
      frames.back() = {frames.back().data(), frames.back().size() + 1};
    else
      frames.emplace_back(&entry, 1);
  }
  return frames;
}

// The search's state, played back from its events.
class State {
 public:
  struct Choice {
    int cell;
    int value;
    std::vector<Event> prunings;
  };

  State(std::size_t cells, int values) : domains(cells, first_bits<WideMask>(values)) {}

  void play(const Event& event) {
    if (event.kind == Kind::assign) choices.push_back({event.cell, event.value});
    if (event.kind == Kind::prune) domains[event.cell] &= ~event.values;
    if (event.kind == Kind::prune && !choices.empty()) choices.back().prunings.push_back(event);
    if (event.kind != Kind::undo) return;
    for (const Event& pruning : choices.back().prunings) domains[pruning.cell] |= pruning.values;
    choices.pop_back();
  }

  std::vector<WideMask> domains;
  std::vector<Choice> choices;
};

// A node's first child is straight below it, and each later one starts a new column.
void add_tree(Scene& scene, const std::vector<Frame>& frames) {
  int columns = 1;
  int levels = 1;
  Kind before = Kind::prune;
  for (const Frame frame : frames) {
    if (frame[0].event.kind == Kind::assign && before == Kind::undo) ++columns;
    levels = std::max(levels, frame[0].depth);
    before = frame[0].event.kind;
  }
  const Scene::Box board = scene.box;
  const double height = 0.6 * board.height;
  const double across = std::min(30.0, (board.width - 40.0) / columns);
  const double down = height / levels;
  const double radius = std::clamp(0.4 * std::min(across, down), 1.0, 6.0);
  const auto dot = [](std::pair<double, double> at, double size, const std::string& style) {
    return fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}" {}/>)", at.first, at.second,
                       size, style);
  };
  scene.box.height += static_cast<int>(height) + 30;
  scene.legend.insert(scene.legend.end(), {{dot({20, 20}, 9, paint(ink)), "node"},
                                           {dot({20, 20}, 9, paint(signal)), "dead end"},
                                           {dot({20, 20}, 9, paint("#1a7f37")), "solution"}});

  double x = board.left + (board.width - across * (columns - 1)) / 2;
  std::vector<std::pair<double, double>> branch{{x, board.top + board.height + 15}};
  scene.layers.push_back({dot(branch[0], radius, paint(ink))});
  before = Kind::prune;
  int step = 0;
  for (const Frame frame : frames) {
    ++step;
    const Kind kind = frame[0].event.kind;
    if (kind == Kind::undo) branch.pop_back();
    if (kind == Kind::assign) {
      if (before == Kind::undo) x += across;
      const auto [parent_x, parent_y] = branch.back();
      branch.emplace_back(x, parent_y + down);
      const std::string edge =
          fmt::format("M{:.1f} {:.1f}H{:.1f}v{:.1f}", parent_x, parent_y, x, down);
      scene.layers.push_back({path(edge, paint("none", "#8a939e", radius / 3)) +
                                  dot(branch.back(), radius, paint(ink)),
                              step});
    }
    if (kind == Kind::fail || kind == Kind::solution)
      scene.layers.push_back(
          {dot(branch.back(), 1.2 * radius, paint(kind == Kind::fail ? signal : "#1a7f37")), step});
    scene.layers.push_back({dot(branch.back(), radius + 4, paint("none", accent, 2)), step, step});
    before = kind;
  }
}

// picture(state, frame) gives the shapes on the board.
template <class Picture>
Scene animate(Scene scene, State state, const Trace& trace, Picture picture, Budget& budget) {
  const std::vector<Frame> frames = frames_of(trace);
  Timeline timeline(scene, budget);
  timeline.add(picture(state, Frame()), trace.summary());
  for (const Frame frame : frames) {
    std::vector<std::string> sentences;
    for (const Trace::Entry& entry : frame) {
      state.play(entry.event);
      sentences.push_back(entry.text);
    }
    if (trace.is_cut && frame.data() == frames.back().data()) sentences.push_back(trace.summary());
    timeline.add(picture(state, frame), join(sentences, "\n"));
  }
  add_tree(scene, frames);
  scene.layers.push_back({text({scene.box.left + scene.box.width / 2, scene.box.top - 12},
                               trace.rung.name, 18, accent)});
  scene.box.top -= 26;
  scene.box.height += 26;
  return scene;
}

}  // namespace

Scene paint_grid_trace(const grid::Model& puzzle, const Trace& trace, Budget& budget) {
  const GridShapes shapes(puzzle);
  require_drawable(1.0 * puzzle.order * static_cast<double>(std::ranges::count(puzzle.givens, 0)));
  Scene scene = shapes.numbered_scene();
  scene.legend.push_back({shapes.struck_mark(0, 1), "pruned now"});
  const auto picture = [&](const State& state, Frame frame) {
    std::vector<int> values = puzzle.givens;
    std::vector<std::string> all;
    for (const State::Choice& choice : state.choices) {
      values[choice.cell] = choice.value + 1;
      all.push_back(shapes.value(choice.cell, choice.value + 1));
    }
    for (int cell = 0; cell < puzzle.cell_count(); ++cell)
      for (const int value : Members(values[cell] == 0 ? state.domains[cell] : 0))
        all.push_back(shapes.pencil_mark(cell, value + 1));
    for (const auto& [event, depth, words] : frame) {
      if (event.kind == Kind::assign || event.kind == Kind::undo)
        all.push_back(shapes.frame(event.cell, accent));
      if (event.kind == Kind::fail) all.push_back(shapes.frame(event.cell, signal));
      if (event.kind != Kind::prune || values[event.cell] != 0) continue;
      for (const int value : Members(event.values))
        all.push_back(shapes.struck_mark(event.cell, value + 1));
    }
    return all;
  };
  return animate(scene, State(puzzle.cell_count(), puzzle.order), trace, picture, budget);
}

Scene paint_tipover_trace(const tipover::TipOver& board, const Trace& trace, Budget& budget) {
  const auto arrow = [&](int cell, int direction, std::string_view colour) {
    const auto& way = tipover::directions[direction];
    const Spot centre = centre_of(board.point(cell));
    return chevron({centre.x + 14 * way.right, centre.y + 14 * way.down}, way.right, way.down, 3,
                   colour);
  };
  Scene scene = tipover_ground(board);
  scene.legend.push_back({chevron({20, 20}, 1, 0, 8, "#d99a00"), "open direction"});
  const auto picture = [&](const State& state, Frame frame) {
    std::vector<std::string> all;
    std::vector<int> heights = board.heights;
    Point tipper = board.start;
    int number = 0;
    for (const State::Choice& choice : state.choices) {
      const tipover::Tip tip{board.point(choice.cell), choice.value};
      bool has_room = true;
      for (int distance = 1; distance <= board.height(tip.crate) && has_room; ++distance)
        has_room =
            board.is_inside(tip.cell(distance)) && heights[board.index(tip.cell(distance))] == 0;
      if (!has_room) break;  // The next event says so.
      heights[choice.cell] = 0;
      for (int distance = 1; distance <= board.height(tip.crate); ++distance)
        heights[board.index(tip.cell(distance))] = 1;
      ++number;
      all.push_back(fallen(board, tip, number));
      tipper = tip.cell(1);
    }
    for (int cell = 0; cell < std::ssize(heights); ++cell) {
      if (heights[cell] < 2) continue;
      budget.spend(100);
      std::string crate = upright(board, board.point(cell));
      for (const int direction : Members(state.domains[cell]))
        crate += arrow(cell, direction, "#f6c667");
      all.push_back(crate);
    }
    // One shape for each step, so that it is drawn last.
    std::string marks = fmt::format(
        "<!--{}-->", frame.data() == nullptr ? -1 : frame.data() - trace.entries.data());
    for (const auto& [event, depth, words] : frame) {
      if (event.kind == Kind::prune) marks += arrow(event.cell, lowest(event.values), "#ff6b5e");
      if (event.kind == Kind::fail)
        marks += cross(
            centre_of(event.cause == Event::Cause::no_choice ? tipper : board.point(event.cell)));
    }
    all.push_back(marks + walker(tipper));
    return all;
  };
  return animate(scene, State(board.heights.size(), 4), trace, picture, budget);
}

}  // namespace puzzlesat::draw
