#include "explain/trace.hpp"

#include <numeric>

#include "base/escape.hpp"
#include "explain/grid/sentences.hpp"
#include "native/grid/engines.hpp"
#include "native/tipover/engines.hpp"

namespace puzzlesat::explain {
namespace {

using native::Event;
using native::Rung;
using Kind = Event::Kind;
using Cause = Event::Cause;

std::string order_of_values(Rung rung, WideMask values) {
  return rung.uses_lcv && !at_most_one(values) ? ", the least constraining first" : "";
}

std::string grid_sentence(const Event& event, Rung rung, int n) {
  const std::string cell = cell_name(event.cell, n);
  std::vector<std::string> values;
  for (const int value : Members(event.values)) values.push_back(std::to_string(value + 1));
  constexpr std::array musts{"differ from", "be greater than", "be less than", "differ by 1 from",
                             "differ by more than 1 from"};
  const std::string relation = fmt::format("it must {} {}", musts.at(static_cast<int>(event.must)),
                                           cell_name(event.other, n));
  switch (event.kind) {
    case Kind::assign:
      return fmt::format("Try {} = {}. This cell {} ({}{}).", cell, event.value + 1,
                         !rung.uses_mrv     ? "is the next blank one"
                         : rung.uses_degree ? "constrains the most of those with the fewest values"
                                            : "has the fewest values left",
                         (values.size() == 1 ? "only " : "") + in_words(values, "or"),
                         order_of_values(rung, event.values));
    case Kind::prune:
      return fmt::format("{} loses {}: {}.", cell, in_words(values), relation);
    case Kind::fail:
      return event.cause == Cause::no_value
                 ? fmt::format("Dead end: {} has no value left.", cell)
                 : fmt::format("Dead end: {} is {}, and {}.", cell, event.value + 1, relation);
    case Kind::undo:
      return fmt::format("Take back {} = {}.", cell, event.value + 1);
    default:
      return "Every cell has a value: this is a solution.";
  }
}

std::string tipover_sentence(const Event& event, Rung rung, const tipover::TipOver& board) {
  const std::string crate = to_string(board.point(event.cell));
  const int direction = event.kind == Kind::prune ? lowest(event.values) : event.value;
  const std::string_view way = tipover::directions[direction].name;
  const std::string obstacle =
      event.other < 0 ? "off the board" : "on the crate at " + to_string(board.point(event.other));
  switch (event.kind) {
    case Kind::assign:
      return fmt::format("Try tipping {} {}. This crate is within reach{} ({}{}).", crate, way,
                         rung.uses_mrv ? ", and those with the fewest directions go first" : "",
                         counted(size_of(event.values), "direction"),
                         order_of_values(rung, event.values));
    case Kind::prune:
      return fmt::format("{} loses {}: it would fall {}.", crate, way, obstacle);
    case Kind::fail:
      return event.cause == Cause::no_choice ? "Dead end: no crate within reach can be tipped."
                                             : fmt::format("Dead end: it would fall {}.", obstacle);
    case Kind::undo:
      return fmt::format("Take back {} {}.", crate, way);
    default:
      return "The tipper can walk to the target: this is a solution.";
  }
}

// Thrown through the search, to end it.
struct Cut : std::exception {};

template <class P, class Sentence>
Trace watch(const P& puzzle, Trace trace, Job& job, const Tracing& tracing, Sentence sentence) {
  std::size_t events = 0;
  int depth = 0;
  try {
    native::climb_ladder(puzzle, job, trace.rung, [&](const Event& event) {
      if (events == tracing.most_events) throw Cut();
      job.budget.spend(20);
      ++events;
      ++trace.counts[static_cast<int>(event.kind)];
      if (event.kind == Kind::assign) ++depth;
      Trace::Entry entry{event, depth, sentence(event)};
      if (tracing.take)
        tracing.take(trace, entry);
      else
        trace.entries.push_back(std::move(entry));
      if (event.kind == Kind::undo) --depth;
    });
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
  const bool is_choice = entry.event.kind == Kind::assign || entry.event.kind == Kind::undo;
  return std::string(std::min(entry.depth, deepest_indent) + (is_choice ? 0 : 2), ' ') +
         entry.text + '\n';
}

std::string Trace::to_json(const Entry& entry) const {
  constexpr std::array kinds{"assign", "prune", "fail", "undo", "solution"};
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
    if (event.kind != Kind::solution && event.cause != Cause::no_choice)
      json.key("cell").tuple(event.cell / columns + 1, event.cell % columns + 1);
    if (event.kind == Kind::assign || event.kind == Kind::undo) {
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
  Trace trace{rung, puzzle.order};

  return watch(puzzle, trace, job, tracing,
               [&](const Event& event) { return grid_sentence(event, rung, puzzle.order); });
}

Trace trace_tipover(const tipover::TipOver& board, Rung rung, Job& job, const Tracing& tracing) {
  Trace trace{rung, board.columns};
  for (const auto& direction : tipover::directions) trace.value_letters += direction.letter;
  return watch(board, trace, job, tracing,
               [&](const Event& event) { return tipover_sentence(event, rung, board); });
}

}  // namespace puzzlesat::explain
