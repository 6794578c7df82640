#include "kinds/catalogue.hpp"

#include <atomic>

#include "draw/painters.hpp"
#include "encoder/grid/encodings.hpp"
#include "encoder/grid/foreign_cnf.hpp"
#include "encoder/languages/languages.hpp"
#include "encoder/planks/encodings.hpp"
#include "encoder/tipover/encodings.hpp"
#include "encoder/tipover/foreign_tips.hpp"
#include "explain/explainers.hpp"
#include "kinds/encoding_check.hpp"
#include "native/grid/engines.hpp"
#include "native/planks/engines.hpp"
#include "native/tipover/engines.hpp"
#include "native/tipover/winning_sets.hpp"
#include "puzzles/adjacent/formats.hpp"
#include "puzzles/futoshiki/formats.hpp"
#include "puzzles/json_format.hpp"
#include "puzzles/planks/formats.hpp"
#include "puzzles/sudoku/formats.hpp"
#include "puzzles/tipover/formats.hpp"

namespace puzzlesat {
namespace {

using planks::Planks;
using tipover::TipOver;

// `function`, whose first argument is a P or a base of it, for a caller that has a Puzzle.
template <class P, class Result, class Taken, class... Arguments>
auto for_any(Result (*function)(const Taken&, Arguments...)) {
  return [function](const Puzzle& puzzle, Arguments... arguments) {
    return function(as<P>(puzzle), arguments...);
  };
}

template <class P, class Taken>
AnyEncoding for_any(const encoder::Encoding<Taken>& own) {
  return {std::string(own.name),  own.defaults,          for_any<P>(own.encode),
          for_any<P>(own.decode), for_any<P>(own.solve), own.vet};
}

template <class P, class Tuning>
NativeEngine tuned(std::string_view name, Tuning tuning) {
  return {name, [tuning](const Puzzle& puzzle, Job& job) {
            native::solve_tuned(as<P>(puzzle), job, tuning);
          }};
}

// Each thread takes the next of these tunings, so that they search differently.
template <class P, class Tuning>
auto team_of(std::vector<Tuning> tunings) {
  return [tunings](const Puzzle& puzzle) {
    return [&puzzle, tunings, joined = std::make_shared<std::atomic<std::size_t>>()](Job& job) {
      native::solve_tuned(as<P>(puzzle), job, tunings[joined->fetch_add(1) % tunings.size()]);
    };
  };
}

template <class P>
std::vector<NativeEngine> with_ladder(std::vector<NativeEngine> engines) {
  for (const native::Rung rung : native::ladder)
    engines.push_back({rung.name, [rung](const Puzzle& puzzle, Job& job) {
                         native::climb_ladder(as<P>(puzzle), job, rung);
                       }});
  return engines;
}

// All that a kind of grid puzzle brings is its formats and its generator.
template <class P, class OwnFormats>
Kind grid_kind(std::string_view name, std::string_view rules, const OwnFormats& formats,
               const generate::Generator& generator) {
  using Tuning = native::GridTuning;
  const Tuning portable{.largest_depth_first_order = grid::max_order,
                        .widest = native::VectorSet::none,
                        .local = {.widest = native::VectorSet::none},
                        .annealing = {.widest = native::VectorSet::none},
                        .lookahead = {.widest = native::VectorSet::none}};
  const Tuning learning{.largest_depth_first_order = 0, .local_turn = 0, .lookahead_turn = 0};
  const Tuning lookahead{
      .largest_depth_first_order = 0, .first_cdcl_turn = 0, .cdcl_turn = 0, .local_turn = 0};
  const auto team = [](const Puzzle& puzzle) {
    return [&puzzle, tree = std::make_shared<native::lookahead::SearchTree>()](Job& job) {
      native::solve_tuned(as<P>(puzzle), job, {}, {.tree = tree.get()});
    };
  };
  return {
      .name = name,
      .rules = rules,
      .formats = {formats.begin(), formats.end()},
      .native_engines = with_ladder<P>(
          {tuned<P>("native", Tuning()), tuned<P>("native:portable", portable),
           tuned<P>("native:learning", learning), tuned<P>("native:lookahead", lookahead)}),
      .encodings = {for_any<P>(encoder::grid_order), for_any<P>(encoder::grid_pairwise),
                    for_any<P>(encoder::grid_direct), for_any<P>(encoder::grid_support),
                    for_any<P>(encoder::grid_log)},
      .solver_encoding = "order",
      .generator = &generator,
      .painter = for_any<P>(draw::paint_grid),
      .explainer = for_any<P>(explain::explain_grid),
      .explanation_painter = for_any<P>(draw::paint_grid_explanation),
      .position_painter = for_any<P>(draw::grid_position),
      .clue_painter = for_any<P>(draw::grid_clues),
      .judge_encoding = for_any<P>(judge_grid_encoding),
      .tracer = for_any<P>(explain::trace_grid),
      .trace_painter = for_any<P>(draw::paint_grid_trace),
      .team = team,

      .work_reader = for_any<P>(explain::read_pencil_marks),
      .foreign = {for_any<P>(encoder::read_foreign_grid), for_any<P>(encoder::decode_foreign_grid),
                  for_any<P>(encoder::find_foreign_extra)},
      .languages = {{"minizinc", for_any<P>(encoder::grid_in_minizinc)},
                    {"smtlib", for_any<P>(encoder::grid_in_smtlib)},
                    {"opb", for_any<P>(encoder::grid_in_opb)},
                    {"asp", for_any<P>(encoder::grid_in_asp)}},
      .is_grid = true};
}

// Local search knows rows, columns and signs alone.
Kind futoshiki_kind() {
  using futoshiki::Futoshiki;
  Kind kind = grid_kind<Futoshiki>(
      "futoshiki",
      "Fill the grid so that each row and each column has each number once, from 1 to the length "
      "of a side. Keep the given numbers. Each sign points at the smaller of its two cells.",
      futoshiki::all_formats, generate::futoshiki_generator());
  const native::GridTuning local{
      .largest_depth_first_order = 0, .first_cdcl_turn = 0, .cdcl_turn = 0, .lookahead_turn = 0};
  kind.native_engines.insert(kind.native_engines.end() - native::ladder.size(),
                             tuned<Futoshiki>("native:local", local));
  return kind;
}

Kind planks_kind() {
  return {.name = "planks",
          .rules =
              "Walk over the planks from the stump S to the stump T. You may lift one plank that "
              "you can reach, and lay it from a stump that you can reach to another. It must fit "
              "exactly, and cross no plank or stump.",
          .formats = {planks::all_formats.begin(), planks::all_formats.end()},
          .native_engines = {tuned<Planks>("native", native::PlanksTuning()),
                             {"backtrack",
                              [](const Puzzle& puzzle, Job& job) {
                                native::backtrack(as<Planks>(puzzle), job);
                              }}},
          .encodings = {for_any<Planks>(encoder::planks_steps)},
          .solver_encoding = "steps",
          .generator = &generate::planks_generator(),
          .painter = for_any<Planks>(draw::paint_planks),
          .explainer = for_any<Planks>(explain::explain_planks),
          .explanation_painter = for_any<Planks>(draw::paint_planks_explanation),
          .position_painter = for_any<Planks>(draw::planks_position),
          .clue_painter = for_any<Planks>(draw::planks_clues),
          .tracer = for_any<Planks>(explain::trace_planks),
          .trace_painter = for_any<Planks>(draw::paint_planks_trace),
          .team = team_of<Planks, native::PlanksTuning>({{}, {.states_before_novelty = 1}})};
}

Kind tipover_kind() {
  return {
      .name = "tipover",
      .rules =
          "Walk over the crates to the target T, and never on the floor. You may tip the upright "
          "crate that you stand on. One of height h falls on the next h cells, which must be "
          "empty, and stays there. You land on top of it.",
      .formats = {tipover::all_formats.begin(), tipover::all_formats.end()},
      .native_engines = with_ladder<TipOver>({tuned<TipOver>("native", native::TipOverTuning())}),
      .encodings = {for_any<TipOver>(encoder::tipover_steps),
                    for_any<TipOver>(encoder::tipover_relaxed),
                    for_any<TipOver>(encoder::tipover_contracted)},
      .solver_encoding = "contracted",
      .generator = &generate::tipover_generator(),
      .painter = for_any<TipOver>(draw::paint_tipover),
      .explainer = for_any<TipOver>(explain::explain_tipover),
      .explanation_painter = for_any<TipOver>(draw::paint_tipover_explanation),
      .position_painter = for_any<TipOver>(draw::tipover_position),
      .clue_painter = for_any<TipOver>(draw::tipover_clues),
      .tracer = for_any<TipOver>(explain::trace_tipover),
      .trace_painter = for_any<TipOver>(draw::paint_tipover_trace),
      .team = team_of<TipOver, native::TipOverTuning>(
          {{},
           {.search_turn = 100'000, .any_solution = native::TipOverTuning().short_solutions[1]},
           {.planner_turn = 100'000, .any_solution = native::TipOverTuning().short_solutions[0]},
           {.search_turn = 50'000, .endgame_turn = 2'000'000}}),
      .counter = [](const Puzzle& puzzle,
                    Job& job) { native::list_winning_sets(as<TipOver>(puzzle), job); },
      .work_reader = for_any<TipOver>(explain::read_played_picture),
      .foreign = {for_any<TipOver>(encoder::read_foreign_tips),
                  for_any<TipOver>(encoder::decode_foreign_tips)},
      .languages = {{"asp", for_any<TipOver>(encoder::tipover_in_asp)}}};
}

template <class Item>
const Item* find_named(const std::vector<Item>& items, std::string_view name) {
  const auto found =
      std::find_if(items.begin(), items.end(), [&](const Item& item) { return item.name == name; });
  return found == items.end() ? nullptr : &*found;
}

}  // namespace

const std::vector<Kind>& catalogue() {
  static const std::vector<Kind> kinds{
      futoshiki_kind(), planks_kind(), tipover_kind(),
      grid_kind<sudoku::Sudoku>(
          "sudoku",
          "Fill the grid so that each row, each column and each box has each number once, from 1 "
          "to the length of a side. Keep the given numbers. If there are signs, each points at the "
          "smaller of its two cells.",
          sudoku::all_formats, generate::sudoku_generator()),
      grid_kind<adjacent::Adjacent>(
          "adjacent",
          "Fill the grid so that each row and each column has each number once, from 1 to the "
          "length of a side. Keep the given numbers. Neighbours with a bar between them differ by "
          "1, and all other neighbours by more.",
          adjacent::all_formats, generate::adjacent_generator())};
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
  return {chosen, switches};
}

const Format& Kind::own_format() const {
  return **std::find_if(formats.begin(), formats.end(),
                        [](const Format* format) { return format->needs_header; });
}

const Kind* find_kind(std::string_view name) { return find_named(catalogue(), name); }

Formats all_formats() {
  static const std::vector<const Format*> formats = [] {
    std::vector<const Format*> all{&json_format};
    for (const Kind& kind : catalogue())
      all.insert(all.end(), kind.formats.begin(), kind.formats.end());
    std::stable_partition(all.begin() + 1, all.end(),
                          [](const Format* format) { return format->is_variant; });
    return all;
  }();
  return formats;
}

const Format* find_format(std::string_view name, std::string_view kind) {
  const Format* found = nullptr;
  for (const Format* format : all_formats()) {
    if (format->name != name) continue;
    if (format->holds(kind)) return format;
    found = format;
  }
  return found;
}

const Format& format_named(std::string_view name, std::string_view kind) {
  if (const Format* format = find_format(name, kind)) return *format;
  fail("there is no format {}; there are {}", excerpt(name), format_names());
}

const Kind& kind_named(std::string_view name) {
  if (const Kind* kind = find_kind(name)) return *kind;
  fail("there is no kind of puzzle {}; there are {}", excerpt(name), kind_names());
}

std::string format_names() {
  std::vector<std::string> names{std::string(json_format.name)};
  for (const Kind& kind : catalogue())
    for (const Format* format : kind.formats)
      if (std::ranges::count(names, format->name) == 0) names.emplace_back(format->name);
  return join(names, ", ");
}

std::string kind_names() {
  std::vector<std::string> names;
  for (const Kind& kind : catalogue()) names.emplace_back(kind.name);
  return join(names, ", ");
}

}  // namespace puzzlesat
