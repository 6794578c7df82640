// The rules of Adjacent, read off one by one. No engine uses anything in this file.
#include <cstdlib>

#include "puzzles/adjacent/adjacent.hpp"

namespace puzzlesat::adjacent {

std::optional<std::string> Adjacent::broken_rule(const Solution& solution) const {
  if (auto rule = broken_square(*this, solution)) return rule;
  auto next_bar = bars_.begin();  // They come in the order of this walk.
  for (int cell = 0; cell < cell_count(); ++cell)
    for (const bool is_across : {true, false}) {
      const int other = is_across ? cell + 1 : cell + order;
      if (is_across ? other % order == 0 : other >= cell_count()) continue;
      const bool has_bar = next_bar != bars_.end() && *next_bar == Bar{cell, other};
      if (has_bar) ++next_bar;
      if (has_bar == (std::abs(solution[cell] - solution[other]) == 1)) continue;
      return fmt::format("{} holds {} and {} holds {}, but {}", cell_name(cell), solution[cell],
                         cell_name(other), solution[other],
                         has_bar ? "the bar between them says that they differ by 1"
                                 : "with no bar between them they must differ by more than 1");
    }
  return std::nullopt;
}

}  // namespace puzzlesat::adjacent
