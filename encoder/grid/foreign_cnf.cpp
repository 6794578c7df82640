#include "encoder/grid/foreign_cnf.hpp"

#include "encoder/grid/usual_numbering.hpp"
#include "puzzles/grid/units.hpp"
#include "sat/dimacs.hpp"

namespace puzzlesat::encoder {
namespace {

using Group = std::vector<Lit>;

// Each of these returns a literal that can be true only if what its name says holds.
Lit all_of(const Group& literals, Formula& cnf) {
  const Lit all = cnf.helper();
  for (const Lit literal : literals) cnf.implies(all, literal);
  return all;
}

Lit none_of(Group literals, Formula& cnf) {
  for (Lit& literal : literals) literal = ~literal;
  return all_of(literals, cnf);
}

Lit two_of(const Group& literals, Formula& cnf) {
  Group seconds;
  Lit earlier = never;
  for (const Lit literal : literals) {
    seconds.push_back(all_of({earlier, literal}, cnf));
    earlier = cnf.any_of(Group{earlier, literal});
  }
  return cnf.any_of(seconds);
}

}  // namespace

ForeignCnf::ForeignCnf(const grid::Grid& puzzle, Lines& dimacs, Lines* map)
    : puzzle_(puzzle), literals_(puzzle.cell_count() * puzzle.order) {
  bool in_cell_block = false;
  bool has_legend = false;
  std::optional<Line> highest;  // The comment "c cell" with the highest variable.
  int highest_variable = 0;
  formula_ = sat::read_dimacs(dimacs, [&](const Line& line, std::string_view comment) {
    const std::string_view first = take_word(comment);
    if (map == nullptr && first == "cell" &&
        is_digit(trim(comment).empty() ? ' ' : trim(comment)[0])) {
      const int variable = map_variable(line, comment, sat::max_variable);
      if (variable > highest_variable) highest = line.place();
      highest_variable = std::max(highest_variable, variable);
    }
    if (map != nullptr || first != "puzzlesat") return;
    const std::string_view key = take_word(comment);
    if (key == "block") in_cell_block = take_word(comment) == "cell";
    if (key == "var" && in_cell_block) map_variable(line, comment, sat::max_variable);
    has_legend = has_legend || in_cell_block;
  });
  while (const auto line = map != nullptr ? map->next_content() : std::nullopt) {
    const bool is_heading = is_letter(line->content()[0]) &&
                            std::ranges::count(literals_, never) == std::ssize(literals_);
    if (!is_heading) map_variable(*line, line->text, formula_.variable_count());
  }
  if (map != nullptr) require_every_cell(map->here());
  if (highest && highest_variable > formula_.variable_count())
    highest->fail("variable {} is beyond the {} of the header", highest_variable,
                  counted(formula_.variable_count(), "variable"));
  if (highest) require_every_cell(dimacs.here());
  if (map == nullptr && !has_legend && !highest) guess_numbering(dimacs.here());
  for (const Lit literal : literals_)
    if (literal != never && literal != always)
      formula_.declare_variables(std::abs(literal.dimacs()));
}

ForeignCnf::ForeignCnf(const grid::Grid& puzzle, Formula formula)
    : puzzle_(puzzle), formula_(std::move(formula)), literals_(puzzle.cell_count() * puzzle.order) {
  const int n = puzzle.order;
  for (const sat::Legend::Block& block : formula_.legend.blocks)
    for (std::size_t member = 0; member < block.variables.size(); ++member) {
      const std::span<const int> numbers = block.numbers_of(member);
      if (numbers.size() != 3 || std::ranges::min(numbers) < 1 || std::ranges::max(numbers) > n)
        fail("a variable of the legend stands for no value of a cell");
      literals_[((numbers[0] - 1) * n + numbers[1] - 1) * n + numbers[2] - 1] =
          Lit(block.variables[member]);
    }
  const std::string name = "the legend";
  require_every_cell({.number = 1, .file = &name});
}

Formula ForeignCnf::formula_with_legend() && {
  const int n = puzzle_.order;
  sat::Legend::Block cells{"cell", "row {}, column {} holds {}", {}, {}};
  for (int index = 0; index < std::ssize(literals_); ++index) {
    if (literals_[index] == never || literals_[index] == always) continue;
    cells.variables.push_back(literals_[index].dimacs());
    cells.numbers.insert(cells.numbers.end(),
                         {index / n / n + 1, index / n % n + 1, index % n + 1});
  }
  formula_.legend.blocks = {std::move(cells)};
  return std::move(formula_);
}

int ForeignCnf::map_variable(const Line& line, std::string_view entry, int most_variables) {
  const int n = puzzle_.order;
  const auto fields = fields_of(entry, 5);
  if (fields.size() != 4)
    line.fail("a line of the map reads 'VARIABLE r c v', not {}", excerpt(trim(entry)));
  const int variable = line.integer(fields[0], "a variable of the formula", 1, most_variables);
  const int row = line.integer(fields[1], "a row", 1, n);
  const int column = line.integer(fields[2], "a column", 1, n);
  const int value = line.integer(fields[3], "a value", 1, n);
  Lit& literal = literals_[((row - 1) * n + column - 1) * n + value - 1];
  if (literal != never && literal != Lit(variable))
    line.fail("row {}, column {} has the variable {} for the value {} already", row, column,
              literal.dimacs(), value);
  literal = Lit(variable);
  return variable;
}

void ForeignCnf::guess_numbering(const Line& place) {
  const int n = puzzle_.order;
  const UsualNumbering numbering = usual_numbering_of(formula_, puzzle_, place);
  for (int index = 0; index < std::ssize(literals_); ++index)
    literals_[index] = Lit(numbering.variable(index / n, index % n + 1, n));
  guessed_numbering_ = numbering.to_string();
}

// An encoding may leave a given cell out altogether.
void ForeignCnf::require_every_cell(const Line& place) {
  const int n = puzzle_.order;
  for (int cell = 0; cell < n * n; ++cell) {
    const auto own = std::span(literals_).subspan(cell * n, n);
    if (std::ranges::count(own, never) < n) continue;
    if (puzzle_.givens[cell] == 0)
      place.fail("the map has no variable for {}", puzzle_.cell_name(cell));
    own[puzzle_.givens[cell] - 1] = always;
  }
}

// A Latin square can be stated in two ways: no cell is empty and no unit has a value twice; or no
// cell has two values and no unit lacks one. Each follows from the other only by counting. So this
// asks for both to fail, and the solver can refute the one that the formula happens to use.
Lit ForeignCnf::breaks_a_rule(Formula& cnf, Budget& budget) const {
  const int n = puzzle_.order;
  Group first_way;
  Group second_way;
  Group faults;
  Group group(n);
  for (int cell = 0; cell < n * n; ++cell) {
    for (int v = 1; v <= n; ++v) group[v - 1] = x(cell, v);
    first_way.push_back(none_of(group, cnf));
    second_way.push_back(two_of(group, cnf));
    if (puzzle_.givens[cell] != 0) faults.push_back(~x(cell, puzzle_.givens[cell]));
  }
  const grid::Units units(puzzle_);
  for (int unit = 0; unit < units.count(); ++unit)
    for (int v = 1; v <= n; ++v) {
      budget.spend(10 * n);
      for (int i = 0; i < n; ++i) group[i] = x(units.cell(unit, i), v);
      first_way.push_back(two_of(group, cnf));
      second_way.push_back(none_of(group, cnf));
    }
  faults.push_back(all_of({cnf.any_of(first_way), cnf.any_of(second_way)}, cnf));
  for (const auto [a, b] : puzzle_.signs) {
    budget.spend(10 * n);
    Lit b_is_at_most = never;
    for (int v = 1; v <= n; ++v) {
      b_is_at_most = cnf.any_of(Group{b_is_at_most, x(b, v)});
      faults.push_back(all_of({x(a, v), b_is_at_most}, cnf));
    }
  }
  for (const auto [a, b, has_bar] : puzzle_.gaps) {
    budget.spend(10 * n);
    for (int v = 1; v <= n; ++v) {
      const Group beside{v > 1 ? x(b, v - 1) : never, v < n ? x(b, v + 1) : never};
      faults.push_back(all_of({x(a, v), has_bar ? none_of(beside, cnf) : cnf.any_of(beside)}, cnf));
    }
  }
  return cnf.any_of(faults);
}

std::optional<ForeignCnf::Extra> ForeignCnf::find_extra(Effort& effort) const {
  Formula cnf = formula_;
  cnf.clause({breaks_a_rule(cnf, effort.budget)});
  const std::optional<Model> model = sat::compacted(sat::linked_cadical())->solve(cnf, {}, effort);
  if (!model) return std::nullopt;
  Extra extra = read_model(*model);
  if (extra.fault.empty()) extra.fault = puzzle_.broken_rule(extra.grid).value();
  return extra;
}

ForeignCnf::Extra ForeignCnf::read_model(const Model& model) const {
  Extra extra{model, Solution(puzzle_.cell_count()), ""};
  for (int cell = 0; cell < puzzle_.cell_count(); ++cell) {
    std::vector<std::string> values;
    for (int v = 1; v <= puzzle_.order; ++v) {
      if (!model.is_true(x(cell, v))) continue;
      extra.grid[cell] = values.empty() ? v : 0;
      values.push_back(std::to_string(v));
    }
    if (values.size() != 1 && extra.fault.empty())
      extra.fault = puzzle_.cell_name(cell) + " holds " +
                    (values.empty() ? "no value" : join(values, " and "));
  }
  return extra;
}

bool ForeignCnf::allows(const Solution& solution, Effort& effort) {
  std::vector<Lit> assumptions;
  for (int cell = 0; cell < puzzle_.cell_count(); ++cell)
    for (int v = 1; v <= puzzle_.order; ++v)
      assumptions.push_back(solution[cell] == v ? x(cell, v) : ~x(cell, v));
  effort.budget.spend(std::ssize(assumptions));
  std::erase(assumptions, always);
  return std::ranges::count(assumptions, never) == 0 &&
         solver_->solve(formula_, assumptions, effort).has_value();
}

Formula read_foreign_grid(const grid::Grid& puzzle, Lines& dimacs) {
  return ForeignCnf(puzzle, dimacs, nullptr).formula_with_legend();
}

Solution decode_foreign_grid(const grid::Grid& puzzle, const sat::Legend& legend,
                             const Model& model) {
  Formula bare;
  bare.legend = legend;
  const ForeignCnf::Extra read = ForeignCnf(puzzle, std::move(bare)).read_model(model);
  if (!read.fault.empty()) throw WrongAnswer(read.fault);
  return read.grid;
}

std::optional<Model> find_foreign_extra(const grid::Grid& puzzle, const Formula& formula,
                                        Effort& effort) {
  const std::optional<ForeignCnf::Extra> extra = ForeignCnf(puzzle, formula).find_extra(effort);
  return extra ? std::optional(extra->model) : std::nullopt;
}

}  // namespace puzzlesat::encoder
