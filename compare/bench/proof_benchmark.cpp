#include <benchmark/benchmark.h>

#include "system/output.hpp"
#include "system/process.hpp"
#include "sat/dimacs.hpp"
#include "sat/drat.hpp"
#include "compare/bench/benchmarks.hpp"

namespace puzzlesat::bench {
namespace {

// One pigeon more than there are holes, and no two in one hole.
cnf::Formula pigeonhole(int holes) {
  cnf::Formula formula;
  std::vector<std::vector<cnf::Lit>> sits(holes + 1, std::vector<cnf::Lit>(holes));
  for (auto& pigeon : sits) {
    for (cnf::Lit& in_hole : pigeon) in_hole = formula.helper();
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
        const cnf::Formula formula = pigeonhole(holes);
        const ScratchFile problem;
        const ScratchFile proof;
        Output output(problem);
        cnf::write_dimacs(output, formula);
        output.finish();
        while (state.KeepRunning()) {
          Budget to_find;
          if (const Exit exit =
                  run_program({{"cadical", "-q", problem.path(), proof.path()}}, to_find);
              exit.code != 20)
            fail("cadical {}", exit.description());
          finding.seconds.push_back(to_find.elapsed());
          Budget to_check;
          cnf::ProofReader reader("proof", read_file(proof.path()));
          cnf::check_proof(formula, reader, to_check);
          checking.seconds.push_back(to_check.elapsed());
          state.SetIterationTime(checking.seconds.back());
        }
      })
      ->UseManualTime()
      ->Unit(benchmark::kMillisecond);
}

}  // namespace puzzlesat::bench
