// The rules of Futoshiki. No engine uses anything in this file.
#include "puzzles/futoshiki/futoshiki.hpp"

namespace puzzlesat::futoshiki {

std::optional<std::string> Futoshiki::broken_rule(const Solution& solution) const {
  if (auto rule = broken_square(*this, solution)) return rule;
  return broken_sign(*this, solution);
}

}  // namespace puzzlesat::futoshiki
