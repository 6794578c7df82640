// "If every sign halves the search space, 1 to 5 signs cut it by 80.625% on average."
#include <cmath>

#include "base/random.hpp"
#include "puzzles/futoshiki/futoshiki.hpp"
#include "talk/experiments.hpp"

namespace puzzlesat::talk {
namespace {

using futoshiki::Futoshiki;

constexpr int signs_order = 5;
constexpr int most_signs = 5;
constexpr int trials = 10;

// In different places, each pointing either way.
Futoshiki with_random_signs(int count, Random& random) {
  Futoshiki puzzle(signs_order);
  for (int cell = 0; cell < signs_order * signs_order; ++cell) {
    if ((cell + 1) % signs_order != 0) puzzle.signs.push_back({cell, cell + 1});
    if (cell + signs_order < signs_order * signs_order)
      puzzle.signs.push_back({cell, cell + signs_order});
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
  const Outcome all_plain = search(Futoshiki(signs_order), all_solutions);
  const auto squares = static_cast<double>(all_plain.count);
  const auto first_plain =
      static_cast<double>(search(Futoshiki(signs_order), 1).stats.nodes.or_zero());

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
      const Futoshiki puzzle = with_random_signs(signs, random);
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
  findings.add("squares", with_commas(all_plain.count));
  findings.add("trials", std::to_string(trials));
  findings.add("share-all", rough_percent(mean_share[0]).text);
  findings.add("share-one", rough_percent(mean_share[1]).text);
}

}  // namespace puzzlesat::talk
