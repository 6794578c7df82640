#include "sat/solver_output.hpp"

#include "tests/fuzz/fuzz.hpp"

using namespace puzzlesat;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return fuzz::with_lines(data, size, [](Lines& lines) {
    constexpr int variables = 500;
    const cnf::Model model = cnf::read_solver_output(lines, variables).model;
    for (int variable = 1; variable <= variables; ++variable)
      if (model.is_true(cnf::Lit(variable)) && model.is_true(cnf::Lit(-variable))) std::abort();
  });
}
