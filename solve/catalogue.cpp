#include "solve/catalogue.hpp"

#include "draw/painters.hpp"
#include "encoder/futoshiki/encodings.hpp"
#include "encoder/planks/encodings.hpp"
#include "encoder/tipover/encodings.hpp"
#include "explain/explainers.hpp"
#include "native/grid/engines.hpp"
#include "native/planks/engines.hpp"
#include "native/tipover/engines.hpp"
#include "puzzles/futoshiki/formats.hpp"
#include "puzzles/json_format.hpp"
#include "puzzles/planks/formats.hpp"
#include "puzzles/tipover/formats.hpp"
#include "solve/encoding_check.hpp"

namespace puzzlesat::solve {
namespace {

using futoshiki::Futoshiki;
using planks::Planks;
using tipover::TipOver;

// `function`, whose first argument is a P, for a caller that has a Puzzle.
template <class Result, class P, class... Arguments>
auto for_any(Result (*function)(const P&, Arguments...)) {
  return [function](const Puzzle& puzzle, Arguments... arguments) {
    return function(as<P>(puzzle), arguments...);
  };
}

template <class P>
AnyEncoding for_any(const encoder::Encoding<P>& own) {
  return {own.name,           own.defaults, for_any(own.encode), for_any(own.decode),
          for_any(own.solve), own.vet};
}

template <class P, class Tuning>
NativeEngine tuned(std::string_view name, Tuning tuning) {
  return {name, [tuning](const Puzzle& puzzle, Job& job) {
            native::solve_tuned(as<P>(puzzle), job, tuning);
          }};
}

template <class P>
std::vector<NativeEngine> with_ladder(std::vector<NativeEngine> engines) {
  for (const native::Rung rung : native::ladder)
    engines.push_back({rung.name, [rung](const Puzzle& puzzle, Job& job) {
                         native::climb_ladder(as<P>(puzzle), job, rung);
                       }});
  return engines;
}

Kind futoshiki_kind() {
  using Tuning = native::FutoshikiTuning;
  const Tuning portable{.largest_depth_first_order = futoshiki::max_order,
                        .uses_vectors = false,
                        .local = {.uses_vectors = false},
                        .annealing = {.uses_vectors = false}};
  const Tuning learning{.largest_depth_first_order = 0, .local_turn = 0};
  const Tuning local{.largest_depth_first_order = 0, .first_cdcl_turn = 0, .cdcl_turn = 0};
  return {
      .name = "futoshiki",
      .formats = {futoshiki::all_formats.begin(), futoshiki::all_formats.end()},
      .native_engines = with_ladder<Futoshiki>(
          {tuned<Futoshiki>("native", Tuning()), tuned<Futoshiki>("native:portable", portable),
           tuned<Futoshiki>("native:learning", learning), tuned<Futoshiki>("native:local", local)}),
      .encodings = {for_any(encoder::futoshiki_order), for_any(encoder::futoshiki_pairwise),
                    for_any(encoder::futoshiki_direct), for_any(encoder::futoshiki_support),
                    for_any(encoder::futoshiki_log)},
      .solver_encoding = "order",
      .generator = &generate::futoshiki_generator(),
      .painter = for_any(draw::paint_futoshiki),

      .explainer = for_any(explain::explain_futoshiki),
      .explanation_painter = for_any(draw::paint_futoshiki_explanation),
      .judge_encoding = for_any(judge_futoshiki_encoding),
      .tracer = for_any(explain::trace_futoshiki),
      .trace_painter = for_any(draw::paint_futoshiki_trace),
      .can_count = true};
}

Kind planks_kind() {
  return {.name = "planks",
          .formats = {planks::all_formats.begin(), planks::all_formats.end()},
          .native_engines = {tuned<Planks>("native", native::PlanksTuning()),
                             {"backtrack", for_any(native::backtrack)}},
          .encodings = {for_any(encoder::planks_steps)},
          .solver_encoding = "steps",
          .generator = &generate::planks_generator(),
          .painter = for_any(draw::paint_planks),
          .explainer = for_any(explain::explain_planks),
          .explanation_painter = for_any(draw::paint_planks_explanation)};
}

Kind tipover_kind() {
  return {
      .name = "tipover",
      .formats = {tipover::all_formats.begin(), tipover::all_formats.end()},
      .native_engines = with_ladder<TipOver>({tuned<TipOver>("native", native::TipOverTuning())}),
      .encodings = {for_any(encoder::tipover_steps), for_any(encoder::tipover_relaxed),
                    for_any(encoder::tipover_contracted)},
      .solver_encoding = "contracted",
      .generator = &generate::tipover_generator(),
      .painter = for_any(draw::paint_tipover),
      .explainer = for_any(explain::explain_tipover),
      .explanation_painter = for_any(draw::paint_tipover_explanation),
      .tracer = for_any(explain::trace_tipover),
      .trace_painter = for_any(draw::paint_tipover_trace)};
}

template <class Item>
const Item* find_named(const std::vector<Item>& items, std::string_view name) {
  const auto found =
      std::find_if(items.begin(), items.end(), [&](const Item& item) { return item.name == name; });
  return found == items.end() ? nullptr : &*found;
}

}  // namespace

const std::vector<Kind>& catalogue() {
  static const std::vector<Kind> kinds{futoshiki_kind(), planks_kind(), tipover_kind()};
  return kinds;
}

const NativeEngine* Kind::find_native_engine(std::string_view wanted) const {
  return find_named(native_engines, wanted);
}

const AnyEncoding* Kind::find_encoding(std::string_view wanted) const {
  return find_named(encodings, wanted);
}

const AnyEncoding& Kind::encoding(std::string_view wanted) const {
  if (const auto* found = find_encoding(wanted)) return *found;
  std::vector<std::string> names;
  names.reserve(encodings.size());
  for (const AnyEncoding& own : encodings) names.emplace_back(own.name);
  fail("{} has no encoding {}; it has {}", name, excerpt(wanted), join(names, ", "));
}

ChosenEncoding Kind::choose(encoder::EncodingName wanted, std::string_view default_base) const {
  if (wanted.base.empty()) wanted.base = default_base;
  const AnyEncoding& chosen = encoding(wanted.base);
  const encoder::Switches switches = wanted.completed_by(chosen.defaults).switches;
  if (chosen.vet != nullptr) chosen.vet(switches);
  return {&chosen, switches};
}

const Format& Kind::own_format() const {
  return **std::find_if(formats.begin(), formats.end(),
                        [](const Format* format) { return format->needs_header; });
}

const Kind* find_kind(std::string_view name) { return find_named(catalogue(), name); }

const Kind& kind_of(const Puzzle& puzzle) { return *find_kind(puzzle.kind()); }

Formats all_formats() {
  static const std::vector<const Format*> formats = [] {
    std::vector<const Format*> all{&json_format};
    for (const Kind& kind : catalogue())
      all.insert(all.end(), kind.formats.begin(), kind.formats.end());
    return all;
  }();
  return formats;
}

const Format* find_format(std::string_view name) {
  for (const Format* format : all_formats())
    if (format->name == name) return format;
  return nullptr;
}

const Format& format_named(std::string_view name) {
  if (const Format* format = find_format(name)) return *format;
  fail("there is no format {}; there are {}", excerpt(name), format_names());
}

std::string format_names() {
  std::vector<std::string> names;
  for (const Format* format : all_formats()) names.emplace_back(format->name);
  return join(names, ", ");
}

}  // namespace puzzlesat::solve
