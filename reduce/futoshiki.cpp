#include "reduce/futoshiki.hpp"

#include "reduce/latin_completion.hpp"
#include "sat/sat_solver.hpp"

namespace puzzlesat::reduce {

LatinGadgets::LatinGadgets(const sat::Formula& formula, const Names& names)
    : formula_(formula), clauses_(formula, names) {
  if (clauses_.has_empty_clause) {  // Nothing is less than 1.
    puzzle_ = futoshiki::Futoshiki(2);
    puzzle_.givens[1] = 1;
    puzzle_.signs = {{0, 1}};
  }
  if (clauses_.has_empty_clause || clauses_.list.empty()) return;
  const Point end = place_gadgets();
  const int greatest_value = high(static_cast<int>(rings_.size()) - 1);
  int order = std::max({end.row, end.column, greatest_value});
  while (order <= futoshiki::max_order && !build(order)) ++order;
  if (order > futoshiki::max_order)
    fail("the Futoshiki would have an order of {} or more, and the limit is {}", order,
         futoshiki::max_order);
}

// The clauses go down the diagonal. A ring passes the positive literals of its variable, a spare
// column, the negative literals and a spare row of its own. Returns the rows and columns used.
Point LatinGadgets::place_gadgets() {
  std::vector<std::array<std::vector<Point>, 2>> literal_cells(clauses_.variables.size());
  Point end;
  for (const Clause& clause : clauses_.list) {
    const int width = static_cast<int>(clause.size());
    widest_clause_ = std::max(widest_clause_, width);
    corners_.push_back(end);
    for (const int literal : clause) {
      literal_cells[clauses_.index_of(literal)][literal < 0 ? 1 : 0].push_back(
          {end.row, end.column + width});
      ++end.row;
    }
    end.column += width + 1;
  }
  const int spare_column = end.column;
  for (const auto& [positive, negative] : literal_cells) {
    std::vector<Link>& ring = rings_.emplace_back();
    for (const Point cell : positive) ring.push_back({cell.row, cell.column, 0});
    int column = spare_column;
    for (const Point cell : negative) {
      ring.push_back({cell.row, column, 0});
      column = cell.column;
    }
    ring.push_back({end.row, column, 0});
    ++end.row;
    for (std::size_t at = 0; at < ring.size(); ++at)
      ring[at].high_if_false = ring[(at + 1) % ring.size()].high_if_true;
  }
  return {end.row, spare_column + 1};
}

// TOP goes beside the first true literal of a clause, or else beside its last.
void LatinGadgets::fill_gadgets(const sat::Model& model, std::vector<int>& cells, int order) const {
  for (int index = 0; index < std::ssize(rings_); ++index) {
    const bool is_true = model.is_true(sat::Lit(clauses_.variables[index]));
    for (const Link& link : rings_[index]) {
      cells[link.row * order + link.high_if_true] = is_true ? high(index) : low(index);
      cells[link.row * order + link.high_if_false] = is_true ? low(index) : high(index);
    }
  }
  for (std::size_t number = 0; number < corners_.size(); ++number) {
    const Clause& clause = clauses_.list[number];
    const int width = static_cast<int>(clause.size());
    int chosen = 0;
    while (chosen + 1 < width && !model.is_true(sat::Lit(clause[chosen]))) ++chosen;
    const auto [first_row, first_column] = corners_[number];
    for (int row = 0; row < width; ++row)
      for (int column = 0; column < width; ++column) {
        const int value = (row - chosen + column + 1 + width) % width;
        cells[(first_row + row) * order + first_column + column] = value == 0 ? top() : value;
      }
  }
}

// Fills the gadgets anyhow, completes the square round them, and blanks them again.
bool LatinGadgets::build(int order) {
  std::vector<int> gadgets(order * order);
  fill_gadgets({}, gadgets, order);
  const auto square = complete_latin_square(gadgets, order);
  if (!square) return false;
  puzzle_ = futoshiki::Futoshiki(order);
  for (int cell = 0; cell < order * order; ++cell)
    puzzle_.givens[cell] = gadgets[cell] == 0 ? (*square)[cell] : 0;
  for (std::size_t number = 0; number < corners_.size(); ++number) {
    const Clause& clause = clauses_.list[number];
    const int width = static_cast<int>(clause.size());
    const Point corner = corners_[number];
    add_label(corner, {corner.row + width - 1, corner.column + width - 1}, "clause",
              clause_text(clause, clauses_.names));
    for (int row = 0; row < width; ++row) {
      const Point literal{corner.row + row, corner.column + width};
      const int cell = literal.row * order + literal.column;
      puzzle_.signs.push_back({cell - 1, cell});
      add_label(literal, literal, "gadget", literal_text(clause[row], clauses_.names));
    }
  }
  return true;
}

sat::Model LatinGadgets::lift(const Solution& solution) const {
  sat::Model model = clauses_.all_false();
  for (int index = 0; index < std::ssize(rings_); ++index) {
    const Link& link = rings_[index].front();
    if (solution[link.row * puzzle_.order + link.high_if_true] == high(index))
      model.make_true(clauses_.variables[index]);
  }
  return model;
}

std::optional<Solution> LatinGadgets::witness(Effort& effort) const {
  const auto model = sat::compacted(sat::linked_cadical())->solve(formula_, {}, effort);
  if (!model) return std::nullopt;
  if (clauses_.list.empty()) return Solution{1};
  Solution solution = puzzle_.givens;
  fill_gadgets(*model, solution, puzzle_.order);
  return solution;
}

}  // namespace puzzlesat::reduce
