#include "sat/lrat_writer.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <unordered_map>

#include "base/error.hpp"

namespace puzzlesat::sat {
namespace {

using Ids = std::vector<std::int64_t>;

void write_deletion(Sink& output, std::int64_t last_id, const Ids& ids) {
  if (!ids.empty()) output.write(fmt::format("{} d {} 0\n", last_id, fmt::join(ids, " ")));
}

}  // namespace

LratWriter::LratWriter(const Formula& formula) : clause_count_(formula.clause_count()) {
  std::int64_t id = 0;
  std::vector<int> sorted;
  formula.for_each_clause([&](std::span<const int> clause) {
    ++id;
    sorted.assign(clause.begin(), clause.end());
    std::sort(sorted.begin(), sorted.end());
    if (std::adjacent_find(sorted.begin(), sorted.end()) != sorted.end()) repeating_.push_back(id);
  });
}

void LratWriter::write(Sink& output) const {
  std::unordered_map<std::int64_t, std::int64_t> last_user;
  for (const Lemma& lemma : lemmas_)
    for (const std::int64_t hint : lemma.hints)
      if (hint > 0) last_user.emplace(hint, lemma.id);
  for (const std::int64_t id : repeating_)
    if (last_user.contains(id))
      fail(
          "the proof is valid, but no LRAT is written: it needs clause {}, which repeats a "
          "literal, and cake_lpr and lrat-check reject hints that rest on such a clause. Remove "
          "the repeat from the CNF; the DRAT proof stays valid",
          id);

  std::unordered_map<std::int64_t, std::int64_t> new_ids;  // Of the clauses that are there now.
  Ids unused;
  for (std::int64_t id = 1; id <= clause_count_; ++id) {
    if (last_user.contains(id))
      new_ids[id] = id;
    else
      unused.push_back(id);
  }
  write_deletion(output, clause_count_, unused);

  std::int64_t last_id = clause_count_;
  for (auto lemma = lemmas_.rbegin(); lemma != lemmas_.rend(); ++lemma) {
    if (lemma->id != empty_clause && !last_user.contains(lemma->id)) continue;
    ++last_id;
    Ids numbers{last_id};
    numbers.insert(numbers.end(), lemma->literals.begin(), lemma->literals.end());
    numbers.push_back(0);
    bool is_wanted = true;  // A RAT case is not, if its clause has been trimmed away.
    for (const std::int64_t hint : lemma->hints) {
      if (hint < 0) is_wanted = new_ids.contains(-hint);
      if (is_wanted) numbers.push_back(hint < 0 ? -new_ids.at(-hint) : new_ids.at(hint));
    }
    output.write(fmt::format("{} 0\n", fmt::join(numbers, " ")));
    new_ids[lemma->id] = last_id;
    if (lemma->id == empty_clause) return;
    Ids spent;
    for (const std::int64_t hint : lemma->hints) {
      if (hint < 0 || last_user.at(hint) != lemma->id || !new_ids.contains(hint)) continue;
      spent.push_back(new_ids.at(hint));
      new_ids.erase(hint);
    }
    write_deletion(output, last_id, spent);
  }
}

}  // namespace puzzlesat::sat
