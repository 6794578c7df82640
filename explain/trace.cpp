#include "explain/trace.hpp"

#include <numeric>

#include <map>
#include "explain/grid/sentences.hpp"
#include "native/grid/engines.hpp"
#include "native/planks/engines.hpp"
#include "native/tipover/engines.hpp"
#include "puzzles/planks/layout.hpp"

namespace puzzlesat::explain {
namespace {

using native::Event;
using native::Rung;
using Kind = Event::Kind;
using Cause = Event::Cause;

std::string order_of_values(Rung rung, WideMask values) {
  return rung.uses_lcv && !at_most_one(values) ? ", the least constraining first" : "";
}

std::string relation_of(const Event& event, int n) {
  constexpr std::array musts{"differ from", "be greater than", "be less than", "differ by 1 from",
                             "differ by more than 1 from"};
  return fmt::format("must {} {}", musts.at(static_cast<int>(event.must)),
                     cell_name(event.other, n));
}

// Why a move is taken back, by the event before. `noun` is "tip" or "move".
std::string why_undone(const Event& before, std::string_view noun) {
  if (before.kind == Kind::fail) return "it led to that dead end";
  if (before.kind == Kind::undo) return fmt::format("every {} after it has failed", noun);
  return fmt::format("it does not win, and this round allows no further {}", noun);
}

std::string new_round(int limit, std::string_view noun) {
  if (limit == 0) return fmt::format("The search goes in rounds. The first allows no {}.", noun);
  return fmt::format("{} not enough. A new round starts from the beginning, and allows {}.",
                     limit == 1   ? "That is"
                     : limit == 2 ? fmt::format("1 {} is", noun)
                                  : counted(limit - 1, noun) + " are",
                     counted(limit, noun));
}

std::string sentence_of(const Event& event, const Event& before, const Trace& trace,
                        const grid::Model& puzzle) {
  const Rung rung = trace.rung;
  const int n = puzzle.order;
  const std::string cell = cell_name(event.cell, n);
  switch (event.kind) {
    case Kind::assign:
      return fmt::format(
          "Try {} = {}. This cell {} ({}{}).", cell, event.value + 1,
          !rung.uses_mrv     ? "is the next blank one"
          : rung.uses_degree ? "constrains the most of those with the fewest values"
                             : "has the fewest values left",
          (at_most_one(event.values) ? "only " : "") + numbers_in_words(event.values, "or"),
          order_of_values(rung, event.values));
    case Kind::prune:
      return fmt::format("{} loses {}: it {}.", cell, numbers_in_words(event.values),
                         relation_of(event, n));
    case Kind::fail:
      return event.cause == Cause::no_value
                 ? fmt::format("Dead end: {} has no value left. It lost {} last, as it {}.", cell,
                               numbers_in_words(before.values), relation_of(before, n))
                 : fmt::format("Dead end: {} is {}, and it {}.", cell, event.value + 1,
                               relation_of(event, n));
    case Kind::undo:
      return fmt::format("Take back {} = {}: {}.", cell, event.value + 1,
                         before.kind == Kind::undo ? "after it, every value of " +
                                                         cell_name(before.cell, n) + " has failed"
                                                   : "it led to that dead end");
    default:
      return "Every cell has a value: this is a solution.";
  }
}

std::string sentence_of(const Event& event, const Event& before, const Trace& trace,
                        const tipover::TipOver& board) {
  if (event.kind == Kind::deepen) return new_round(event.value, "tip");
  const std::string crate = to_string(board.point(event.cell));
  const int direction = event.kind == Kind::prune ? lowest(event.values) : event.value;
  const std::string_view way = tipover::directions[direction].name;
  const std::string obstacle =
      event.other < 0 ? "off the board" : "on the crate at " + to_string(board.point(event.other));
  switch (event.kind) {
    case Kind::assign:
      return fmt::format(
          "Try tipping {} {}. This crate is within reach{} ({}{}).", crate, way,
          trace.rung.uses_mrv ? ", and those with the fewest directions go first" : "",
          counted(size_of(event.values), "direction"), order_of_values(trace.rung, event.values));
    case Kind::prune:
      return fmt::format("{} loses {}: it would fall {}.", crate, way, obstacle);
    case Kind::fail:
      return event.cause == Cause::no_choice ? "Dead end: no crate within reach can be tipped."
                                             : fmt::format("Dead end: it would fall {}.", obstacle);
    case Kind::undo:
      return fmt::format("Take back {} {}: {}.", crate, way, why_undone(before, "tip"));
    default:
      return "The tipper can walk to the target: this is a solution.";
  }
}

std::string sentence_of(const Event& event, const Event& before, const Trace& trace,
                        const planks::Planks& /*puzzle*/) {
  if (event.kind == Kind::deepen) return new_round(event.value, "move");
  if (event.kind == Kind::solution) return "The player can walk to the target: this is a solution.";
  if (event.kind == Kind::fail)
    return "Dead end: this position has come up on this branch already.";
  const std::string move = fmt::format("{} to {}", to_string(trace.slots[event.cell]),
                                       to_string(trace.slots[event.value]));
  return event.kind == Kind::assign
             ? fmt::format("Try moving the plank from {}.", move)
             : fmt::format("Take back {}: {}.", move, why_undone(before, "move"));
}

// Thrown through the search, to end it.
struct Cut : std::exception {};

template <class P>
Trace watch(const P& puzzle, Trace trace, Job& job, const Tracing& tracing) {
  Event before{Kind::deepen};
  std::size_t events = 0;
  int depth = 0;
  const native::Watcher watcher = [&](const Event& event) {
    if (events == tracing.most_events) throw Cut();
    job.budget.spend(20);
    ++events;
    ++trace.counts[static_cast<int>(event.kind)];
    if (event.kind == Kind::assign) ++depth;
    Trace::Entry entry{event, depth, sentence_of(event, before, trace, puzzle)};
    before = event;
    if (tracing.take)
      tracing.take(trace, entry);
    else
      trace.entries.push_back(std::move(entry));
    if (event.kind == Kind::undo) --depth;
  };
  try {
    if constexpr (std::is_same_v<P, planks::Planks>)
      native::backtrack(puzzle, job, watcher);
    else
      native::climb_ladder(puzzle, job, trace.rung, watcher);
  } catch (const Cut&) {
    trace.is_cut = true;
  } catch (const Undecided& limit) {
    trace.is_cut = true;
    trace.limit = limit;
  }
  return trace;
}

}  // namespace

std::string Trace::summary() const {
  const auto count = [&](Kind kind) { return counts[static_cast<int>(kind)]; };
  const std::size_t steps = std::reduce(counts.begin(), counts.end());
  const std::string ending = is_cut                      ? "cut at " + counted(steps, "step") + ","
                             : count(Kind::solution) > 0 ? "solved"
                                                         : "no solution,";
  return fmt::format("{}: {} after {} and {}", rung.name, ending,
                     counted(count(Kind::assign), "node"), counted(count(Kind::undo), "backtrack"));
}

std::string Trace::to_text(const Entry& entry) {
  constexpr int deepest_indent = 40;
  const bool is_choice = entry.event.kind == Kind::assign || entry.event.kind == Kind::undo ||
                         entry.event.kind == Kind::deepen;
  return std::string(std::min(entry.depth, deepest_indent) + (is_choice ? 0 : 2), ' ') +
         entry.text + '\n';
}

std::string Trace::to_json(const Entry& entry) const {
  constexpr std::array kinds{"assign", "prune", "fail", "undo", "solution", "deepen"};
  const Event& event = entry.event;
  std::string out;
  JsonWriter json(out);
  const auto write_value = [&](int value) {
    if (value_letters.empty())
      json.value(value + 1);
    else
      json.value(value_letters.substr(value, 1));
  };
  json.object([&] {
    json.key("event").value(kinds[static_cast<int>(event.kind)]);
    json.key("engine").value(rung.name);
    json.key("depth").value(entry.depth);
    if (event.kind == Kind::deepen) json.key("limit").value(event.value);
    const bool is_choice = event.kind == Kind::assign || event.kind == Kind::undo;
    if (is_choice && columns == 0)
      json.key("move").list([&] {
        for (const planks::Plank& plank : {slots[event.cell], slots[event.value]})
          json.values(ends_of(plank));
      });
    if (event.kind < Kind::solution && event.cause != Cause::no_choice && columns > 0)
      json.key("cell").tuple(event.cell / columns + 1, event.cell % columns + 1);
    if (is_choice && columns > 0) {
      json.key("value");
      write_value(event.value);
    }
    if (event.kind == Kind::prune)
      json.key("values").list([&] {
        for (const int value : Members(event.values)) write_value(value);
      });
    json.key("text").value(entry.text);
  });
  return out + '\n';
}

Trace trace_grid(const grid::Model& puzzle, Rung rung, Job& job, const Tracing& tracing) {
  return watch(puzzle, {rung, puzzle.order}, job, tracing);
}

Trace trace_tipover(const tipover::TipOver& board, Rung rung, Job& job, const Tracing& tracing) {
  Trace trace{rung, board.columns};
  for (const auto& direction : tipover::directions) trace.value_letters += direction.letter;
  return watch(board, trace, job, tracing);
}

Trace trace_planks(const planks::Planks& puzzle, Rung rung, Job& job, const Tracing& tracing) {
  if (rung.looks_ahead())
    fail("plank puzzles have no domains to prune, so only backtrack can be traced on them");
  Trace trace{rung};
  trace.slots = transformed(planks::Layout(puzzle, job.budget).slots, &planks::Layout::Slot::plank);
  return watch(puzzle, trace, job, tracing);
}

std::string prunings_in_words(std::span<const Trace::Entry> prunings, int order) {
  constexpr std::size_t most_named = 8;
  std::map<std::pair<grid::Must, WideMask>, std::vector<const Event*>> alike;
  for (const Trace::Entry& entry : prunings)
    alike[{entry.event.must, entry.event.values}].push_back(&entry.event);
  std::vector<std::string> sentences;
  for (const auto& [key, events] : alike) {
    std::vector<std::string> cells;
    for (const Event* event : events) cells.push_back(cell_name(event->cell, order));
    sentences.push_back(
        fmt::format("{} {} {}: {} {}.",
                    cells.size() > most_named ? counted(cells.size(), "cell") : in_words(cells),
                    cells.size() == 1 ? "loses" : "lose", numbers_in_words(key.second),
                    cells.size() == 1 ? "it" : "they", relation_of(*events[0], order)));
  }
  return join(sentences, "\n");
}

}  // namespace puzzlesat::explain
