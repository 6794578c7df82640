// "If every sign halves the search space, 1 to 5 signs cut it by 80.625% on average."
#include <cmath>
#include <numeric>

#include "base/random.hpp"
#include "generate/latin_square.hpp"
#include "puzzles/futoshiki/futoshiki.hpp"
#include "talk/experiments.hpp"

namespace puzzlesat::talk {
namespace {

using futoshiki::Futoshiki;

constexpr int most_signs = 5;
constexpr int trials = 10;

// The grid that the signs are put into. Up to order 5 it is empty. A larger one would have too many
// solutions to visit, so it keeps as many of the first cells of a random Latin square as it must.
Futoshiki countable_grid(int order) {
  constexpr int most_blank_rows = 5;
  constexpr std::uint64_t most_cells_in_all_solutions = 5'000'000;
  const std::uint64_t too_many = most_cells_in_all_solutions / order / order;
  Random random(1);
  Budget unlimited;
  const std::vector<int> square = generate::random_latin_square(order, random, unlimited);
  const auto with_blanks = [&](int blanks) {
    Futoshiki puzzle(order);
    std::copy(square.begin(), square.end() - blanks, puzzle.givens.begin());
    return puzzle;
  };
  // Each blank can only add solutions, so bisection finds the most that there may be.
  int blanks = 0;
  for (int beyond = std::min(order, most_blank_rows) * order + 1; blanks + 1 < beyond;) {
    const int middle = std::midpoint(blanks, beyond);
    const Instance trial{std::make_shared<Futoshiki>(with_blanks(middle))};
    if (solve(trial, "native", {.count = too_many}).count < too_many)
      blanks = middle;
    else
      beyond = middle;
  }
  return with_blanks(blanks);
}

// The signs are in different places between blank cells, and each points either way.
Futoshiki with_random_signs(Futoshiki puzzle, int count, Random& random) {
  const int order = puzzle.order;
  for (int cell = 0; cell < order * order; ++cell) {
    if (puzzle.givens[cell] != 0) continue;
    if ((cell + 1) % order != 0) puzzle.signs.push_back({cell, cell + 1});
    if (cell + order < order * order) puzzle.signs.push_back({cell, cell + order});
  }
  random.shuffle(puzzle.signs);
  puzzle.signs.resize(count);
  for (auto& sign : puzzle.signs)
    if (random.chance(0.5)) std::swap(sign.smaller, sign.greater);
  return puzzle;
}

Outcome search(const Futoshiki& puzzle, std::uint64_t count) {
  return solve({std::make_shared<Futoshiki>(puzzle)}, "fc-mrv", {.count = count});
}

Table::Cell percent(double share) { return {fmt::format("{:.5g}%", 100 * share), 100 * share}; }
Table::Cell rough_percent(double share) {
  return {fmt::format("{:.0f}%", 100 * share), 100 * share};
}

void show_the_arithmetic(Findings& findings) {
  Table table{{"signs", "space left", "cut"}};
  double mean_cut = 0;
  for (int signs = 1; signs <= most_signs; ++signs) {
    const double left = std::pow(0.5, signs);
    table.rows.push_back({count_cell(signs), percent(left), percent(1 - left)});
    mean_cut += (1 - left) / most_signs;
  }
  table.rows.push_back({"mean", percent(1 - mean_cut), percent(mean_cut)});
  findings.save_table("signs-assumed", table);
  findings.add("assumed", table);
  findings.add("claim", percent(mean_cut).text);
}

}  // namespace

void test_the_halving_claim(Findings& findings) {
  show_the_arithmetic(findings);
  const Futoshiki plain = countable_grid(findings.request.signs_order);
  const Outcome all_plain = search(plain, all_solutions);
  const auto squares = static_cast<double>(all_plain.count);
  const auto first_plain = static_cast<double>(search(plain, 1).stats.nodes.or_zero());

  Table raw{{"signs", "trial", "solutions", "nodes to find all", "nodes to find one"}};
  Table counts{{"signs", "if halved", "fewest", "mean", "most"},
               {{count_cell(0), count_cell(squares), count_cell(squares), count_cell(squares),
                 count_cell(squares)}}};
  Table nodes{{"signs", "if halved", "to find all", "to find one"}};
  std::array<double, 2> mean_share{};
  Random random(1);
  for (int signs = 1; signs <= most_signs; ++signs) {
    std::vector<double> solutions;
    std::array<double, 3> means{};
    for (int trial = 1; trial <= trials; ++trial) {
      const Futoshiki puzzle = with_random_signs(plain, signs, random);
      const Outcome all = search(puzzle, all_solutions);
      const std::array figures{static_cast<double>(all.count),
                               static_cast<double>(all.stats.nodes.or_zero()),
                               static_cast<double>(search(puzzle, 1).stats.nodes.or_zero())};
      raw.rows.push_back({count_cell(signs), count_cell(trial), count_cell(figures[0]),
                          count_cell(figures[1]), count_cell(figures[2])});
      solutions.push_back(figures[0]);
      for (int at = 0; at < 3; ++at) means[at] += figures[at] / trials;
    }
    const double halved = std::pow(0.5, signs);
    const auto [fewest, most] = std::minmax_element(solutions.begin(), solutions.end());
    counts.rows.push_back({count_cell(signs), count_cell(squares * halved), count_cell(*fewest),
                           count_cell(means[0]), count_cell(*most)});
    const std::array shares{means[1] / static_cast<double>(all_plain.stats.nodes.or_zero()),
                            means[2] / first_plain};
    nodes.rows.push_back({count_cell(signs), rough_percent(halved), rough_percent(shares[0]),
                          rough_percent(shares[1])});
    for (int at = 0; at < 2; ++at) mean_share[at] += shares[at] / most_signs;
  }
  findings.save_table("signs", raw);
  findings.add("counts", counts);
  findings.add("nodes", nodes);
  const auto givens = std::ranges::count_if(plain.givens, [](int value) { return value != 0; });
  findings.add("order", std::to_string(plain.order));
  findings.add("givens", givens == 0 ? "no givens" : counted(givens, "given"));
  findings.add("squares", with_commas(all_plain.count));
  findings.add("trials", std::to_string(trials));
  findings.add("share-all", rough_percent(mean_share[0]).text);
  findings.add("share-one", rough_percent(mean_share[1]).text);
}

}  // namespace puzzlesat::talk
