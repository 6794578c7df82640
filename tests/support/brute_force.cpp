#include "tests/support/brute_force.hpp"

#include <deque>
#include <functional>
#include <numeric>

#include "generate/latin_square.hpp"

namespace puzzlesat::test {
namespace {

using planks::Plank;
using tipover::TipOver;

constexpr std::array<Point, 4> steps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

// Breadth first over single steps, which are free, and moves, which cost one.
template <class State, class IsGoal, class Expand>
std::optional<int> cheapest(const State& first, IsGoal is_goal, Expand expand) {
  std::set<State> done;
  for (std::deque<std::pair<State, int>> open{{first, 0}}; !open.empty();) {
    const auto [state, cost] = open.front();
    open.pop_front();
    if (is_goal(state)) return cost;
    if (!done.insert(state).second) continue;
    expand(state, [&, cost = cost](const State& next, bool is_move) {
      if (is_move)
        open.emplace_back(next, cost + 1);
      else
        open.emplace_front(next, cost);
    });
  }
  return std::nullopt;
}

bool is_inside(const Plank& plank, Point point) {
  return point != plank.first && point != plank.second && point.row >= plank.first.row &&
         point.row <= plank.second.row && point.column >= plank.first.column &&
         point.column <= plank.second.column;
}

bool can_lay(const planks::Planks& puzzle, const std::set<Plank>& lying, const Plank& plank) {
  if (plank.first == plank.second ||
      (plank.first.row != plank.second.row && plank.first.column != plank.second.column))
    return false;
  const auto crosses = [&](const Plank& other) {
    const auto meet = [&](Point point) {
      return is_inside(plank, point) && is_inside(other, point);
    };
    return other == plank || meet({plank.first.row, other.first.column}) ||
           meet({other.first.row, plank.first.column});
  };
  return std::none_of(puzzle.stumps.begin(), puzzle.stumps.end(),
                      [&](Point stump) { return is_inside(plank, stump); }) &&
         std::none_of(lying.begin(), lying.end(), crosses);
}

}  // namespace

// Stacks permutations row by row.
std::set<Solution> all_solutions_of(const grid::Model& puzzle) {
  const int n = puzzle.order;
  std::set<Solution> solutions;
  const std::function<void(const Solution&)> extend = [&](const Solution& above) {
    if (std::ssize(above) == n * n) {
      solutions.insert(above);
      return;
    }
    std::vector<int> row(n);
    std::iota(row.begin(), row.end(), 1);
    do {
      Solution cells = above;
      cells.insert(cells.end(), row.begin(), row.end());
      const int filled = static_cast<int>(cells.size());
      const auto box_of = [&](int cell) {
        return std::pair(cell / n / puzzle.box.rows, cell % n / puzzle.box.columns);
      };
      bool fits = true;
      for (int cell = 0; cell < filled; ++cell)
        fits = fits && (puzzle.givens[cell] == 0 || puzzle.givens[cell] == cells[cell]) &&
               (cell >= filled - n || cells[cell] != row[cell % n]);
      for (const auto [a, b] : puzzle.signs)
        fits = fits && (std::max(a, b) >= filled || cells[a] < cells[b]);
      for (const auto [a, b, has_bar] : puzzle.gaps)
        fits = fits && (b >= filled || has_bar == (std::abs(cells[a] - cells[b]) == 1));
      for (int a = filled - n; fits && puzzle.has_boxes() && a < filled; ++a)
        for (int b = 0; b < a; ++b) fits = fits && (cells[a] != cells[b] || box_of(a) != box_of(b));
      if (fits) extend(cells);
    } while (std::next_permutation(row.begin(), row.end()));
  };
  extend({});
  return solutions;
}

// Clues of a solution, and in one puzzle of three a wrong one.
sudoku::Sudoku random_sudoku(grid::Box box, Random& random) {
  Budget budget;
  const int n = box.rows * box.columns;
  const std::vector<int> square = generate::random_boxed_square(box, random, budget);
  grid::Model model(n);
  const double share = (n > 4 ? 0.3 : 0.1) + random.below(30) / 100.0;
  for (int cell = 0; cell < n * n; ++cell)
    model.givens[cell] = random.chance(share) ? square[cell] : 0;
  for (int signs = random.chance(0.5) ? n : 0; signs > 0; --signs) {
    const int a = random.below(n * n);
    const int b = random.below(n * n);
    if (square[a] < square[b]) model.signs.push_back({a, b});
  }
  if (random.below(3) == 0) model.givens[random.below(n * n)] = 1 + random.below(n);
  return {model, box};
}

adjacent::Adjacent random_adjacent(int order, Random& random) {
  Budget budget;
  const std::vector<int> square = generate::random_latin_square(order, random, budget);
  grid::Model model(order);
  for (int givens = random.below(2); givens > 0; --givens) {
    const int cell = random.below(order * order);
    model.givens[cell] = square[cell];
  }
  const auto pairs = grid::neighbours_in(order);
  const int spoiled = random.below(3 * static_cast<int>(pairs.size()) + 1);
  std::set<adjacent::Bar> bars;
  for (int at = 0; at < std::ssize(pairs); ++at)
    if ((std::abs(square[pairs[at].first] - square[pairs[at].second]) == 1) != (at == spoiled))
      bars.insert(pairs[at]);
  return {model, bars};
}

std::optional<int> fewest_tips(const TipOver& board) {
  using State = std::pair<Point, std::vector<int>>;
  return cheapest(
      State{board.start, board.heights},
      [&](const State& state) { return state.first == board.target; },
      [&](const State& state, auto add) {
        const auto& [here, heights] = state;
        const int height = heights[board.index(here)];
        for (const Point step : steps) {
          const auto at = [&, here = here](int k) {
            return Point{here.row + k * step.row, here.column + k * step.column};
          };
          if (board.is_inside(at(1)) && heights[board.index(at(1))] > 0)
            add({at(1), heights}, false);
          std::vector<int> after = heights;
          after[board.index(here)] = 0;
          bool fits = height >= 2;
          for (int k = 1; fits && k <= height; ++k)
            fits = board.is_inside(at(k)) && std::exchange(after[board.index(at(k))], 1) == 0;
          if (fits) add({at(1), after}, true);
        }
      });
}

// Here the player really picks a plank up, walks with it, and puts it down.
std::optional<int> fewest_moves(const planks::Planks& puzzle) {
  using State = std::tuple<Point, int, std::set<Plank>>;  // The length in hand, or 0.
  return cheapest(
      State{puzzle.start, 0, {puzzle.planks.begin(), puzzle.planks.end()}},
      [&](const State& state) { return std::get<0>(state) == puzzle.target; },
      [&](const State& state, auto add) {
        const auto& [here, in_hand, lying] = state;
        for (const Point other : puzzle.stumps) {
          const Plank plank = Plank{here, other}.ordered();
          std::set<Plank> changed = lying;
          if (changed.erase(plank) == 1) {
            add({other, in_hand, lying}, false);
            if (in_hand == 0) add({here, plank.length(), changed}, false);
          } else if (plank.length() == in_hand && can_lay(puzzle, lying, plank)) {
            changed.insert(plank);
            add({here, 0, changed}, true);
          }
        }
      });
}

bool is_satisfiable(const sat::Formula& formula) {
  for (unsigned bits = 0; bits < 1U << formula.variable_count(); ++bits) {
    bool all = true;
    formula.for_each_clause([&](std::span<const int> clause) {
      all = all && std::any_of(clause.begin(), clause.end(), [&](int l) {
              return (bits >> (std::abs(l) - 1) & 1) == (l > 0 ? 1 : 0);
            });
    });
    if (all) return true;
  }
  return false;
}

futoshiki::Futoshiki random_futoshiki(int order, Random& random) {
  futoshiki::Futoshiki puzzle(order);
  Budget budget;
  const int cells = order * order;
  const std::vector<int> square = generate::random_latin_square(order, random, budget);
  const double error_rate = random.chance(0.5) ? 0 : 1.0 / cells;
  const bool has_distant_signs = random.chance(0.2);
  const double share = std::max(0.0, random.between(0, 3) * 0.1 + (order - 4) * 0.04);
  for (int cell = 0; cell < cells; ++cell) {
    if (random.chance(share))
      puzzle.givens[cell] = random.chance(error_rate) ? random.between(1, order) : square[cell];
    for (const int other : {(cell + 1) % order == 0 ? cells : cell + 1, cell + order,
                            has_distant_signs ? random.below(cells) : cells}) {
      if (other >= cells || square[cell] == square[other] || !random.chance(0.25)) continue;
      const bool is_less = (square[cell] < square[other]) != random.chance(3 * error_rate);
      puzzle.signs.push_back(is_less ? futoshiki::Sign{cell, other} : futoshiki::Sign{other, cell});
    }
  }
  return puzzle;
}

std::pair<futoshiki::Futoshiki, Solution> planted_futoshiki(int order, double givens, double signs,
                                                            Random& random) {
  futoshiki::Futoshiki puzzle(order);
  Budget budget;
  const Solution square = generate::random_latin_square(order, random, budget);
  for (int cell = 0; cell < order * order; ++cell) {
    if (random.chance(givens)) puzzle.givens[cell] = square[cell];
    for (const int other : {(cell + 1) % order == 0 ? order * order : cell + 1, cell + order})
      if (other < order * order && random.chance(signs))
        puzzle.signs.push_back(square[cell] < square[other] ? futoshiki::Sign{cell, other}
                                                            : futoshiki::Sign{other, cell});
  }
  return {puzzle, square};
}

TipOver random_tipover(int rows, int columns, Random& random) {
  TipOver board(rows, columns);
  const double density = random.between(20, 45) / 100.0;
  for (int& height : board.heights)
    height = random.chance(density) ? random.pick<int>({1, 2, 2, 2, 2, 2, 3, 3, 4}) : 0;
  board.start = {random.below(rows), random.below((columns + 1) / 2)};
  board.target = {random.below(rows), columns - 1};
  board.heights[board.index(board.start)] = random.between(1, 3);
  board.heights[board.index(board.target)] = 1;
  return board;
}

planks::Planks random_planks(int size, Random& random) {
  planks::Planks puzzle;
  puzzle.start = {0, 0};
  puzzle.target = {size - 1, size - 1};
  for (int cell = 0; cell < size * size; ++cell)
    if (cell == 0 || cell == size * size - 1 || random.chance(0.5))
      puzzle.stumps.push_back({cell / size, cell % size});
  std::set<Plank> lying;
  for (int tries = 0; tries < 40 && lying.size() < 3; ++tries) {
    const Plank plank =
        Plank{lying.empty() ? puzzle.start : random.pick(puzzle.stumps), random.pick(puzzle.stumps)}
            .ordered();
    if (can_lay(puzzle, lying, plank)) lying.insert(plank);
  }
  puzzle.planks.assign(lying.begin(), lying.end());
  return puzzle;
}

sat::Formula random_formula(int variables, int clauses, Random& random) {
  sat::Formula formula;
  formula.declare_variables(variables);
  while (formula.clause_count() < clauses) {
    std::vector<sat::Lit> clause(random.chance(0.005) ? 0 : random.between(1, 3));
    for (sat::Lit& literal : clause) {
      const int variable = random.between(1, variables);
      literal = sat::Lit(random.chance(0.5) ? variable : -variable);
    }
    formula.clause(clause);
  }
  return formula;
}

}  // namespace puzzlesat::test
