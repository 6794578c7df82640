#pragma once

#include <deque>
#include <string>
#include <vector>

#include "base/settings.hpp"

namespace puzzlesat::bench {

// What one contender did on one set. Google Benchmark fills it in as it runs.
struct Figure {
  std::string set;
  std::string contender;
  bool is_peer = false;
  int decided = 0;
  int total = 0;
  std::vector<double> seconds;  // The PAR-2 of each repetition.
};
using Figures = std::deque<Figure>;

// A benchmark for each contender on the puzzles of a file.
void register_puzzle_benchmarks(const std::string& path, const Settings& settings,
                                Figures& figures);

// Our proof checker, with CaDiCaL's time to find the proof as the peer.
void register_proof_benchmark(int holes, Figures& figures);

}  // namespace puzzlesat::bench
