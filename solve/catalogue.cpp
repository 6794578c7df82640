#include "solve/catalogue.hpp"

#include "draw/painters.hpp"
#include "encoder/futoshiki/encodings.hpp"
#include "encoder/planks/encodings.hpp"
#include "encoder/tipover/encodings.hpp"
#include "native/futoshiki/engines.hpp"
#include "native/planks/engines.hpp"
#include "native/tipover/engines.hpp"
#include "puzzles/futoshiki/formats.hpp"
#include "puzzles/planks/formats.hpp"
#include "puzzles/tipover/formats.hpp"

namespace puzzlesat::compare {
namespace {

using futoshiki::Futoshiki;
using native::Path;
using native::Rung;
using planks::Planks;
using tipover::TipOver;

template <class P, auto... variant>
void tuned(const Puzzle& puzzle, Job& job) {
  native::solve_tuned(static_cast<const P&>(puzzle), variant..., job);
}

template <class P, Rung rung>
void ladder(const Puzzle& puzzle, Job& job) {
  native::climb_ladder(static_cast<const P&>(puzzle), rung, job);
}

template <class P, void (*solve)(const P&, Job&)>
void engine(const Puzzle& puzzle, Job& job) {
  solve(static_cast<const P&>(puzzle), job);
}

template <class Range>
std::string names_of(const Range& items) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const auto* item : items) names.emplace_back(item->name);
  return join(names, ", ");
}

template <class Range>
auto find_named(const Range& items, std::string_view name) {
  const auto found = std::find_if(items.begin(), items.end(),
                                  [&](const auto* item) { return item->name == name; });
  return found == items.end() ? nullptr : *found;
}

}  // namespace

const std::vector<Kind>& catalogue() {
  static const std::vector<Kind> kinds{
      {.name = "futoshiki",
       .formats = futoshiki::all_formats,
       .native_engines = {{"native", tuned<Futoshiki, Path::best>},
                          {"native:portable", tuned<Futoshiki, Path::portable>},
                          {"native:learning", tuned<Futoshiki, Path::learning>},
                          {"backtrack", ladder<Futoshiki, Rung::backtrack>},
                          {"fc", ladder<Futoshiki, Rung::forward_checking>},
                          {"fc-mrv", ladder<Futoshiki, Rung::mrv>}},
       .encodings = {&encoder::futoshiki_order, &encoder::futoshiki_pairwise,
                     &encoder::futoshiki_direct},
       .solver_encoding = &encoder::futoshiki_order,
       .generator = &generate::futoshiki_generator(),
       .painter = draw::paint_futoshiki,
       .can_count = true},
      {.name = "planks",
       .formats = planks::all_formats,
       .native_engines = {{"native", tuned<Planks>},
                          {"backtrack", engine<Planks, native::backtrack>}},
       .encodings = {&encoder::planks_steps},
       .solver_encoding = &encoder::planks_steps,
       .generator = &generate::planks_generator(),
       .painter = draw::paint_planks},
      {.name = "tipover",
       .formats = tipover::all_formats,
       .native_engines = {{"native", tuned<TipOver>},

                          {"backtrack", ladder<TipOver, Rung::backtrack>},
                          {"fc", ladder<TipOver, Rung::forward_checking>},
                          {"fc-mrv", ladder<TipOver, Rung::mrv>}},
       .encodings = {&encoder::tipover_steps, &encoder::tipover_relaxed},
       .solver_encoding = &encoder::tipover_relaxed,
       .generator = &generate::tipover_generator(),
       .painter = draw::paint_tipover},
  };
  return kinds;
}

const NativeEngine* Kind::find_native_engine(std::string_view wanted) const {
  const auto found = std::find_if(native_engines.begin(), native_engines.end(),
                                  [&](const NativeEngine& e) { return e.name == wanted; });
  return found == native_engines.end() ? nullptr : &*found;
}

const encoder::Encoding* Kind::find_encoding(std::string_view wanted) const {
  return find_named(encodings, wanted);
}

const encoder::Encoding& Kind::encoding(std::string_view wanted) const {
  if (const auto* found = find_encoding(wanted)) return *found;
  fail("{} has no encoding {}; it has {}", name, excerpt(wanted), names_of(encodings));
}

const Format& Kind::own_format() const {
  return **std::find_if(formats.begin(), formats.end(),
                        [](const Format* format) { return format->needs_header; });
}

const Kind* find_kind(std::string_view name) {
  for (const Kind& kind : catalogue())
    if (kind.name == name) return &kind;
  return nullptr;
}

const Kind& kind_of(const Puzzle& puzzle) { return *find_kind(puzzle.kind()); }

Formats all_formats() {
  static const std::vector<const Format*> formats = [] {
    std::vector<const Format*> all;
    for (const Kind& kind : catalogue())
      all.insert(all.end(), kind.formats.begin(), kind.formats.end());
    return all;
  }();
  return formats;
}

const Format* find_format(std::string_view name) { return find_named(all_formats(), name); }

const Format& format_named(std::string_view name) {
  if (const Format* format = find_format(name)) return *format;
  fail("there is no format {}; there are {}", excerpt(name), format_names());
}

std::string format_names() { return names_of(all_formats()); }

}  // namespace puzzlesat::compare
