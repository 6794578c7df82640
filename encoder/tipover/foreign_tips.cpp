#include "encoder/tipover/foreign_tips.hpp"

#include <map>

#include "encoder/tipover/relaxation.hpp"
#include "sat/dimacs.hpp"

namespace puzzlesat::encoder {
namespace {

using tipover::Tip;
using tipover::TipOver;

// A legend has no negative numbers, and a first cell may be off the board, so a direction is its
// place in tipover::directions.
void add_tip(sat::Legend::Block& block, const TipOver& board, const Line& line,
             std::string_view entry) {
  const auto fields = fields_of(entry, 6);
  if (fields.size() != 4 && fields.size() != 5)
    line.fail("the comment must read 'c tip VARIABLE r c N|S|E|W [STEP]', not {}",
              excerpt(line.content()));
  const auto direction =
      std::ranges::find_if(tipover::directions, [&](const tipover::Direction& named) {
        return equals_ignoring_case(fields[3], named.name.substr(0, 1));
      });
  if (direction == tipover::directions.end())
    line.fail("a direction is N, S, E or W, not {}", excerpt(fields[3]));
  const std::string name = fields.size() == 5 ? "step" : "fall";
  if (!block.variables.empty() && block.name != name)
    line.fail("either every tip has a step, or none has");
  block.name = name;
  block.variables.push_back(line.integer(fields[0], "a variable", 1, sat::max_variable));
  block.numbers.insert(
      block.numbers.end(),
      {fields.size() == 5 ? line.integer(fields[4], "a step", 0, 1'000'000'000) : 0,
       line.integer(fields[1], "a row", 1, board.rows),
       line.integer(fields[2], "a column", 1, board.columns),
       static_cast<int>(direction - tipover::directions.begin())});
}

}  // namespace

Formula read_foreign_tips(const TipOver& board, Lines& dimacs) {
  sat::Legend::Block block{
      "fall", "at step {} the crate at ({},{}) falls (way {} of N, S, E, W, from 0)", {}, {}};
  Formula formula = sat::read_dimacs(dimacs, [&](const Line& line, std::string_view comment) {
    if (take_word(comment) == "tip" && !trim(comment).empty() && is_digit(trim(comment)[0]))
      add_tip(block, board, line, comment);
  });
  for (const int variable : block.variables)
    if (variable > formula.variable_count())
      dimacs.here().fail("a tip has the variable {}, beyond the {} of the header", variable,
                         counted(formula.variable_count(), "variable"));
  if (block.variables.empty() && formula.variable_count() > 0 && !formula.has_empty_clause() &&
      board.broken_rule({}))
    dimacs.here().fail("no comment 'c tip VARIABLE r c N|S|E|W [STEP]' says what a variable means");
  formula.legend.blocks = {std::move(block)};
  return formula;
}

Solution decode_foreign_tips(const TipOver& board, const sat::Legend& legend, const Model& model) {
  const bool has_steps = std::ranges::count(legend.blocks, "step", &sat::Legend::Block::name) > 0;
  std::multimap<int, Tip> by_step;
  for (const auto numbers : legend.true_members(has_steps ? "step" : "fall", 4, model))
    by_step.emplace(numbers[0], Tip{{numbers[1] - 1, numbers[2] - 1}, numbers[3] % 4});
  std::vector<Tip> tips;
  bool is_ordered = has_steps;
  for (const auto& [step, tip] : by_step) {
    if (is_ordered && !board.broken_rule(to_solution(tips))) break;
    tips.push_back(tip);
    is_ordered = is_ordered && by_step.count(step) == 1;
  }
  if (is_ordered) return to_solution(tips);

  const Replay played = replay(board, tips);
  if (played.solution) return *played.solution;
  if (!played.ways_out)
    throw Undecided(Obstacle::gave_up,
                    "the model's tips have too many orders to try; give each its step");
  std::string listed;
  JsonWriter json(listed);
  board.write_json(json, to_solution(tips));
  throw WrongAnswer("no order of its tips reaches the target: " + listed);
}

}  // namespace puzzlesat::encoder
