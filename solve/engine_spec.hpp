#pragma once

#include <span>

#include "kinds/engines/engine.hpp"

// Engines by name. engine_spec.cpp has the one list of them, and the one parser of their names.
namespace puzzlesat::solve {

constexpr std::int64_t largest_seed = 2'000'000'000;  // What all the named solvers take.

// An engine as the user asks for it. What it tells of itself needs no program to be installed.
struct EngineSpec {
  std::string name;
  std::string encoding;                // For a SAT engine whose name has none.
  std::vector<std::string> arguments;  // For a SAT solver or a program.
  std::optional<std::uint64_t> seed;
  std::string folder = ".";   // Where a program runs.
  std::string submission;     // For a program that is being marked: its file or folder.
  bool is_sandboxed = false;  // It then sees little else.
  int threads = 1;            // For one puzzle. `auto` takes two at least.

  // Whether it is a SAT engine whose name leaves the encoding open.
  bool takes_encoding() const;
  // Whether it should have the cores that nothing else uses, unless the user says otherwise.
  bool takes_idle_cores() const;

  // The encoding program:COMMAND, from its name or its `encoding`; empty if it has another.
  std::string user_encoding() const;
  // Whether it is a user's own solver of puzzles, with no part that is puzzlesat's.
  bool is_users_solver() const;
  // Whether its answers rest on a user's own solver or encoder, which a study marks.
  bool is_users_work() const { return is_users_solver() || !user_encoding().empty(); }
  // Whether it holds a command of the user's own.
  bool is_command() const;
  // Whether it runs a program that is no part of puzzlesat.
  bool is_external() const;
  // The outside programs on whose word its claims rest.
  std::string author() const;

  // The name of the engine that encodes as this one does, but for the linked CaDiCaL. Nothing for
  // an engine that uses no SAT solver.
  std::optional<std::string> on_linked_solver() const;

  // The file or folder that its program may see, if that runs in a sandbox; or else empty.
  std::string sandbox() const { return is_sandboxed ? submission : ""; }
};

// Throws Error for an unknown name, an option that the engine does not take, or a missing program.
std::unique_ptr<const Engine> make_engine(const EngineSpec& spec);

// Throws Error if they are given an `encoding` that none of them would use.
void require_use_of_encoding(std::span<const EngineSpec> engines);

// For messages and completion.
std::vector<std::string> engine_names();

// For the help: how each engine is written, and what it is.
std::vector<std::pair<std::string, std::string>> engine_glossary();

}  // namespace puzzlesat::solve
