#include "explain/grid/sentences.hpp"

#include <map>

namespace puzzlesat::explain {
namespace {

std::string numbers(Mask set, std::string_view conjunction = "and") {
  std::vector<std::string> items;
  for (const int member : Members(set)) items.push_back(std::to_string(member + 1));
  return in_words(items, conjunction);
}

std::string cells(const Grid& grid, int unit, Mask places) {
  std::vector<std::string> items;
  for (const int place : Members(places))
    items.push_back(cell_name(grid.cell_of(unit, place), grid.n));
  return in_words(items);
}

// "r1c2 cannot be 3 or 4, and r1c4 and r1c5 cannot be 3".
std::string ruled_out(const std::vector<Candidate>& removes, int n) {
  std::map<int, Mask> values_of;
  for (const auto [cell, value] : removes) values_of[cell] |= bit(value);
  std::map<Mask, std::vector<std::string>> cells_of;
  for (const auto& [cell, values] : values_of) cells_of[values].push_back(cell_name(cell, n));
  std::vector<std::string> clauses;
  clauses.reserve(cells_of.size());
  for (const auto& [values, names] : cells_of)
    clauses.push_back(in_words(names) + " cannot be " + numbers(values, "or"));
  return join(clauses, ", and ");
}

std::string bound_sentence(const Deduction& deduction, int n) {
  const int length = deduction.chain_length;
  const bool is_lower = deduction.is_lower_bound;
  std::vector<std::string> names;
  for (int link = 0; link <= length; ++link) names.push_back(cell_name(deduction.chain[link], n));
  const int bound = deduction.subject.value + 1;
  return fmt::format("{0}, and {1} is at {2} {3}, so {4} is at {2} {5}.",
                     join(names, is_lower ? " > " : " < "), names.back(),
                     is_lower ? "least" : "most", is_lower ? bound - length : bound + length,
                     names[0], bound);
}

std::string fish_sentence(const Deduction& deduction, const std::string& conclusion) {
  return fmt::format(
      "In {0} {1}, {2} can only go in {3} {4}. Those {3} get their {2}s there, so {5}.",
      deduction.unit == 0 ? "rows" : "columns", numbers(deduction.members),
      deduction.subject.value + 1, deduction.unit == 0 ? "columns" : "rows",
      numbers(deduction.options), conclusion);
}

std::string refutation_sentence(const Deduction& deduction, const Grid& grid) {
  const std::string name = cell_name(deduction.subject.cell, grid.n);
  const int value = deduction.subject.value + 1;
  std::string text = fmt::format("Suppose that {} is {}.", name, value);
  for (const auto& [inner, removes] : deduction.proof->items)
    if (inner.rule != Rule::assumption)
      text += "\n  " + replaced(sentence(inner, removes, grid), "\n", "\n  ");
  return text + fmt::format("\nSo {} is not {}.", name, value);
}

}  // namespace

std::string cell_name(int cell, int order) {
  return fmt::format("r{}c{}", cell / order + 1, cell % order + 1);
}

std::string in_words(std::vector<std::string> items, std::string_view conjunction) {
  if (items.size() < 2) return join(items, "");
  const std::string last = items.back();
  items.pop_back();
  return fmt::format("{} {} {}", join(items, ", "), conjunction, last);
}

std::string sentence(const Deduction& deduction, const std::vector<Candidate>& removes,
                     const Grid& grid) {
  const std::string cell = cell_name(deduction.subject.cell, grid.n);
  const int value = deduction.subject.value + 1;
  const std::string unit = grid.units->name(deduction.unit);
  switch (deduction.rule) {
    case Rule::given:
    case Rule::assumption:
      return fmt::format("{} is given as {}.", cell, value);
    case Rule::naked_single:
      return fmt::format("{} is {}, the only value left for it.", cell, value);
    case Rule::hidden_single:
      return fmt::format("{0} is {1}, as no other cell of {2} can be {1}.", cell, value, unit);
    case Rule::no_value:
      return fmt::format("Now {} has no value left.", cell);
    case Rule::no_place:
      return fmt::format("Now no cell of {} can be {}.", unit, value);
    case Rule::bound:
      return bound_sentence(deduction, grid.n);
    case Rule::gap:
      return fmt::format("{} is {}, and {}, so {}.", cell_name(deduction.neighbour(), grid.n),
                         numbers(deduction.members, "or"),
                         deduction.gap.has_bar
                             ? "across the bar " + cell + " differs from it by 1"
                             : "with no bar " + cell + " differs from it by more than 1",
                         ruled_out(removes, grid.n));
    case Rule::intersection:
      return fmt::format("In {0}, {1} can only go in {2}. So {2} gets its {1} there, and {3}.",
                         unit, value, grid.units->name(deduction.other_unit),
                         ruled_out(removes, grid.n));
    case Rule::naked_set:
      return fmt::format("In {}, {} must share the values {}, so {}.", unit,
                         cells(grid, deduction.unit, deduction.members), numbers(deduction.options),
                         ruled_out(removes, grid.n));
    case Rule::hidden_set:
      return fmt::format("In {}, the values {} fit only in {}, so {}.", unit,
                         numbers(deduction.members), cells(grid, deduction.unit, deduction.options),
                         ruled_out(removes, grid.n));
    case Rule::fish:
      return fish_sentence(deduction, ruled_out(removes, grid.n));
    default:
      return refutation_sentence(deduction, grid);
  }
}

std::string_view name_of(Rule rule) {
  constexpr std::array names{
      "given",      "assumption", "naked-single",  "hidden-single", "no-value",
      "no-place",   "bound",      "gap",           "intersection",  "naked-set",
      "hidden-set", "x-wing",     "forcing-chain", "refutation",    "nested-refutation"};
  return names.at(static_cast<int>(rule));
}

std::string_view grade_for(Rule rule) {
  if (rule <= Rule::hidden_single) return "trivial, as singles are enough";
  if (rule == Rule::bound) return "easy, as singles and the signs' bounds are enough";
  if (rule == Rule::gap) return "easy, as singles and the bars are enough";
  if (rule == Rule::intersection) return "medium, as it needs the cells where a box meets a line";
  if (rule <= Rule::hidden_set) return "medium, as it needs a pair or a larger set";
  if (rule == Rule::fish) return "hard, as it needs an X-wing";
  if (rule == Rule::forcing_chain) return "harder, as it needs a forcing chain";
  if (rule == Rule::refutation) return "extreme, as it needs sets inside a refutation";
  return "recursive, as it needs one refutation inside another";
}

}  // namespace puzzlesat::explain
