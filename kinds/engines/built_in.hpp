#pragma once

#include "kinds/engines/engine.hpp"

// The two routes, as far as they need no thread, file or other program.
namespace puzzlesat {

// Each kind's search of one name; by default the tuned one.
class NativeEngine : public Engine {
 public:
  explicit NativeEngine(const std::string& name = std::string(tuned_search));

  Abilities abilities(const Kind& kind) const override;
  void search(const Kind& kind, const Puzzle& puzzle, Job& job) const override;

 private:
  std::map<const Kind*, const NativeSearch*> searches_;
};

// Encodes the puzzle for the linked CaDiCaL, and decodes its model.
class SatEngine : public Engine {
 public:
  static constexpr std::string_view usual_name = "sat";

  // It solves the kinds that have that encoding and its switches; an empty one is each kind's
  // default. Throws Error if that leaves none.
  SatEngine(std::string name, const std::string& encoding);

  Abilities abilities(const Kind& kind) const override;
  void search(const Kind& kind, const Puzzle& puzzle, Job& job) const override;
  std::string encoding_for(const Kind& kind) const override;

 protected:
  // It solves no kind until it is given encodings.
  explicit SatEngine(std::string name) : Engine(std::move(name)) {}

  void use_encoding(const std::string& encoding);

  // How the job's formulas are solved and refuted. The switches are left to the caller.
  virtual encoder::SatRoute route_for(const Job& job) const;

  std::map<const Kind*, ChosenEncoding> encodings_;
};

// For a reader of puzzles. It gives each count a few seconds, within the other limits.
SolutionCounter quick_counter(Limits limits);

}  // namespace puzzlesat
