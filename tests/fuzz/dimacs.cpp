#include "encoder/exported_cnf.hpp"
#include "kinds/catalogue.hpp"
#include "tests/fuzz/fuzz.hpp"

using namespace puzzlesat;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return fuzz::with_lines(data, size, [](Lines& lines) {
    const sat::Formula formula = encoder::read_cnf_file(lines, all_formats()).formula;
    for (const int literal : formula.literals())
      if (std::abs(literal) > formula.variable_count()) std::abort();
  });
}
