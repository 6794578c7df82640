// Times our engines beside their peers, on one thread and in one run, and prints the ratios.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <map>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/table.hpp"
#include "compare/bench/benchmarks.hpp"
#include "compare/statistics/statistics.hpp"
#include "system/output.hpp"

namespace puzzlesat::bench {
namespace {

constexpr std::string_view usage = R"(usage: puzzlesat-bench [OPTIONS] FILE...
  --contenders=A,B  any engine; process (the whole program); hint, explain;
                    gecode-bounds, gecode-domain, textbook-sat. An engine may end in +certify,
                    +2-threads or +seed=S; kissat, cadical and clingo count as peers
  --count=N         solutions to look for (default: 2 for grids below order 10, else 1)
  --optimal         ask for the fewest moves
  --timeout=S       the limit for each puzzle (default: 10); an undecided one counts twice that
  --pigeonhole=N    also time the proof checker on CaDiCaL's proof for N holes
  --csv=FILE        save the table of ratios
Google Benchmark's own options apply too, such as --benchmark_repetitions=3.
)";

// The work is the same each time and other load only adds to it, so the least time is the truest.
double fastest(const Figure& figure) { return std::ranges::min(figure.seconds); }

double median(const Figure& figure) { return compare::median(figure.seconds).value(); }

// From the fastest repetition to the slowest, as a share of the median. One alone shows none.
Table::Cell spread(const Figure& figure) {
  if (figure.seconds.size() < 2) return {};
  const auto [least, most] = std::ranges::minmax(figure.seconds);
  const double share = (most - least) / median(figure);
  return {fmt::format("{:.0f}%", 100 * share), share};
}

Table ratio_table(const Figures& figures) {
  Table table{{"set", "contender", "decided", "puzzles", "seconds", "speed-up over best peer",
               "over textbook SAT", "median seconds", "spread"}};
  std::map<std::string, double> best_peer;
  std::map<std::string, double> textbook;
  for (const Figure& figure : figures) {
    if (!figure.is_peer || figure.seconds.empty()) continue;
    const double seconds = fastest(figure);
    double& best = best_peer.emplace(figure.set, seconds).first->second;
    best = std::min(best, seconds);
    if (figure.contender == "textbook-sat") textbook[figure.set] = seconds;
  }
  for (const Figure& figure : figures) {
    if (figure.seconds.empty()) continue;
    const double seconds = fastest(figure);
    const auto speed_up = [&](const std::map<std::string, double>& peers) {
      const auto peer = peers.find(figure.set);
      return peer == peers.end() ? Table::Cell()
                                 : Table::Cell(fmt::format("{:.2f}", peer->second / seconds),
                                               peer->second / seconds);
    };
    table.rows.push_back({figure.set, figure.contender, count_cell(figure.decided),
                          count_cell(figure.total), time_cell(seconds), speed_up(best_peer),
                          speed_up(textbook), time_cell(median(figure)), spread(figure)});
  }
  return table;
}

void run(const std::vector<std::string>& words) {
  Settings::Values values;
  std::vector<std::string> files;
  for (const std::string& word : words) {
    const std::size_t equals = word.find('=');
    if (!word.starts_with("--"))
      files.push_back(word);
    else if (usage.find("  " + word.substr(0, equals) +
                        (equals == std::string::npos ? ' ' : '=')) == std::string::npos)
      fail("unknown option {}\n{}", word, usage);
    else
      values[word.substr(2, equals - 2)] = word.substr(equals + 1);
  }
  const Settings settings(std::move(values));
  Figures figures;
  for (const std::string& file : files) register_puzzle_benchmarks(file, settings, figures);
  if (const auto holes = settings.integer("pigeonhole", 1, 20))
    register_proof_benchmark(static_cast<int>(*holes), figures);
  if (figures.empty()) fail("{}", usage);
  benchmark::RunSpecifiedBenchmarks();
  const Table table = ratio_table(figures);
  write_file("-", '\n' + table.to_text());
  if (const auto path = settings.text("csv")) write_file(*path, table.to_csv());
}

}  // namespace
}  // namespace puzzlesat::bench

int main(int argc, char** argv) {
  try {
    // Repetitions are shuffled, so that a slow spell of the machine falls on all contenders alike.
    std::string shuffled = "--benchmark_enable_random_interleaving=true";
    std::vector<char*> words(argv, argv + argc);
    words.insert(words.begin() + 1, shuffled.data());
    int count = argc + 1;
    benchmark::Initialize(&count, words.data(),
                          [] { std::fputs(puzzlesat::bench::usage.data(), stdout); });
    puzzlesat::bench::run({words.begin() + 1, words.begin() + count});
    return 0;
  } catch (const puzzlesat::WrongAnswer& wrong) {
    std::fprintf(stderr, "puzzlesat-bench: %s\n", wrong.what());
    return 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "puzzlesat-bench: %s\n", error.what());
    return 2;
  }
}
