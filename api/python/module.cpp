// The Python module, over the installed header. __init__.pyi has its types.
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>
#include <pybind11/stl/filesystem.h>

#include <limits>

#include "api/puzzlesat/puzzlesat.hpp"
#include "api/python/interruption.hpp"
#include "base/version.hpp"

namespace puzzlesat {
namespace {

namespace py = pybind11;
using py::literals::operator""_a;  // NOLINT(misc-unused-using-decls)

py::object from_json(const std::string& text) {
  return py::module_::import("json").attr("loads")(text);
}

// A string stays as it is. Arrays and their numbers, as NumPy has them, become lists.
std::string as_text(const py::object& value) {
  if (value.is_none()) return "";
  if (py::isinstance<py::str>(value)) return value.cast<std::string>();
  const py::cpp_function as_list([](const py::object& other) {
    if (!py::hasattr(other, "tolist"))
      throw py::value_error("expected lists and numbers, not " + std::string(py::repr(other)));
    return other.attr("tolist")();
  });
  return py::module_::import("json")
      .attr("dumps")(value, "default"_a = as_list)
      .cast<std::string>();
}

template <class Work>
auto interruptibly(Work work) {
  std::optional<decltype(work(Cancel()))> result;
  python::run_unlocked([&](const Cancel& cancel) { result = work(cancel); });
  return std::move(result).value();
}

py::object to_python(const SolutionData& solution) {
  return solution.grid.empty() ? from_json(solution.json) : py::cast(solution.grid);
}

py::list solutions_of(const SolveResult& result) {
  py::list all;
  for (const SolutionData& solution : result.solutions) all.append(to_python(solution));
  return all;
}

// A result keeps its problem, to draw itself.
struct Result : SolveResult {
  Problem problem;

