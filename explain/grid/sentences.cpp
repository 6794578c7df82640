#include "explain/grid/sentences.hpp"

#include <map>

namespace puzzlesat::explain {
namespace {

std::string cells(const Grid& grid, int unit, Mask places) {
  const auto name_at = [&](int place) { return cell_name(grid.cell_of(unit, place), grid.n); };
  return in_words(transformed(Members(places), name_at));
}

// "r1c2 cannot be 3 or 4, and r1c4 and r1c5 cannot be 3".
std::string ruled_out(const std::vector<Candidate>& removes, int n) {
  std::map<int, Mask> values_of;
  for (const auto [cell, value] : removes) values_of[cell] |= bit(value);
  std::map<Mask, std::vector<std::string>> cells_of;
  for (const auto& [cell, values] : values_of) cells_of[values].push_back(cell_name(cell, n));
  const auto clause_of = [](const auto& entry) {
    return in_words(entry.second) + " cannot be " + numbers_in_words(entry.first, "or");
  };
  return join(transformed(cells_of, clause_of), ", and ");
}

// "is 2" of a placed value, and otherwise "is at least 2".
std::string is_bounded(const Grid& grid, int cell, bool from_below, int bound) {
  if (grid.values[cell] != 0)
    return fmt::format("{} is {}", cell_name(cell, grid.n), grid.values[cell]);
  return fmt::format("{} is at {} {}", cell_name(cell, grid.n), from_below ? "least" : "most",
                     bound + 1);
}

// The bounds are read off the grid. The link's own may be tighter, thanks to deductions that the
// proof has left out.
std::string new_bounds(const std::vector<Deduction::Link>& chain, std::size_t at,
                       const Grid& grid) {
  const Deduction::Link link = chain[at];
  const std::string cell = cell_name(link.cell, grid.n);
  const int floor = link.is_raised ? chain[at - 1].least + 1 : 0;
  const int ceiling = link.is_lowered ? chain[at + 1].most - 1 : grid.n - 1;
  const Mask from_floor = grid.domains[link.cell] & ~values_below(floor);
  const Mask to_ceiling = grid.domains[link.cell] & values_below(ceiling + 1);
  const int least = (from_floor != 0 ? lowest(from_floor) : floor) + 1;
  const int most = (to_ceiling != 0 ? highest(to_ceiling) : ceiling) + 1;
  if (!link.is_lowered) return fmt::format("{} is at least {}", cell, least);
  if (!link.is_raised) return fmt::format("{} is at most {}", cell, most);
  if (least > most) return fmt::format("{} is at least {} and at most {}", cell, least, most);
  if (least == most) return fmt::format("{} can only be {}", cell, least);
  return fmt::format("{} is {} {} {}", cell, least, most == least + 1 ? "or" : "to", most);
}

std::string bound_sentence(const std::vector<Deduction::Link>& chain, const Grid& grid) {
  std::vector<std::string> names;
  std::vector<std::string> causes;
  std::vector<std::string> results;
  for (std::size_t at = 0; at < chain.size(); ++at) {
    const Deduction::Link link = chain[at];
    names.push_back(cell_name(link.cell, grid.n));
    const bool is_placed = grid.values[link.cell] != 0;
    if (at + 1 < chain.size() && chain[at + 1].is_raised && !link.is_raised &&
        (link.least > 0 || is_placed))
      causes.push_back(is_bounded(grid, link.cell, true, link.least));
    if (at > 0 && chain[at - 1].is_lowered && !link.is_lowered &&
        (link.most < grid.n - 1 || is_placed))
      causes.push_back(is_bounded(grid, link.cell, false, link.most));
    if (link.is_raised || link.is_lowered) results.push_back(new_bounds(chain, at, grid));
  }
  causes.erase(std::unique(causes.begin(), causes.end()), causes.end());
  return fmt::format("{}{}{}. So {}.", join(names, " < "), causes.empty() ? "" : ", and ",
                     in_words(causes), in_words(results));
}

std::string fork_sentence(const Deduction& fork, const Grid& grid) {
  const auto [cell, bound] = fork.subject;
  const int theirs = fork.is_greater ? bound - 2 : bound + 2;
  return fmt::format(
      "A fork: {0} is {1} than both {2} and {3}. Those differ, as they are in {4}, and neither is "
      "{5} {6}. So {0} is at {7} {8}.",
      cell_name(cell, grid.n), fork.is_greater ? "greater" : "less",
      cell_name(fork.pair[0], grid.n), cell_name(fork.pair[1], grid.n), grid.units->name(fork.unit),
      fork.is_greater ? "below" : "above", theirs + 1, fork.is_greater ? "least" : "most",
      bound + 1);
}

std::string wing_sentence(const Deduction& wing, int n) {
  return fmt::format(
      "An XY-wing: {0} is {1} or {2}. If it is {1}, {3} is {5}, and if it is {2}, {4} is {5}. "
      "Either way {6} cannot be {5}.",
      cell_name(wing.subject.cell, n), numbers_in_words(wing.options),
      numbers_in_words(wing.members ^ wing.options), cell_name(wing.pair[0], n),
      cell_name(wing.pair[1], n), wing.subject.value + 1, cell_name(wing.target, n));
}

std::string single_sentence(Candidate only, const Grid& grid) {
  std::vector<std::string> reasons;
  Mask others = first_bits(grid.n) & ~bit(only.value);
  for (const auto& [unit, values] : units_against(only, grid)) {
    reasons.push_back(grid.units->name(unit) + " has " + numbers_in_words(values));
    others &= ~values;
  }
  if (others != 0)
    reasons.push_back(numbers_in_words(others) + (at_most_one(others) ? " is" : " are") +
                      " ruled out already");
  return fmt::format("{} is {}, the only value left for it{}{}.", cell_name(only.cell, grid.n),
                     only.value + 1, reasons.empty() ? "" : ": ", join(reasons, "; "));
}

std::string_view size_name(Mask members) {
  return std::array{"pair", "triple", "quad"}.at(size_of(members) - 2);
}

std::string fish_sentence(const Deduction& deduction, const std::string& conclusion) {
  return fmt::format(
      "{6}: in {0} {1}, {2} can only go in {3} {4}. Those {3} get their {2}s there, so {5}.",
      deduction.unit == 0 ? "rows" : "columns", numbers_in_words(deduction.members),
      deduction.subject.value + 1, deduction.unit == 0 ? "columns" : "rows",
      numbers_in_words(deduction.options), conclusion,
      size_of(deduction.members) == 2 ? "An X-wing" : "A swordfish");
}

}  // namespace

std::vector<std::pair<int, Mask>> units_against(Candidate only, const Grid& grid) {
  std::vector<std::pair<int, Mask>> units;
  Mask others = first_bits(grid.n) & ~bit(only.value);
  for (const auto [unit, place] : grid.units->seats(only.cell)) {
    if ((others & ~grid.missing[unit]) != 0) units.emplace_back(unit, others & ~grid.missing[unit]);
    others &= grid.missing[unit];
  }
  return units;
}

std::string cell_name(int cell, int order) {
  return fmt::format("r{}c{}", cell / order + 1, cell % order + 1);
}

std::string in_words(std::vector<std::string> items, std::string_view conjunction) {
  if (items.size() < 2) return join(items, "");
  const std::string last = items.back();
  items.pop_back();
  return fmt::format("{} {} {}", join(items, ", "), conjunction, last);
}

std::string numbers_in_words(WideMask set, std::string_view conjunction) {
  const auto digits_of = [](int value) { return std::to_string(value + 1); };
  return in_words(transformed(Members(set), digits_of), conjunction);
}

std::string sentence(const Deduction& deduction, const std::vector<Candidate>& removes,
                     const Grid& grid) {
  const std::string cell = cell_name(deduction.subject.cell, grid.n);
  const int value = deduction.subject.value + 1;
  const std::string unit = grid.units->name(deduction.unit);
  switch (deduction.rule) {
    case Rule::assumption:
      return fmt::format("Suppose that {} is {}.", cell, value);
    case Rule::naked_single:
      return single_sentence(deduction.subject, grid);
    case Rule::hidden_single:
      return fmt::format("{0} is {1}, as no other cell of {2} can be {1}.", cell, value, unit);
    case Rule::no_value:
      if (const int held = grid.values[deduction.subject.cell]; held != 0)
        return fmt::format("Now {0} cannot be {1}, and yet it is {1}.", cell, held);
      return fmt::format("Now {} has no value left.", cell);
    case Rule::no_place:
      return fmt::format("Now no cell of {} can be {}.", unit, value);
    case Rule::bound:
      return bound_sentence(deduction.chain, grid);
    case Rule::fork:
      return fork_sentence(deduction, grid);
    case Rule::xy_wing:
      return wing_sentence(deduction, grid.n);
    case Rule::gap:
      return fmt::format("{} is {}, and {}, so {}.", cell_name(deduction.neighbour(), grid.n),
                         numbers_in_words(deduction.members, "or"),
                         deduction.gap.has_bar
                             ? "across the bar " + cell + " differs from it by 1"
                             : "with no bar " + cell + " differs from it by more than 1",
                         ruled_out(removes, grid.n));
    case Rule::intersection:
      return fmt::format("In {0}, {1} can only go in {2}. So {2} gets its {1} there, and {3}.",
                         unit, value, grid.units->name(deduction.other_unit),
                         ruled_out(removes, grid.n));
    case Rule::naked_set:
      return fmt::format("A naked {}: in {}, {} must share the values {}, so {}.",
                         size_name(deduction.members), unit,
                         cells(grid, deduction.unit, deduction.members),
                         numbers_in_words(deduction.options), ruled_out(removes, grid.n));
    case Rule::hidden_set:
      return fmt::format("A hidden {}: in {}, the values {} fit only in {}, so {}.",
                         size_name(deduction.members), unit, numbers_in_words(deduction.members),
                         cells(grid, deduction.unit, deduction.options),
                         ruled_out(removes, grid.n));
    case Rule::fish:
      return fish_sentence(deduction, ruled_out(removes, grid.n));
    default:
      return fmt::format("{} is given as {}.", cell, value);
  }
}

std::string_view name_of(Rule rule) {
  constexpr std::array names{
      "given",  "assumption", "naked-single",  "hidden-single", "no-value",         "no-place",
      "bound",  "gap",        "intersection",  "fork",          "naked-set",        "hidden-set",
      "x-wing", "xy-wing",    "forcing-chain", "refutation",    "nested-refutation"};
  return names.at(static_cast<int>(rule));
}

std::string_view grade_for(Rule rule) {
  if (rule <= Rule::hidden_single) return "trivial, as singles are enough";
  if (rule == Rule::bound) return "easy, as singles and the signs' bounds are enough";
  if (rule == Rule::gap) return "easy, as singles and the bars are enough";
  if (rule == Rule::intersection) return "medium, as it needs the cells where a box meets a line";
  if (rule == Rule::fork) return "medium, as it needs a fork of signs";
  if (rule <= Rule::hidden_set) return "medium, as it needs a pair or a larger set";
  if (rule == Rule::fish) return "hard, as it needs an X-wing";
  if (rule == Rule::xy_wing) return "hard, as it needs an XY-wing";
  if (rule == Rule::forcing_chain) return "harder, as it needs a forcing chain";
  if (rule == Rule::refutation) return "extreme, as it needs patterns inside a refutation";
  return "recursive, as it needs one refutation inside another";
}

}  // namespace puzzlesat::explain
