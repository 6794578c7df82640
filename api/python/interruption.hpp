#pragma once

#include <pybind11/pybind11.h>

#include <functional>

#include "api/puzzlesat/puzzlesat.hpp"

namespace puzzlesat::python {

// Runs work(cancel) without the GIL, on any thread. Ctrl-C cancels it, and is then raised.
void run_unlocked(const std::function<void(const Cancel&)>& work);

// To be called once, as the module is imported.
void prepare_for_exit();

}  // namespace puzzlesat::python
