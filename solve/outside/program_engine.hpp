#pragma once

#include "solve/engine_spec.hpp"
#include "solve/outside/own_command.hpp"

namespace puzzlesat::solve {

// Someone's own puzzle solver, as the engine program:FORMAT:COMMAND.
class Program final : public Engine {
 public:
  static constexpr std::string_view prefix = "program:";

  // `call` is FORMAT:COMMAND. Throws Error if it has no known format or no command.
  Program(const EngineSpec& spec, const std::string& call);

  Abilities abilities(const Kind& kind) const override;
  std::vector<std::vector<std::string>> commands() const override { return {command_.words}; }

  // "Unsolvable" and "fewest" are the program's own word.
  void search(const Kind& kind, const Puzzle& puzzle, Job& job) const override;

 private:
  const Format* format_;
  OwnCommand command_;
};

}  // namespace puzzlesat::solve
