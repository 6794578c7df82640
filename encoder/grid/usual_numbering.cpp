#include "encoder/grid/usual_numbering.hpp"

namespace puzzlesat::encoder {
namespace {

// Each writes r, c and v as the digits of a number. The default comes first.
std::vector<UsualNumbering> usual_numberings(int order) {
  std::vector<UsualNumbering> all;
  std::array<int, 3> places{0, 1, 2};
  do {
    for (const int base : {order, order + 1, 10, 100}) {
      if (base < order) continue;
      const std::array powers{base * base, base, 1};
      const std::array weights{powers[places[0]], powers[places[1]], powers[places[2]]};
      // The two leading digits count from 0 or from 1.
      all.push_back({weights, -base * base - base});
      all.push_back({weights, 0});
    }
  } while (std::ranges::next_permutation(places).found);
  return all;
}

// What a formula's clauses show of a numbering.
class NumberingEvidence {
 public:
  NumberingEvidence(const sat::Formula& formula, const grid::Grid& puzzle)
      : puzzle_(puzzle), n_(puzzle.order) {
    const int base = std::max(n_ + 1, 100);
    const int size = std::min(formula.variable_count(), (n_ + 1) * base * base) + 1;
    occurs_.resize(size);
    is_unit_.resize(size);
    formula.for_each_clause([&](std::span<const int> clause) {
      for (const int literal : clause) {
        highest_ = std::max(highest_, std::abs(literal));
        if (std::abs(literal) < size) occurs_[std::abs(literal)] = true;
      }
      if (clause.size() == 1 && clause[0] > 0 && clause[0] < size) is_unit_[clause[0]] = true;
    });
  }

  int highest_variable() const { return highest_; }
  std::int64_t positive_units() const { return std::count(is_unit_.begin(), is_unit_.end(), true); }

  // The first blank cell of which fewer than `least` variables occur.
  std::optional<int> cell_lacking(const UsualNumbering& numbering, int least) const {
    for (int cell = 0; cell < n_ * n_; ++cell) {
      int occurring = 0;
      for (int v = 1; v <= n_; ++v)
        if (has(occurs_, numbering.variable(cell, v, n_))) ++occurring;
      if (puzzle_.givens[cell] == 0 && occurring < least) return cell;
    }
    return std::nullopt;
  }

  int givens_stated(const UsualNumbering& numbering) const {
    int count = 0;
    for (int cell = 0; cell < n_ * n_; ++cell) {
      const int given = puzzle_.givens[cell];
      if (given != 0 && has(is_unit_, numbering.variable(cell, given, n_))) ++count;
    }
    return count;
  }

 private:
  static bool has(const std::vector<bool>& set, int variable) {
    return variable < std::ssize(set) && set[variable];
  }

  const grid::Grid& puzzle_;
  int n_;
  int highest_ = 0;
  std::vector<bool> occurs_;
  std::vector<bool> is_unit_;
};

}  // namespace

std::string UsualNumbering::to_string() const {
  const auto factor = [](int weight) { return weight == 1 ? "" : std::to_string(weight); };
  return fmt::format("{}r + {}c + {}v{}", factor(weights[0]), factor(weights[1]),
                     factor(weights[2]), offset == 0 ? "" : fmt::format(" - {}", -offset));
}

UsualNumbering usual_numbering_of(const sat::Formula& formula, const grid::Grid& puzzle,
                                  const Line& place) {
  const auto refuse = [&](const std::string& cause) {
    place.fail("{}; give its own numbering in comments 'c cell VARIABLE r c v', or with --map",
               cause);
  };
  const int n = puzzle.order;
  if (formula.variable_count() < n * n * n)
    refuse(fmt::format(
        "the formula has {}, and a puzzle of order {} needs {} in the default numbering",
        counted(formula.variable_count(), "variable"), n, with_commas(n * n * n)));

  const NumberingEvidence evidence(formula, puzzle);
  const std::vector<UsualNumbering> all = usual_numberings(n);
  const auto givens = n * n - std::ranges::count(puzzle.givens, 0);
  std::optional<UsualNumbering> first_complete;
  for (const UsualNumbering& numbering : all) {
    if (evidence.cell_lacking(numbering, n)) continue;
    if (evidence.givens_stated(numbering) == givens) return numbering;
    if (!first_complete) first_complete = numbering;
  }

  // What is left may be a faulty encoding, which deserves a counterexample, or another numbering.
  const UsualNumbering numbering = first_complete.value_or(all[0]);
  const std::optional<int> absent = evidence.cell_lacking(numbering, 1);
  if (absent && evidence.highest_variable() > n * n * n)
    refuse(fmt::format("in the numbering {}, the formula has no variable for {}",
                       numbering.to_string(), puzzle.cell_name(*absent)));
  constexpr int enough_givens = 3;
  if (givens >= enough_givens && evidence.positive_units() >= givens &&
      2 * evidence.givens_stated(numbering) < givens)
    refuse(
        fmt::format("in the numbering {}, the formula's unit clauses are not the puzzle's givens",
                    numbering.to_string()));
  return numbering;
}

}  // namespace puzzlesat::encoder