  const char* status_name() const {
    return std::array{"solved", "unsolvable", "unknown"}.at(static_cast<int>(status));
  }
};

std::uint64_t count_or_all(std::optional<std::int64_t> count) {
  if (count && *count < 1) throw BadInput("the count must be at least 1");
  return count ? static_cast<std::uint64_t>(*count) : std::numeric_limits<std::uint64_t>::max();
}

Result search(const Problem& problem, SolveOptions options) {
  return {interruptibly([&](const Cancel& cancel) {
            options.cancel = cancel;
            return problem.solve(options);
          }),
          problem};
}

Result solve(const Problem& problem, const std::string& engine, std::optional<std::int64_t> count,
             bool optimal, bool certify, std::optional<double> timeout,
             std::optional<double> memory, const std::string& encoding,
             std::optional<std::uint64_t> seed) {
  return search(problem,
                {engine, count_or_all(count), optimal, certify, timeout, memory, encoding, seed});
}

py::list solutions(const Problem& problem, std::optional<std::int64_t> limit,
                   const std::string& engine, std::optional<double> timeout) {
  const Result result = search(
      problem,
      {.engine = engine, .count = count_or_all(limit), .timeout_seconds = timeout, .list = true});
  if (result.status == SolveResult::Status::unknown) throw Stopped(result.reason);
  return solutions_of(result);
}

py::object explain(const Problem& problem, const py::object& state,
                   std::optional<std::size_t> steps, std::optional<double> timeout) {
  const std::string work = as_text(state);
  const auto ask = [&](const Cancel& cancel) {
    return problem.explain({work, steps, timeout, cancel});
  };
  return from_json(interruptibly(ask).json);
}

std::vector<Problem> generate(const std::string& kind, int size, std::int64_t count,
                              std::uint64_t seed, std::optional<double> timeout,
                              const py::kwargs& options) {
  GenerateOptions wanted{.size = size, .count = count, .seed = seed, .timeout_seconds = timeout};
  for (const auto& [key, value] : options) {
    const std::string name = py::str(key.attr("replace")("_", "-"));
    if (value.is(py::bool_(true)))
      wanted.options[name] = "";
    else if (!value.is(py::bool_(false)) && !value.is_none())
      wanted.options[name] = py::str(value);
  }
  return interruptibly([&](const Cancel& cancel) {
    wanted.cancel = cancel;
    return generate_problems(kind, wanted);
  });
}

void define_results(py::module_& module) {
  py::class_<Result>(module, "Result", "What came of Problem.solve().")
      .def_property_readonly("status", &Result::status_name, "'solved', 'unsolvable' or 'unknown'.")
      .def_property_readonly(
          "solution",
          [](const Result& own) {
            return own.solutions.empty() ? py::none() : to_python(own.solutions[0]);
          },
          "The checked solution, as lists; or None.")
      .def_property_readonly(
          "stats",
          [](const Result& own) {
            py::dict stats;
            for (const auto& [name, value] : own.stats) {
              const bool is_count = value && !std::string_view(name).ends_with("_seconds");
              stats[name] =
                  is_count ? py::cast(static_cast<std::int64_t>(*value)) : py::cast(value);
            }
            return stats;
          },
          "Nodes, conflicts and so on. What was not measured is None.")
      .def_readonly("count", &Result::count, "The solutions found.")
      .def_readonly("exact", &Result::exact, "Whether those are all.")
      .def_readonly("optimal", &Result::optimal, "Whether no solution is shorter.")
      .def_readonly("certified", &Result::certified, "Whether every needed proof was checked.")
      .def_readonly("reason", &Result::reason, "Why the status is 'unknown'.")
      .def_readonly("seconds", &Result::seconds, "The engine's wall time.")
      .def_readonly("text", &Result::text, "The solution as the command prints it.")
      .def("_repr_svg_", [](const Result& own) { return own.problem.svg(own.json); })
      .def("__repr__", [](const Result& own) {
        return py::str("<Result {}, count {}>").format(own.status_name(), own.count);
      });

  py::class_<CheckResult>(module, "Verdict", "What came of Problem.check().")
      .def_readonly("valid", &CheckResult::valid, "Whether the answer keeps every rule.")
      .def_readonly("reason", &CheckResult::reason, "If not, the first rule that it breaks.")
      .def("__bool__", [](const CheckResult& own) { return own.valid; })
      .def("__repr__", [](const CheckResult& own) {
        return (own.valid ? "<Verdict valid: " : "<Verdict invalid: ") + own.reason + '>';
      });

  py::class_<Cnf>(module, "Formula", "A puzzle's clauses, from Problem.encode().")
      .def_property_readonly("clauses", &Cnf::clauses, "Lists of literals, as PySAT takes them.")
      .def_property_readonly("variables", &Cnf::variables, "The number of variables.")
      .def("dimacs", &Cnf::dimacs, "The formula as 'puzzlesat encode' writes it.")
      .def(
          "decode",
          [](const Cnf& own, const std::vector<int>& model) {
            return to_python(own.decode(model));
          },
          "model"_a, "The checked solution that a list of true literals stands for.");
}

void define_problem(py::module_& module) {
  const py::none none;
  py::class_<Problem>(module, "Problem", "One puzzle. It never changes, so threads can share it.")
      .def_property_readonly("name", &Problem::name, "Its own name, or its place in its file.")
      .def_property_readonly("kind", &Problem::kind,
                             "'futoshiki', 'sudoku', 'adjacent', 'tipover' or 'planks'.")
      .def("solve", solve, "engine"_a = "auto", "count"_a = 1, "optimal"_a = false,
           "certify"_a = false, "timeout"_a = none, "memory"_a = none, "encoding"_a = "",
           "seed"_a = none, "Solve it, as 'puzzlesat solve' does. count=None counts all solutions.")
      .def("solutions", solutions, "limit"_a = none, "engine"_a = "auto", "timeout"_a = none,
           "A list of the solutions of a grid puzzle, up to the limit.")
      .def("explain", explain, "state"_a = none, "steps"_a = none, "timeout"_a = none,
           "The object that 'puzzlesat explain --json' prints. steps=1 is a hint.")
      .def(
          "encode",
          [](const Problem& own, const std::string& encoding, std::optional<int> horizon) {
            return interruptibly(
                [&](const Cancel& cancel) { return own.cnf(encoding, horizon, cancel); });
          },
          "encoding"_a = "", "horizon"_a = none, "Its clauses, in the encoding of that name.")
      .def(
          "check",
          [](const Problem& own, const py::object& answer) {
            const std::string text = as_text(answer);
            return interruptibly([&](const Cancel& cancel) { return own.check(text, cancel); });
          },
          "answer"_a, "Hold a solution, as lists or as text, against the rules.")
      .def(
          "to_dict", [](const Problem& own) { return from_json(own.text("json")); },
          "The puzzle as an object of the json format.")
      .def_static(
          "from_dict", [](const py::dict& data) { return parse(as_text(data)).at(0); }, "data"_a,
          "The puzzle that an object of the json format describes.")
      .def("to_text", &Problem::text, "format"_a = "", "The puzzle in the format of that name.")
      .def(
          "svg",
          [](const Problem& own, const py::object& answer) { return own.svg(as_text(answer)); },
          "answer"_a = none, "A picture, with an answer that may be partial or wrong.")
      .def("_repr_svg_", [](const Problem& own) { return own.svg(); })
      .def("__str__", [](const Problem& own) { return own.text(); })
      .def("__repr__", [](const Problem& own) { return '<' + own.kind() + ' ' + own.name() + '>'; })
      .def(py::pickle([](const Problem& own) { return own.text("json"); },
                      [](const std::string& text) { return parse(text).at(0); }));
}

void define_module(py::module_& module) {
  module.doc() = "Read, generate, solve, explain, encode and check Futoshiki, TipOver and planks.";
  module.attr("__version__") = version;
  py::register_exception<BadInput>(module, "BadInput", PyExc_ValueError);
  py::register_exception<WrongEngine>(module, "WrongEngine", PyExc_RuntimeError);
  py::register_exception<Stopped>(module, "Stopped", PyExc_TimeoutError);
  python::prepare_for_exit();
  define_results(module);
  define_problem(module);
  module.def(
      "parse",
      [](const std::string& text, const std::optional<std::string>& kind) {
        return interruptibly(
            [&](const Cancel& /*cancel*/) { return parse(text, kind.value_or("")); });
      },
      "text"_a, "kind"_a = py::none(), "The puzzles in a text, in any format.");
  module.def(
      "load",
      [](const std::filesystem::path& path, const std::optional<std::string>& kind) {
        return interruptibly(
            [&](const Cancel& /*cancel*/) { return load(path, kind.value_or("")); });
      },
      "path"_a, "kind"_a = py::none(), "The puzzles in a file, in any format.");
  module.def("generate", generate, "kind"_a, "size"_a, "count"_a = 1, "seed"_a = 1,
             "timeout"_a = py::none(),
             "The puzzles of 'puzzlesat generate'. Its other options are keywords, as min_tips=8.");
}

}  // namespace
}  // namespace puzzlesat

PYBIND11_MODULE(puzzlesat, module) { puzzlesat::define_module(module); }
