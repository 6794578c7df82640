#include <benchmark/benchmark.h>

#include "compare/bench/benchmarks.hpp"
#include "sat/dimacs.hpp"
#include "sat/drat.hpp"
#include "system/decoding.hpp"
#include "system/input.hpp"
#include "system/output.hpp"
#include "system/process.hpp"
#include "system/scratch.hpp"

namespace puzzlesat::bench {
namespace {

// One pigeon more than there are holes, and no two in one hole.
sat::Formula pigeonhole(int holes) {
  sat::Formula formula;
  std::vector<std::vector<sat::Lit>> sits(holes + 1, std::vector<sat::Lit>(holes));
  for (auto& pigeon : sits) {
    for (sat::Lit& in_hole : pigeon) in_hole = formula.helper();
    formula.clause(pigeon);
  }
  for (int hole = 0; hole < holes; ++hole)
    for (int one = 0; one <= holes; ++one)
      for (int other = one + 1; other <= holes; ++other)
        formula.clause({~sits[one][hole], ~sits[other][hole]});
  return formula;
}

}  // namespace

void register_proof_benchmark(int holes, Figures& figures) {
  const std::string set = fmt::format("pigeonhole-{}", holes);
  Figure& finding = figures.emplace_back(Figure{set, "cadical", true, 1, 1});
  Figure& checking = figures.emplace_back(Figure{set, "proof-checker", false, 1, 1});
  benchmark::RegisterBenchmark(
      set.c_str(),
      [holes, &finding, &checking](benchmark::State& state) {
        const sat::Formula formula = pigeonhole(holes);
        const ScratchFolder scratch;
        const std::string problem = scratch.file("formula.cnf");
        const std::string proof = scratch.file("proof.drat");
        Output output(problem, Output::Scratch());
        sat::write_dimacs(output, formula);
        output.finish();
        while (state.KeepRunning()) {
          Budget to_find;
          if (const Exit exit = run_program({{"cadical", "-q", problem, proof}}, to_find);
              exit.code != 20)
            fail("cadical {}", exit.description());
          finding.seconds.push_back(to_find.elapsed());
          Budget to_check;
          sat::ProofReader reader("proof", open_bytes(proof), plain_lines, formula.clause_count());
          sat::check_drat(formula, reader, to_check);
          checking.seconds.push_back(to_check.elapsed());
          state.SetIterationTime(checking.seconds.back());
        }
      })
      ->UseManualTime()
      ->Unit(benchmark::kMillisecond);
}

}  // namespace puzzlesat::bench
