#pragma once

#include "kinds/catalogue.hpp"
#include "puzzles/outcome.hpp"
#include "puzzles/reader.hpp"

// From a search to its outcome, on one thread and with no other program.
namespace puzzlesat {

// The message for a solution that the checker rejects, or nothing.
std::optional<std::string> fault_of(const Puzzle& puzzle, const Solution& solution);

// A Job::on_solution that throws WrongAnswer for such a solution.
std::function<void(const Solution&)> checker_of(const Puzzle& puzzle);

// A limit or a wrong answer that ends `search` is an outcome too.
Outcome attempt(const Puzzle& puzzle, Job& job, const std::function<void()>& search);

void start_native_counts(Job& job);

// Throws Error if the kind has no such native engine.
void solve_natively(const Kind& kind, std::string_view engine, const Puzzle& puzzle, Job& job);

// Both together, with each solution checked.
Outcome solve_by_native(const Puzzle& puzzle, std::string_view engine, Goal goal, Limits limits);

// For a reader of puzzles. It gives each count a few seconds, within the other limits.
SolutionCounter quick_counter(Limits limits);

}  // namespace puzzlesat
