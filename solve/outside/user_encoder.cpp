#include "solve/outside/user_encoder.hpp"

#include "kinds/model_check.hpp"
#include "puzzles/json_format.hpp"
#include "solve/claims.hpp"
#include "solve/formula/formula_kind.hpp"
#include "system/decoding.hpp"
#include "system/file.hpp"
#include "system/output.hpp"
#include "system/process.hpp"
#include "system/scratch.hpp"

namespace puzzlesat::solve {
namespace {

sat::Formula formula_from(const OwnCommand& command, const Puzzle& puzzle, std::uint64_t seed,
                          Budget& budget) {
  std::string json;
  write_named(json, puzzle, json_format, "");
  const ScratchFolder scratch;
  Output printed(scratch.file("formula.cnf"), Output::Scratch());
  const std::string failure = command.run(json, seed, printed, max_input_bytes, budget);
  if (!failure.empty())
    throw Undecided(Obstacle::crashed, replaced(failure, "the program", "the encoder"));
  printed.finish();
  return read_printed("the encoder's formula", [&] {
    const std::string name = "its output";
    const Descriptor file = open_input(scratch.file("formula.cnf"));
    const ByteSource bytes = [&](std::string& out) {
      budget.check();
      return read_some(file, out, name);
    };
    Text text(name, plain_lines(name, bytes, max_input_bytes));
    Lines lines(text);
    return kind_of(puzzle).foreign.read(puzzle, lines);
  });
}

// A search that reaches its limit shows nothing either way.
void require_no_extra(const Puzzle& puzzle, const sat::Formula& formula, Budget& budget) {
  const auto& find_extra = kind_of(puzzle).foreign.find_extra;
  if (!find_extra) return;
  const Budget::Pause pause(budget, std::min(budget.allowed_seconds(), default_claim_seconds));
  Effort effort{pause.budget};
  try {
    if (const auto extra = find_extra(puzzle, formula, effort))
      decode_checked(puzzle, formula.legend, *extra);
  } catch (const Undecided&) {
    return;
  }
}

// A built-in encoding is timed in warm repeats. Without this, the solver would seem twice as slow
// on the very same small formula from a user's encoder.
void warm_up(const sat::Formula& formula, const encoder::SatRoute& route, Budget& budget) {
  constexpr int rounds = 3;
  const Budget::Pause pause(budget, longest_warm_up);
  Effort effort{pause.budget};
  try {
    for (int round = 0; round < rounds; ++round) route.make_solver()->solve(formula, {}, effort);
  } catch (const Undecided&) {
    return;
  }
}

void solve_with_encoder(const OwnCommand& command, bool is_marked, const Puzzle& puzzle,
                        const encoder::SatRoute& route, Job& job) {
  encoder::Session session(route, job);
  sat::Formula& formula = session.formula;
  session.encode(
      [&] { formula = formula_from(command, puzzle, job.goal.seed.value_or(0), job.budget); });
  if (job.goal.warm_up) warm_up(formula, route, job.budget);
  while (const auto model = session.solve()) {
    const bool wants_more =
        job.found(session.decode([&] { return decode_checked(puzzle, formula.legend, *model); }));
    if (is_marked && job.count == 1) require_no_extra(puzzle, formula, job.budget);
    if (!wants_more) break;
    std::vector<sat::Lit> differs;
    for (const int variable : formula.legend.blocks.at(0).variables)
      if (model->is_true(sat::Lit(variable))) differs.emplace_back(-variable);
    formula.clause(differs);
  }
  if (job.goal.certify && job.count < job.goal.count)
    job.remark = "a proof about the encoder's formula would show nothing about the puzzle";
}

}  // namespace

OwnCommand encoder_command(std::string_view encoding, std::string folder, std::string sandbox) {
  OwnCommand command{split_command(encoding.substr(user_encoder_prefix.size())), std::move(folder),
                     std::move(sandbox)};
  if (command.words.empty()) fail("program: needs a command, as in 'program:python3 encoder.py'");
  if (!find_program(command.words[0], command.folder))
    fail("the encoder needs the program {}, which is not installed or not on the PATH",
         excerpt(command.words[0]));
  return command;
}

AnyEncoding user_encoding(const Kind& kind, std::string name, const OwnCommand& command,
                          bool is_marked) {
  return {.name = std::move(name),
          .encode =
              [command](const Puzzle& puzzle, const encoder::Switches& /*switches*/,
                        std::optional<int> horizon, sat::Formula& formula, Budget& budget) {
                if (horizon) fail("--horizon does not go with an encoder of your own");
                formula = formula_from(command, puzzle, 0, budget);
                return encoder::Meaning();
              },
          .decode = kind.foreign.decode,
          .solve = [command, is_marked](
                       const Puzzle& puzzle, const encoder::SatRoute& route,
                       Job& job) { solve_with_encoder(command, is_marked, puzzle, route, job); }};
}

}  // namespace puzzlesat::solve
