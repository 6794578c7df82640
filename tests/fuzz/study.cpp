// The bytes are tried as a study file, packed or not, and as the map of a foreign encoding.
#include "compare/study/study.hpp"

#include "encoder/grid/foreign_cnf.hpp"
#include "puzzles/futoshiki/futoshiki.hpp"
#include "system/output.hpp"
#include "system/scratch.hpp"
#include "tests/fuzz/fuzz.hpp"

using namespace puzzlesat;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz::with_lines(data, size, [](Lines& map) {
    const futoshiki::Futoshiki puzzle(2);
    Text formula("formula", "p cnf 9 1\n1 2 0\n");
    Lines lines(formula);
    Effort effort;
    encoder::ForeignCnf(puzzle, lines, &map).find_extra(effort);
  });
  static const ScratchFolder scratch;
  Output file(scratch.file("study.toml"), Output::Scratch());
  file.write(std::string(data, data + size));
  file.finish();
  try {
    const compare::StudyTable table = compare::StudyTable::read(scratch.file("study.toml"));
    const compare::Study study(scratch.file("study.toml"));
    // A folder of programs would be read from the real disk.
    if (std::ranges::none_of(table.tables("engines"),
                             [](const auto& own) { return own.has("programs"); }))
      study.engines();
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
