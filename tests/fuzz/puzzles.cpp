// Any puzzle that is read must read back the same from its own text. What follows it in the input
// is tried as an answer to it.
#include "kinds/catalogue.hpp"
#include "puzzles/reader.hpp"
#include "solve/answer_check.hpp"
#include "tests/fuzz/fuzz.hpp"

using namespace puzzlesat;

namespace {

void require_round_trip(
    const Puzzle& puzzle) noexcept {  // NOLINT(bugprone-exception-escape): that is a find.
  const std::string text = puzzle.to_text();
  if (read_instance("again", text, all_formats()).puzzle->to_text() != text) std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz::with_lines(data, size, [&](Lines& lines) {
    InstanceReader reader(lines, all_formats());
    for (bool more = true; more;) {
      try {
        const auto instance = reader.next();
        more = instance.has_value();
        if (instance) require_round_trip(*instance->puzzle);
      } catch (const InputError&) {
        continue;
      }
    }
  });
  return fuzz::with_lines(data, size, [](Lines& lines) {
    InstanceReader reader(lines, all_formats());
    const auto instance = reader.next();
    lines = reader.position();
    if (instance) solve::judge_answer(*instance->puzzle, lines);
  });
}
