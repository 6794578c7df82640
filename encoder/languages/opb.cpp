#include <bit>

#include "encoder/languages/languages.hpp"
#include "puzzles/grid/units.hpp"

namespace puzzlesat::encoder {
namespace {

// The format of the Pseudo-Boolean Competition, which has only = and >=.
class Constraints {
 public:
  explicit Constraints(int order) : n_(order) {}

  void term(int coefficient, int cell, int value) {
    if (value < 1 || value > n_) return;
    text_ += fmt::format("{:+} x{} ", coefficient, cell * n_ + value);
    weight_ += std::abs(coefficient);
  }
  void equals(int bound) {
    end("=", bound);
    ++equalities_;
  }
  void at_least(int bound) { end(">=", bound); }
  void comment(std::string_view text) { text_ += fmt::format("* {}\n", text); }

  // clasp 3.3 reads on after the first two fields, so a second star makes a comment of the others.
  void write(Sink& output) const {
    output.write(fmt::format("* #variable= {} #constraint= {} *#equal= {} intsize= {}\n",
                             n_ * n_ * n_, count_, equalities_, std::bit_width(most_weight_)));
    output.write(
        fmt::format("* puzzlesat: a grid puzzle. Variable {}(r-1) + {}(c-1) + v says that row r, "
                    "column c holds v.\n",
                    n_ * n_, n_));
    output.write(text_);
  }

 private:
  void end(std::string_view relation, int bound) {
    text_ += fmt::format("{} {} ;\n", relation, bound);
    ++count_;
    weight_ += std::abs(bound);
    most_weight_ = std::max(most_weight_, weight_);
    weight_ = 0;
  }

  int n_;
  std::string text_;
  int count_ = 0;
  int equalities_ = 0;
  // A constraint's weight is the sum of its numbers, without their signs. The header's intsize is
  // the number of bits that the largest weight takes.
  unsigned weight_ = 0;
  unsigned most_weight_ = 0;
};

void add_gap(Constraints& opb, grid::Gap gap, int order) {
  for (const auto& [own, other] :
       {std::pair(gap.first, gap.second), std::pair(gap.second, gap.first)})
    for (int value = 1; value <= order; ++value) {
      opb.term(-1, own, value);
      opb.term(gap.has_bar ? 1 : -1, other, value - 1);
      opb.term(gap.has_bar ? 1 : -1, other, value + 1);
      opb.at_least(gap.has_bar ? 0 : -1);
    }
}

}  // namespace

void grid_in_opb(const grid::Model& puzzle, Sink& output) {
  const int n = puzzle.order;
  Constraints opb(n);
  opb.comment("Each cell holds one value.");
  for (int cell = 0; cell < n * n; ++cell) {
    for (int value = 1; value <= n; ++value) opb.term(1, cell, value);
    opb.equals(1);
  }
  opb.comment("Each unit holds each value once.");
  const grid::Units units(puzzle);
  for (int unit = 0; unit < units.count(); ++unit)
    for (int value = 1; value <= n; ++value) {
      for (const int cell : units.cells(unit)) opb.term(1, cell, value);
      opb.equals(1);
    }
  opb.comment("The clues. For a < b and each v: if a is at least v, then b is more than v.");
  for (int cell = 0; cell < n * n; ++cell) {
    if (puzzle.givens[cell] == 0) continue;
    opb.term(1, cell, puzzle.givens[cell]);
    opb.equals(1);
  }
  // One sum of the values would say the same, and propagate far less.
  for (const auto [smaller, greater] : puzzle.signs)
    for (int least = 1; least <= n; ++least) {
      for (int value = least; value <= n; ++value) opb.term(-1, smaller, value);
      for (int value = least + 1; value <= n; ++value) opb.term(1, greater, value);
      opb.at_least(0);
    }
  for (const grid::Gap gap : puzzle.gaps) add_gap(opb, gap, n);
  opb.write(output);
}

}  // namespace puzzlesat::encoder
