#pragma once

#include <cstdint>
#include <vector>

#include "base/bytes.hpp"
#include "sat/formula.hpp"

namespace puzzlesat::sat {

// Collects lemmas as backward checking meets them, and writes them as a trimmed LRAT proof: each
// clause is deleted after its last use.
class LratWriter {
 public:
  static constexpr std::int64_t empty_clause = INT64_MAX;  // As an id.

  struct Lemma {
    std::int64_t id;  // Any number above those of the formula's clauses and of earlier lemmas.
    std::vector<int> literals;
    std::vector<std::int64_t> hints;
  };

  explicit LratWriter(const Formula& formula);

  void add_earlier(Lemma lemma) { lemmas_.push_back(std::move(lemma)); }
  // Throws Error if the proof needs a clause that repeats a literal. cake_lpr and lrat-check take
  // no hint that rests on one, so they could not check the result.
  void write(Sink& output) const;

 private:
  std::int64_t clause_count_;
  std::vector<std::int64_t> repeating_;  // The ids of the clauses that repeat a literal.
  std::vector<Lemma> lemmas_;            // The last first.
};

}  // namespace puzzlesat::sat
