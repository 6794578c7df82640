#include "compare/experiment.hpp"
#include "talk/sections.hpp"

namespace puzzlesat::talk {
namespace {

void introduce(Deck& deck, const std::string& title, const Recipe& recipe,
               const std::vector<std::string>& rules) {
  const Instance instance = recipe.make();
  const Outcome outcome = solve(instance, "native", {.optimal = true});
  std::vector<std::string> paragraphs(rules.size());
  std::transform(rules.begin(), rules.end(), paragraphs.begin(),
                 [](const std::string& rule) { return say(rule); });
  if (const auto length = instance.puzzle->length(outcome.solution))
    paragraphs.push_back(
        say(Basis::proved, fmt::format("This one takes {}, and no fewer.", *length)));
  deck.add({title,
            {player_panel(instance, outcome.solution), text_panel(paragraphs)},
            recipe.command() + " | puzzlesat draw - --solution --optimal -o player.html"});
}

}  // namespace

void introduce_puzzles(Deck& deck) {
  const compare::Provenance made = compare::provenance_now({}, 1);
  deck.add(
      {.title = "How hard is a puzzle?",
       .panels = {text_panel(
           {say("Futoshiki, TipOver and River Crossing: by search, by SAT, and in theory."),
            say(Basis::proved, "by an argument, an exhaustive search or a checked proof"),
            say(Basis::cited, "a published theorem, not shown here"),
            say(Basis::measured, fmt::format("on {}, {}", made.cpu, made.started.substr(0, 10))),
            say("→ and ← step through slides and solutions; ↓ and ↑ skip to the next slide.")})},
       .command = "puzzlesat talk --out slides",
       .layout = "title"});
  introduce(deck, "Futoshiki", {"futoshiki", 5, {{"difficulty", "medium"}}},
            {"Fill the n × n grid with 1 to n, once in every row and column.",
             "Keep the givens, and the signs between the cells."});
  introduce(
      deck, "TipOver", {"tipover", 6, {{"min-tips", "6"}}},
      {"Walk over the crates to the target T.",
       "Tip the crate you stand on: one of height h falls on h empty cells, and stays there."});
  introduce(deck, "River Crossing", {"planks", 5, {{"min-moves", "7"}}},
            {"Walk along planks from S to T.",
             "Carry one plank at a time, and lay it between two stumps. It must fit exactly, and "
             "cross nothing."});
}

}  // namespace puzzlesat::talk
