#pragma once

#include <functional>
#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "draw/position.hpp"
#include "encoder/encoding.hpp"
#include "explain/trace.hpp"
#include "generate/generator.hpp"
#include "kinds/judgement.hpp"
#include "puzzles/format.hpp"

namespace puzzlesat {

// The one place where a puzzle is cast to its kind.
template <class P>
const P& as(const Puzzle& puzzle) {
  // A dynamic_cast through two bases takes a twentieth of a small puzzle's time.
  if (typeid(puzzle) == typeid(P)) return static_cast<const P&>(puzzle);
  return dynamic_cast<const P&>(puzzle);
}

struct NativeEngine {
  std::string_view name;
  std::function<void(const Puzzle&, Job&)> solve;
};

// An encoder::Encoding that takes its puzzle as a Puzzle.
struct AnyEncoding {
  std::string name;
  encoder::Switches defaults;
  std::function<encoder::Meaning(const Puzzle&, const encoder::Switches&, std::optional<int>,
                                 sat::Formula&, Budget&)>
      encode;
  std::function<Solution(const Puzzle&, const sat::Legend&, const sat::Model&)> decode;
  std::function<void(const Puzzle&, const encoder::SatRoute&, Job&)> solve;
  void (*vet)(const encoder::Switches&) = nullptr;
};

// An encoding with a value for each of its switches.
struct ChosenEncoding {
  AnyEncoding encoding;
  encoder::Switches switches;

  std::string full_name() const {
    return encoder::EncodingName{encoding.name, switches}.to_string();
  }
};

// The name of an encoding that is someone's program starts with this.
constexpr std::string_view user_encoder_prefix = "program:";

// How to understand the DIMACS of someone else's encoder.
struct ForeignEncoding {
  // The formula, with a legend made from its comments.
  std::function<sat::Formula(const Puzzle&, Lines&)> read;
  // Throws WrongAnswer for a model that stands for no answer at all.
  std::function<Solution(const Puzzle&, const sat::Legend&, const sat::Model&)> decode;
  // A model that is no solution, if there is one. It may be empty.
  std::function<std::optional<sat::Model>(const Puzzle&, const sat::Formula&, Effort&)> find_extra;
};

// All that the program can do with one kind of puzzle.
struct Kind {
  std::string_view name;
  std::string_view rules;  // For a player.
  std::vector<const Format*> formats;
  std::vector<NativeEngine> native_engines;
  std::vector<AnyEncoding> encodings;  // `encode` takes the first by default,
  std::string_view solver_encoding;    // and a SAT engine this one.
  const generate::Generator* generator;
  std::function<draw::Scene(const Puzzle&, const Solution*, const std::vector<std::string>&)>
      painter;
  std::function<explain::Explanation(const Puzzle&, const explain::Question&, Budget&)> explainer;
  std::function<draw::Scene(const Puzzle&, const explain::Explanation&, Budget&)>
      explanation_painter;
  std::function<draw::Position(const Puzzle&, const explain::Question& work,
                               const std::vector<std::string>& labels)>
      position_painter;
  std::function<draw::Position(const Puzzle&)> clue_painter;

  // Each of these may be empty.
  std::function<Judgement(const Puzzle&, Lines& dimacs, Lines* map, Limits)> judge_encoding;
  std::function<explain::Trace(const Puzzle&, native::Rung, Job&, const explain::Tracing&)> tracer;
  std::function<draw::Scene(const Puzzle&, const explain::Trace&, Budget&)> trace_painter;
  // `native` for threads that call it side by side, each with a job of its own, and share their
  // work.
  std::function<std::function<void(Job&)>(const Puzzle&)> team;

  // What `native` does for a count, if the kind's engines cannot all count.
  std::function<void(const Puzzle&, Job&)> counter;
  std::function<std::optional<explain::Question>(const Puzzle&, Lines, Budget&)> work_reader;
  ForeignEncoding foreign;
  // The puzzle as a model in other languages, by their names.
  std::map<std::string, std::function<void(const Puzzle&, Sink&)>, std::less<>> languages;
  // Its puzzles are a grid::Grid. Every engine counts their solutions, and `native` has proofs.
  bool is_grid = false;

  const NativeEngine* find_native_engine(std::string_view wanted) const;
  const AnyEncoding* find_encoding(std::string_view wanted) const;

  // These throw Error, listing the choices, for a name or a switch that this kind does not have.
  const AnyEncoding& encoding(std::string_view wanted) const;
  ChosenEncoding choose(encoder::EncodingName wanted, std::string_view default_base) const;

  // The project's own format.
  const Format& own_format() const;
};

// The one place that lists the puzzles.
const std::vector<Kind>& catalogue();

const Kind* find_kind(std::string_view name);

// The formats of all kinds, in the order in which they are tried.
Formats all_formats();
// The kind's own format of that name, if it has one; or else another kind's.
const Format* find_format(std::string_view name, std::string_view kind = {});
// These throw Error, listing the choices, if there is none of that name.
const Format& format_named(std::string_view name, std::string_view kind = {});
const Kind& kind_named(std::string_view name);

std::string format_names();
std::string kind_names();

}  // namespace puzzlesat
