#include "api/puzzlesat/puzzlesat.hpp"

#include "puzzles/reader.hpp"
#include "solve/answer_check.hpp"
#include "solve/engine.hpp"
#include "solve/export.hpp"
#include "system/input.hpp"
#include "system/scratch.hpp"

namespace puzzlesat {
namespace {

// The library's own exception types are not part of the interface.
template <class Action>
auto translating_errors(Action action) {
  try {
    return action();
  } catch (const Error& error) {
    throw BadInput(error.what());
  }
}

}  // namespace

struct Problem::Data {
  Instance instance;
};

class ProblemReader {
 public:
  static std::vector<Problem> read_all(Text& text) {
    std::vector<Problem> problems;
    for (InstanceReader reader(Lines(text), solve::all_formats()); auto instance = reader.next();)
      problems.push_back(
          Problem(std::make_shared<Problem::Data>(Problem::Data{std::move(*instance)})));
    if (problems.empty()) fail("{}: there is no puzzle in it", text.name());
    return problems;
  }
};

Problem::Problem(std::shared_ptr<const Data> data) : data_(std::move(data)) {}
std::string Problem::name() const { return data_->instance.name; }
std::string Problem::kind() const { return std::string(data_->instance.puzzle->kind()); }

SolveResult Problem::solve(const SolveOptions& options) const {
  const Instance& instance = data_->instance;
  if (options.count == 0) throw BadInput("the count must be at least 1");
  const Limits limits =
      limits_for(options.timeout_seconds.value_or(forever), options.memory_megabytes);
  const Outcome outcome = translating_errors([&] {
    return solve::Engine(options.engine)
        .solve(*instance.puzzle, {options.count, options.optimal, options.certify}, limits);
  });
  SolveResult result{.reason = outcome.reason,
                     .count = outcome.count,
                     .optimal = outcome.optimal,
                     .certified = outcome.certified,
                     .seconds = outcome.seconds};
  if (outcome.status == Status::unsolvable) result.status = SolveResult::Status::unsolvable;
  if (outcome.status == Status::solved) {
    result.status = SolveResult::Status::solved;
    instance.puzzle->append_text(
        result.text, outcome.solution,
        {instance.name, instance.format, instance.has_header, outcome.optimal});
    instance.puzzle->append_json(result.json, outcome.solution);
  }
  return result;
}

std::string Problem::encode(const std::string& encoding, std::optional<int> horizon) const {
  if (horizon && *horizon < 0) throw BadInput("the horizon must not be negative");
  return translating_errors([&] {
    const auto [formula, origin] = solve::encode_instance(
        data_->instance, encoding.empty() ? std::nullopt : std::optional(encoding), horizon);
    const ScratchFolder scratch;
    Output output(scratch.file("formula.cnf"), Output::Scratch());
    encoder::write_exported_cnf(output, formula, origin);
    output.finish();
    return read_file(scratch.file("formula.cnf"), any_size);
  });
}

CheckResult Problem::check(const std::string& answer) const {
  return translating_errors([&] {
    Text text("answer", answer);
    Lines lines(text);
    const solve::Judgement judgement = solve::judge_answer(
        *data_->instance.puzzle, lines, limits_for(solve::default_claim_seconds));
    return CheckResult{judgement.validity == solve::Validity::valid, judgement.reason};
  });
}

std::vector<Problem> parse(const std::string& text) {
  return translating_errors([&] {
    Text source("text", text);
    return ProblemReader::read_all(source);
  });
}

std::vector<Problem> load(const std::string& path) {
  return translating_errors([&] { return ProblemReader::read_all(*open_text(path)); });
}

}  // namespace puzzlesat
