#pragma once

#include <optional>

#include "base/budget.hpp"
#include "cli/command.hpp"
#include "compare/conditions.hpp"
#include "sat/qdimacs.hpp"
#include "solve/any_engine.hpp"
#include "solve/selection.hpp"
#include "system/output.hpp"

// Options that several commands have, and what they stand for.
namespace puzzlesat::cli {

Option format_option();
Option kind_option();
Option index_option();
Option output_option();
Option memory_option();
Option encoding_option(std::string_view detail =
                           "it is for each SAT engine that names none. 'puzzlesat encode --help' "
                           "lists them, and program:COMMAND is your own");
Option seed_option(std::string_view detail = {});
Option arguments_option();
Option count_option();
Option optimal_option();
Option certify_option();
// A `detail` says what is particular to one command. It follows the meaning that all share.
Option engine_option(std::string_view detail);
Option threads_option(std::string_view detail = {});
Option jobs_option(std::string_view detail);
Option timeout_option(std::string_view detail = {});
Option json_option(std::string_view detail);
Option out_option(std::string_view detail);
Option size_option(std::string_view detail);
Option to_option(std::string_view detail);
Option steps_option(std::string_view detail = {});

using compare::goal_of;
using compare::memory_of;
using compare::timeout_of;

// The engine of that name, with --encoding, --seed and --arguments.
solve::EngineSpec engine_spec(const std::string& name, const Settings& settings);

// That of --engine, with --threads too. By default it is `auto`, on the cores that --jobs leaves
// idle.
solve::EngineSpec chosen_engine(const Settings& settings);

// The puzzles of `inputs`, as --format, --kind and --index say.
Selection open_inputs(const std::vector<std::string>& inputs, const Settings& settings,
                      Formats formats = all_formats());

// All that can be read. Each of the others gets a message, and makes `exit` that for bad input.
std::vector<Instance> read_instances(const std::vector<std::string>& inputs,
                                     const Settings& settings, ExitCode& exit,
                                     Formats formats = all_formats());

// The puzzle that --index names. Without that option it is the first, with a note if more follow.
Instance read_chosen_puzzle(const std::string& input, const Settings& settings);

// As read_instances(); but as read_chosen_puzzle() if the output has room for `only_one`.
std::vector<Instance> read_puzzles_to_show(const Arguments& arguments, bool only_one,
                                           ExitCode& exit);

// Whether an argument is a formula itself, and not the name of a file.
bool is_typed_formula(const std::string& source);
sat::QuantifiedFormula read_formula(const std::string& source, bool takes_quantifiers = false,
                                    Budget* budget = nullptr);

std::string output_path(const Settings& settings);
bool names_a_page(const std::string& path);
Limits limits_of(const Settings& settings);
int jobs_of(const Settings& settings);

}  // namespace puzzlesat::cli
