// Three rungs of the textbook ladder on one small puzzle.
#include "draw/painters.hpp"
#include "kinds/catalogue.hpp"
#include "talk/experiments.hpp"

namespace puzzlesat::talk {

futoshiki::Futoshiki traced_puzzle(const Findings& findings) {
  // The first row reads a > b > c, which a search that starts with a = 1 finds out the hard way.
  futoshiki::Futoshiki puzzle(3);
  puzzle.signs = {{1, 0}, {2, 1}};
  puzzle.givens[5] = 2;
  findings.save_file("traced.txt", puzzle.to_text());
  return puzzle;
}

void trace_searches(Findings& findings) {
  constexpr std::size_t most_events = 1000;
  const futoshiki::Futoshiki puzzle = traced_puzzle(findings);
  for (const std::string name : {"backtrack", "fc", "fc-mrv"}) {
    const native::Rung rung = kind_of(puzzle).rung(name);
    Job job;
    draw::Scene scene = draw::paint_grid_trace(
        puzzle, explain::trace_grid(puzzle, rung, job, {most_events}), job.budget);
    scene.legend.clear();  // The slide explains the picture, and needs the room.
    scene.captions[0] = "The puzzle";
    findings.add_story(name, scene);
    findings.add(name + "-nodes", std::to_string(job.stats.nodes.or_zero()));
  }
}

}  // namespace puzzlesat::talk
