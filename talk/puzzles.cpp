#include <ctime>

#include "system/machine.hpp"
#include "talk/experiments.hpp"

namespace puzzlesat::talk {

void introduce_puzzles(Findings& findings) {
  findings.add("machine", cpu_model());
  findings.add("date", utc_text(std::time(nullptr)).substr(0, 10));
  for (const Recipe& recipe :
       {Recipe{"futoshiki", 5, {{"difficulty", "medium"}}},
        Recipe{"tipover", 6, {{"min-tips", "6"}}}, Recipe{"planks", 5, {{"min-moves", "7"}}}}) {
    const Instance instance = recipe.make();
    const Solution solution = solve(instance, "native", {.optimal = true}).solution;
    findings.add_player(recipe.kind, scene_of(instance, &solution));
    if (const auto length = instance.puzzle->length(solution))
      findings.add(recipe.kind + "-fewest", std::to_string(*length));
  }
}

}  // namespace puzzlesat::talk
