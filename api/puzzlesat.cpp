#include "api/puzzlesat/puzzlesat.hpp"

#include "solve/engine.hpp"
#include "solve/export.hpp"
#include "solve/verify.hpp"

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
    for (InstanceReader reader(Lines(text), compare::all_formats()); auto instance = reader.next();)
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
  const Limits limits{
      options.timeout_seconds.value_or(forever),
      options.memory_megabytes ? *options.memory_megabytes * megabyte : default_memory_bytes()};
  const Outcome outcome = translating_errors([&] {
    return compare::Engine(options.engine)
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
    const auto [formula, origin] = compare::encode_instance(
        data_->instance, encoding.empty() ? std::nullopt : std::optional(encoding), horizon);
    const ScratchFile file;
    Output output(file);
    encoder::write_exported_cnf(output, formula, origin);
    output.finish();
    return read_file(file.path(), any_size);
  });
}

CheckResult Problem::check(const std::string& answer) const {
  return translating_errors([&] {
    Text text("answer", answer);
    Lines lines(text);
    const compare::Judgement judgement = compare::judge_answer(*data_->instance.puzzle, lines);
    return CheckResult{judgement.validity == compare::Validity::valid, judgement.reason};
  });
}

std::vector<Problem> parse(const std::string& text) {
  return translating_errors([&] {
    Text source("text", text);
    return ProblemReader::read_all(source);
  });
}

std::vector<Problem> load(const std::string& path) {
  return translating_errors([&] {
    Text source(path);
    return ProblemReader::read_all(source);
  });
}

}  // namespace puzzlesat
