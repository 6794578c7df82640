#pragma once

#include <optional>

#include "base/budget.hpp"
#include "cli/command.hpp"
#include "sat/formula.hpp"
#include "solve/any_engine.hpp"
#include "solve/inputs.hpp"
#include "system/output.hpp"

// Options that several commands have, and what they stand for.
namespace puzzlesat::cli {

Option format_option();
Option kind_option();
Option index_option();
Option output_option();
Option memory_option();
Option encoding_option();
Option seed_option();

// The engine of that name, with --encoding, --seed and --arguments.
solve::EngineSpec engine_spec(const std::string& name, const Settings& settings);

// The puzzles of `inputs`, in the format of --format if that is given.
InputStream open_inputs(const std::vector<std::string>& inputs, const Settings& settings,
                        Formats formats = all_formats());

// All that can be read. Each of the others gets a message, and makes `exit` that for bad input.
std::vector<Instance> read_instances(const std::vector<std::string>& inputs,
                                     const Settings& settings, ExitCode& exit,
                                     Formats formats = all_formats());

// The puzzle that --index names. Without that option it is the first, with a note if more follow.
Instance read_chosen_puzzle(const std::string& input, const Settings& settings);

sat::Formula read_formula(const std::string& path);

std::optional<std::int64_t> chosen_index(const Settings& settings);
std::string output_path(const Settings& settings);
bool names_a_page(const std::string& path);
std::optional<double> timeout_of(const Settings& settings);
std::optional<double> memory_of(const Settings& settings);
Limits limits_of(const Settings& settings);
int jobs_of(const Settings& settings);

}  // namespace puzzlesat::cli
