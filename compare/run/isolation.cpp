#include "compare/run/isolation.hpp"

#include <system_error>

#include "compare/folder/records.hpp"
#include "puzzles/reader.hpp"
#include "solve/formula/formula_kind.hpp"

namespace puzzlesat::compare {
namespace {

constexpr char error_mark = '!';
constexpr char machine_fault_mark = '#';
constexpr char interrupted_mark = '?';
// A solver that is killed this often is taken to do that itself, and has crashed.
constexpr int most_attempts = 3;

// A message is a run's record, then the numbers of its solution; or a mark and an error.
std::string pack(const Measurement& measurement) {
  std::string message = to_record(measurement.run);
  if (measurement.was_interrupted) message.insert(0, 1, interrupted_mark);
  for (const int number : measurement.solution) append_number(message += ' ', number);
  return message;
}

Measurement unpack(std::string_view message) {
  if (message[0] == error_mark) fail("{}", message.substr(1));
  if (message[0] == machine_fault_mark) throw MachineFault(std::string(message.substr(1)));
  const bool was_interrupted = message[0] == interrupted_mark;
  if (was_interrupted) message.remove_prefix(1);
  Measurement measurement{run_from(message.substr(0, message.find('\n'))), {}, was_interrupted};
  for (message.remove_prefix(message.find('\n') + 1); !message.empty();)
    measurement.solution.push_back(static_cast<int>(to_integer(take_word(message)).value()));
  return measurement;
}

// A request is the engine's record, and then the puzzle.
std::string measure_request(const std::string& request, const Conditions& conditions,
                            const std::function<void(bool)>& set_clock) {
  try {
    const std::size_t end = request.find('\n') + 1;
    solve::EngineSpec spec = engine_from(request.substr(0, end));
    spec.threads = conditions.threads;
    const solve::AnyEngine engine(spec);
    const Instance instance =
        read_instance("puzzle", request.substr(end), solve::formats_with_formulas());
    set_clock(true);
    return pack(measure(engine, *instance.puzzle, conditions, set_clock));
  } catch (const MachineFault& fault) {
    return machine_fault_mark + std::string(fault.what());
  } catch (const std::system_error& fault) {
    return machine_fault_mark + std::string(fault.what());
  } catch (const Error& error) {
    return error_mark + std::string(error.what());
  } catch (const std::exception& error) {
    return pack({{.status = RunStatus::crashed, .reason = error.what()}});
  }
}

// An answer that came too late or took too much memory does not count, unless it is wrong.
Measurement conclude(const Observation& seen, Limits limits) {
  Measurement measurement = seen.reply
                                ? unpack(*seen.reply)
                                : Measurement{{.status = RunStatus::crashed,
                                               .reason = "the worker " + seen.ending.description(),
                                               .seconds = seen.seconds}};
  Run& run = measurement.run;
  // A worker does not see the time of what its program leaves behind, as a sandbox does.
  run.cpu_seconds = seen.reply ? run.cpu_seconds + seen.orphans_cpu_seconds : seen.cpu_seconds;
  run.peak_memory_mb = seen.peak_bytes / megabyte;
  run.memory_limit_mb = limits.memory_bytes / megabyte;
  if (!seen.reply)
    measurement.was_interrupted = !seen.broke_a_limit && seen.ending.was_killed_from_outside();
  const bool over_memory = seen.peak_bytes > limits.memory_bytes;
  if (run.status != RunStatus::wrong && (over_memory || run.seconds > limits.seconds)) {
    run.status = over_memory ? RunStatus::memout : RunStatus::timeout;
    run.reason = over_memory ? "memory limit reached" : "time limit reached";
    run.optimal = false;
    run.certified = false;
    run.count.reset();
  }
  return measurement;
}

std::string serve_run(const std::function<Observation()>& observe, Limits limits) {
  try {
    for (int attempts = 1;; ++attempts) {
      const Measurement measurement = conclude(observe(), limits);
      if (!measurement.was_interrupted || attempts == most_attempts) return pack(measurement);
    }
  } catch (const MachineFault& fault) {
    return machine_fault_mark + std::string(fault.what());
  } catch (const std::exception& error) {
    return error_mark + std::string(error.what());
  }
}

}  // namespace

std::unique_ptr<Supervisor> supervisor_for(const Conditions& conditions) {
  const Limits limits = limits_for(conditions.timeout, conditions.memory_mb);
  return std::make_unique<Supervisor>(
      limits,
      [&](const std::string& request, const auto& set_clock) {
        return measure_request(request, conditions, set_clock);
      },
      [&](const auto& observe) { return serve_run(observe, limits); });
}

void start_run(const Supervisor& supervisor, const solve::EngineSpec& engine,
               const Puzzle& puzzle) {
  supervisor.start(to_record(engine) + puzzle.to_text());
}

Measurement finish_run(const Supervisor& supervisor) {
  const auto message = supervisor.finish();
  if (!message)
    fail("a supervising process was killed; the same command goes on where this one stopped");
  return unpack(*message);
}

}  // namespace puzzlesat::compare
