// The encodings with a variable x(cell, v) for each cell and value. Each is a way to state the
// Latin square, and a way to state the signs.
#include "encoder/futoshiki/encodings.hpp"

#include "encoder/futoshiki/enumerate.hpp"
#include "encoder/futoshiki/implied.hpp"

namespace puzzlesat::encoder {
namespace {

using futoshiki::Futoshiki;

// The two encodings of a Latin square by Gomes and Shmoys (2002). The minimal one implies the rest
// of the extended one by counting, which is what SAT solvers are worst at.
enum class Square { minimal, extended };

enum class Signs { by_conflicts, by_supports, by_bounds };

template <Square square, Signs signs>
class Grid {
 public:
  Grid(const Futoshiki& puzzle, const Switches& switches, Formula& cnf, Budget& budget)
      : puzzle_(puzzle),
        n_(puzzle.order),
        amo_(switches.amo.value()),
        cnf_(cnf),
        budget_(budget),
        x_(puzzle, switches, cnf),
        y_(n_),
        group_(n_) {
    require_memory();
    add_givens();
    if (signs == Signs::by_bounds) y_.add(puzzle, x_, cnf, budget);
    add_cells();
    add_lines("row", 0);
    add_lines("column", n_);
    add_signs();
    if (!switches.adds_implied()) return;
    if (signs != Signs::by_bounds) y_.add(puzzle, x_, cnf, budget);
    add_implied_clauses(puzzle, x_, y_, cnf);
  }

  bool leaves_no_choice() const { return x_.leaves_no_choice(); }
  void append_differs(std::vector<Lit>& clause, int cell, int value) const {
    clause.push_back(~x_(cell, value));
  }

  static Solution decode(const Futoshiki& puzzle, const sat::Legend& legend, const Model& model) {
    const int n = puzzle.order;
    Solution cells(n * n);
    for (const auto numbers : true_members(legend, "cell", 3, model)) {
      const int row = numbers[0] - 1;
      const int column = numbers[1] - 1;
      if (row >= 0 && row < n && column >= 0 && column < n) cells[row * n + column] = numbers[2];
    }
    return cells;
  }

 private:
  static constexpr bool is_extended = square == Square::extended;

  void require_memory() const {
    constexpr double bytes_per_clause = 24;
    const double for_the_square = 3.0 * n_ * n_ * (n_ + sat::at_most_one_clauses(n_, amo_));
    const double per_sign = signs == Signs::by_bounds ? n_ : n_ * n_ / 2.0;
    budget_.require_memory(
        bytes_per_clause * (for_the_square + per_sign * static_cast<double>(puzzle_.signs.size())));
  }

  void add_givens() {
    cnf_.rule("a given keeps its value");
    for (int cell = 0; cell < n_ * n_; ++cell)
      if (puzzle_.givens[cell] != 0) cnf_.clause({x_(cell, puzzle_.givens[cell])});
  }

  // x(cell, v) for v from `least` to `most`.
  std::span<const Lit> values(int cell, int least, int most) {
    budget_.spend(n_);
    for (int v = least; v <= most; ++v) group_[v - least] = x_(cell, v);
    return std::span(group_).first(most - least + 1);
  }

  void add_cells() {
    cnf_.rule(is_extended ? "each cell holds exactly one value" : "each cell holds a value");
    for (int cell = 0; cell < n_ * n_; ++cell) {
      if (y_.covers(cell) && !at_most_one(x_.open(cell))) continue;  // Its bounds say so.
      const std::span<const Lit> options = values(cell, 1, n_);
      cnf_.clause(options);
      if (is_extended) sat::at_most_one(cnf_, options, amo_);
    }
  }

  void add_lines(const std::string& noun, int first_line) {
    cnf_.rule(is_extended ? "each " + noun + " holds each value exactly once"
                          : "no " + noun + " holds a value twice");
    for (int line = first_line; line < first_line + n_; ++line)
      for (int v = 1; v <= n_; ++v) {
        budget_.spend(n_);
        for (int i = 0; i < n_; ++i) group_[i] = x_(cell_of_line(n_, line, i), v);
        sat::at_most_one(cnf_, group_, amo_);
        if (is_extended) cnf_.clause(group_);
      }
  }

  void add_signs() {
    cnf_.rule("a sign is kept");
    for (const auto [a, b] : puzzle_.signs) {
      budget_.spend(signs == Signs::by_bounds ? n_ : n_ * n_);
      for (int v = 1; v <= n_; ++v) {
        if (signs == Signs::by_conflicts) add_conflicts(a, b, v);
        if (signs == Signs::by_supports) add_supports(a, b, v);
        if (signs == Signs::by_bounds) add_bound(a, b, v);
      }
    }
  }

  // a < b in the direct encoding (de Kleer, 1989): x(a, v) → ¬x(b, w) for each w ≤ v.
  void add_conflicts(int a, int b, int v) {
    for (int w = 1; w <= v; ++w) cnf_.implies(x_(a, v), ~x_(b, w));
  }

  // a < b in the support encoding (Kasif, 1990; Gent, 2002): each value of one cell implies a
  // value of the other that goes with it. Unit propagation then keeps arc consistency.
  void add_supports(int a, int b, int v) {
    cnf_.implies_any(x_(a, v), values(b, v + 1, n_));
    cnf_.implies_any(x_(b, v), values(a, 1, v - 1));
  }

  // a < b in the order encoding: y(a, v) → y(b, v + 1).
  void add_bound(int a, int b, int v) {
    if (x_(a, v) != never) cnf_.implies(y_(a, v), y_(b, v + 1));
  }

  const Futoshiki& puzzle_;
  int n_;
  sat::Amo amo_;
  Formula& cnf_;
  Budget& budget_;
  CellVariables x_;
  BoundVariables y_;
  std::vector<Lit> group_;
};

constexpr Switches textbook{sat::Amo::automatic, false, false, Numbering::plain};
constexpr Switches tuned{sat::Amo::automatic, true, true, Numbering::tuned};

template <Square square, Signs signs>
constexpr Encoding<Futoshiki> encoding(std::string_view name, Switches defaults) {
  using Own = Grid<square, signs>;
  return {name, defaults, encode_grid<Own>, Own::decode, enumerate<Own>};
}

}  // namespace

const Encoding<Futoshiki> futoshiki_order =
    encoding<Square::extended, Signs::by_bounds>("order", tuned);
const Encoding<Futoshiki> futoshiki_pairwise =
    encoding<Square::extended, Signs::by_conflicts>("pairwise", textbook);
const Encoding<Futoshiki> futoshiki_direct =
    encoding<Square::minimal, Signs::by_conflicts>("direct", textbook);
const Encoding<Futoshiki> futoshiki_support =
    encoding<Square::extended, Signs::by_supports>("support", textbook);

}  // namespace puzzlesat::encoder
