#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// The command that runs a student's file or folder.
namespace puzzlesat::compare {

// The file to run: the submission itself, or a folder's only program, or the one named main.
// Throws Error if there is none.
std::filesystem::path program_of(const std::filesystem::path& submission);

// How to run that file, with {program} for its name. Throws Error if it asks for an interpreter
// that a sandbox must not show.
std::string command_for(const std::filesystem::path& program, bool is_sandboxed);

// Whether command_for() chooses this interpreter by a file's ending.
bool is_default_interpreter(std::string_view name);

// The command with each {program} as this name, which stays text whatever it holds.
std::string with_program(std::string_view command, const std::string& name);

}  // namespace puzzlesat::compare
