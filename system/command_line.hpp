#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlesat {

// The file that a command name stands for: by the PATH, or from `folder` if it has a slash.
std::optional<std::string> find_program(const std::string& name, const std::string& folder = ".");

// This opens the running program, even if a new build has taken its name since it started.
inline constexpr const char* running_image = "/proc/self/exe";

// The path of the running program.
std::string own_program();

// Splits at spaces, keeping together what stands in single or double quotes.
std::vector<std::string> split_command(std::string_view command);

}  // namespace puzzlesat
