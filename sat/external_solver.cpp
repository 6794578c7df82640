// A SAT solver that is a program of its own. Nothing that it says is taken on trust: its model is
// held against the clauses, and its verdict against its exit code.
#include "system/output.hpp"
#include "system/process.hpp"
#include "sat/dimacs.hpp"
#include "sat/solver_output.hpp"
#include "sat/sat_solver.hpp"

namespace puzzlesat::encoder {
namespace {

using cnf::Verdict;

// Keeps the "s" and "v" lines of a stream, up to a limit, so that a flood costs no memory.
class AnswerLines {
 public:
  explicit AnswerLines(std::size_t most_bytes) : most_bytes_(most_bytes) {}

  void add(std::string_view piece) {
    while (!piece.empty()) {
      if (at_line_start_) keeping_ = piece[0] == 's' || piece[0] == 'v';
      const std::string_view part =
          piece.substr(0, std::min(piece.find('\n'), piece.size() - 1) + 1);
      if (keeping_) text_ += part;
      at_line_start_ = part.ends_with('\n');
      piece.remove_prefix(part.size());
    }
    if (text_.size() > most_bytes_)
      throw Undecided(Obstacle::malformed, "the solver printed far more than a model takes");
  }

  std::string take() { return std::move(text_); }

 private:
  std::size_t most_bytes_;
  std::string text_;
  bool at_line_start_ = true;
  bool keeping_ = false;
};

// Solvers exit with 10 or 20 (clasp also with 30), or with 0 if they do not follow that custom.
bool exit_agrees(Verdict verdict, int code) {
  return code == 0 || (verdict == Verdict::satisfiable ? code == 10 || code == 30 : code == 20);
}

class ExternalSolver final : public SatSolver {
 public:
  explicit ExternalSolver(SolverCommand command) : command_(std::move(command)) {}

  std::optional<Model> solve(const Formula& formula, std::span<const Lit> assumptions,
                             Job& job) override {
    const ScratchFile problem = write_problem(formula, assumptions, job.stats.load_seconds);
    cnf::SolverOutput output =
        run(problem, nullptr, formula.variable_count(), job.budget, job.stats.solve_seconds);
    if (output.verdict == Verdict::unsatisfiable) return std::nullopt;
    const PhaseTimer timer(job.stats.decode_seconds);
    if (const auto clause = cnf::first_falsified(formula, output.model))
      throw WrongAnswer(fmt::format("the solver's model falsifies clause {} ({})",
                                    clause->index + 1, formula.legend.rule_of(clause->index)));
    for (const Lit assumption : assumptions)
      if (!output.model.is_true(assumption))
        throw WrongAnswer(
            fmt::format("the solver's model falsifies the unit clause {}", assumption.dimacs()));
    return std::move(output.model);
  }

  bool write_proof(const Formula& formula, std::span<const Lit> assumptions,
                   const ScratchFile& proof, Job& job) override {
    if (!command_.writes_drat) return false;
    double counted_by_caller = 0;
    const ScratchFile problem = write_problem(formula, assumptions, counted_by_caller);
    if (run(problem, &proof, formula.variable_count(), job.budget, counted_by_caller).verdict !=
        Verdict::unsatisfiable)
      throw WrongAnswer("the solver found a model of a formula that it had refuted");
    return true;
  }

 private:
  static ScratchFile write_problem(const Formula& formula, std::span<const Lit> assumptions,
                                   double& seconds) {
    const PhaseTimer timer(seconds);
    ScratchFile file;
    Output output(file);
    cnf::write_dimacs(output, formula, assumptions);
    output.finish();
    return file;
  }

  std::vector<std::string> arguments_for(const ScratchFile& problem) const {
    std::vector<std::string> arguments = command_.arguments;
    bool placed = false;
    for (std::string& argument : arguments) {
      const std::size_t at = argument.find("{}");
      if (at != std::string::npos) argument.replace(at, 2, problem.path());
      placed = placed || at != std::string::npos;
    }
    if (!placed) arguments.push_back(problem.path());
    return arguments;
  }

  cnf::SolverOutput run(const ScratchFile& problem, const ScratchFile* proof, int variable_count,
                        Budget& budget, double& seconds) const {
    const std::int64_t most_bytes = std::int64_t{16} * variable_count + (1 << 20);
    AnswerLines answer(most_bytes);
    Launch launch{.arguments = arguments_for(problem),
                  .on_output = [&](std::string_view piece) { answer.add(piece); }};
    std::optional<ScratchFile> result;
    if (command_.has_result_file) launch.arguments.push_back(result.emplace().path());
    if (proof != nullptr) launch.arguments.push_back(proof->path());
    const Exit exit = [&] {
      const PhaseTimer timer(seconds);
      return run_program(launch, budget);
    }();
    if (exit.signal != 0) throw Undecided(Obstacle::crashed, "the solver " + exit.description());
    try {
      Text text("its output", result ? read_file(result->path(), most_bytes) : answer.take());
      Lines lines(text);
      return held_against(exit, cnf::read_solver_output(lines, variable_count));
    } catch (const Error& error) {
      throw Undecided(Obstacle::malformed,
                      fmt::format("the solver's answer is malformed: {}", error.what()));
    }
  }

  static cnf::SolverOutput held_against(const Exit& exit, cnf::SolverOutput output) {
    if (output.verdict == Verdict::unknown)
      throw Undecided(Obstacle::gave_up, "the solver gave up");
    if (output.verdict == Verdict::none) {
      const bool ended_well = exit.code == 0 || exit.code == 10 || exit.code == 20;
      throw Undecided(ended_well ? Obstacle::malformed : Obstacle::crashed,
                      "the solver gave no verdict and " + exit.description());
    }
    if (!exit_agrees(output.verdict, exit.code))
      throw Undecided(Obstacle::malformed,
                      "against its own verdict, the solver " + exit.description());
    return output;
  }

  SolverCommand command_;
};

}  // namespace

const std::vector<SolverCommand>& named_solvers() {
  static const std::vector<SolverCommand> solvers{
      {.arguments = {"cadical", "-q", "{}"}, .writes_drat = true},
      {.arguments = {"kissat", "-q", "{}"}, .writes_drat = true},
      {.arguments = {"minisat", "-verb=0", "{}"}, .has_result_file = true},
      {.arguments = {"glucose", "-model", "{}"}},
      {.arguments = {"picosat", "{}"}},
      {.arguments = {"cryptominisat5", "--verb", "0", "{}"}},
      {.arguments = {"clasp", "{}"}},
  };
  return solvers;
}

std::unique_ptr<SatSolver> external_solver(const SolverCommand& command) {
  return std::make_unique<ExternalSolver>(command);
}

}  // namespace puzzlesat::encoder
