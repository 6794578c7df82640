#pragma once

#include <memory>
#include <optional>
#include <string>

#include "encoder/encoding.hpp"
#include "puzzles/format.hpp"
#include "sat/dimacs.hpp"

// A DIMACS file that carries its puzzle and its legend in comments. docs/formats.md has the format.
namespace puzzlesat::encoder {

constexpr int export_version = 1;

// Where a formula came from.
struct Origin {
  std::shared_ptr<const Puzzle> puzzle;
  std::string name;
  std::string format;  // The notation that the puzzle came in.
  std::string encoding;
  std::string switches;  // The encoding with all its switches; empty in files of release 1.
  Meaning meaning;
};

void write_exported_cnf(Sink& output, const Formula& formula, const Origin& origin);

struct CnfFile {
  Formula formula;
  std::optional<Origin> origin;  // Nothing for a formula from elsewhere.
};

// Reads any DIMACS file. Refuses one of ours that has been edited.
CnfFile read_cnf_file(Lines& lines, Formats formats);

}  // namespace puzzlesat::encoder
