#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "draw/scene.hpp"
#include "encoder/encoding.hpp"
#include "generate/generator.hpp"
#include "puzzles/format.hpp"

namespace puzzlesat::compare {

struct NativeEngine {
  std::string_view name;
  void (*solve)(const Puzzle& puzzle, Job& job);
};

// All that the program can do with one kind of puzzle.
struct Kind {
  std::string_view name;
  Formats formats;
  std::vector<NativeEngine> native_engines;
  std::vector<const encoder::Encoding*> encodings;  // `encode` takes the first by default,
  const encoder::Encoding* solver_encoding;         // and a SAT engine this one.
  const generate::Generator* generator;             // May be null.
  draw::Painter painter;                            // May be null.
  bool can_count = false;

  const NativeEngine* find_native_engine(std::string_view wanted) const;
  const encoder::Encoding* find_encoding(std::string_view wanted) const;

  // Throws Error, listing the choices, if there is none of that name.
  const encoder::Encoding& encoding(std::string_view wanted) const;

  // The project's own format.
  const Format& own_format() const;
};

// The one place that lists the puzzles.
const std::vector<Kind>& catalogue();

const Kind* find_kind(std::string_view name);
const Kind& kind_of(const Puzzle& puzzle);

// The formats of all kinds, in the order in which they are tried.
Formats all_formats();
const Format* find_format(std::string_view name);

// Throws Error, listing the choices, if there is none of that name.
const Format& format_named(std::string_view name);
std::string format_names();

}  // namespace puzzlesat::compare
