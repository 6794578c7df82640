#include "compare/experiment.hpp"
#include "talk/experiments.hpp"

namespace puzzlesat::talk {

void introduce_puzzles(Findings& findings) {
  const compare::Provenance made = compare::provenance_now({}, 1);
  findings.add("machine", made.cpu);
  findings.add("date", made.started.substr(0, 10));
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
