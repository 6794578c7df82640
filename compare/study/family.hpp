#pragma once

#include "compare/study/study.hpp"
#include "encoder/languages/languages.hpp"
#include "solve/export.hpp"

// A family is a folder of formulas or models, with a manifest.csv that lists them.
namespace puzzlesat::compare {

// How each file is written.
struct Exporting {
  const encoder::Language* language;  // Null for DIMACS.
  std::string compression;            // The ending of a compressed file, or empty.
  std::optional<int> horizon;
  Limits limits;
  NoteSink on_note;
};

// One formula to write.
struct Member : StudyInstance {
  std::optional<std::string> encoding;
  std::string stem;         // Of its file.
  solve::OwnCommand place;  // For an encoder that is a program.
};

// The puzzle in each encoding that these engines use on it, or else in `encoding`.
std::vector<Member> members_for(const StudyInstance& puzzle, const std::vector<Entrant>& engines,
                                const std::optional<std::string>& encoding);

void write_member(const Member& member, const std::string& path, const Exporting& how);

// A member that cannot be written is left out, and `on_fault` is told why.
void write_family(const std::vector<Member>& family, const std::string& folder,
                  const Exporting& how, const NoteSink& on_fault);

}  // namespace puzzlesat::compare
