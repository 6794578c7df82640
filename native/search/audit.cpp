// Holds the search's deductions against a known solution; see Cdcl::audit_against().
#include <algorithm>

#include "base/error.hpp"
#include "native/search/cdcl.hpp"

namespace puzzlesat::native {

// An explanation is the nogood "these causes, and yet not this literal".
void Cdcl::audit_implications(std::size_t first) {
  std::vector<Literal> nogood;
  for (const Literal literal : std::span(trail_).subspan(first)) {
    const Reason reason = reason_of(literal);
    if (reason.kind != Reason::literal && reason.kind != Reason::rule) continue;
    nogood.clear();
    append_causes(literal, reason, nogood);
    if (!std::all_of(nogood.begin(), nogood.end(), [&](Literal cause) { return is_true(cause); }))
      throw WrongAnswer("an explanation names a cause that is not true");
    nogood.push_back(~literal);
    audit_nogood(nogood, "an explanation");
  }
}

void Cdcl::audit_nogood(std::span<const Literal> literals, const char* what) {
  ++counts_.audits;
  if (std::all_of(literals.begin(), literals.end(), std::cref(solution_)))
    throw WrongAnswer(fmt::format("{} rules out the known solution", what));
}

}  // namespace puzzlesat::native
