#include "sat/solver_output.hpp"

#include "tests/fuzz/fuzz.hpp"

using namespace puzzlesat;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return fuzz::with_lines(data, size, [](Lines& lines) {
    constexpr int variables = 500;
    for (const sat::Model& model : sat::read_solver_output(lines, variables).models)
      for (int variable = 1; variable <= variables; ++variable)
        if (model.is_true(sat::Lit(variable)) && model.is_true(sat::Lit(-variable))) std::abort();
  });
}
