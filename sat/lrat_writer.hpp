#pragma once

#include <cstdint>
#include <vector>

#include "system/output.hpp"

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

  explicit LratWriter(std::int64_t clause_count) : clause_count_(clause_count) {}

  void add_earlier(Lemma lemma) { lemmas_.push_back(std::move(lemma)); }
  void write(Output& output) const;

 private:
  std::int64_t clause_count_;
  std::vector<Lemma> lemmas_;  // The last first.
};

}  // namespace puzzlesat::sat
