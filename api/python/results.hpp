#pragma once

#include <pybind11/pybind11.h>

#include "api/puzzlesat/puzzlesat.hpp"

// What the module's functions return.
namespace puzzlesat::python {

// A result keeps its problem, to draw itself.
struct Result : SolveResult {
  Problem problem;
  std::string engine;
};

pybind11::object from_json(const std::string& text);
pybind11::object to_python(const SolutionData& solution);

void define_results(pybind11::module_& module);

}  // namespace puzzlesat::python
