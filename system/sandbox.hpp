#pragma once

#include <string>
#include <vector>

#include "system/process.hpp"

// Running a program that is not trusted, by bubblewrap.
namespace puzzlesat {

// The same launch, in a sandbox without a network. The program sees the system's folders, `shown`,
// and the files that its arguments name, and can change none of them. In place of its folder it
// gets an empty one, which goes when it ends.
Launch sandboxed(Launch launch, const std::string& shown);

// Throws Error, with the cause, if no sandbox can be made on this machine.
void require_sandbox();

}  // namespace puzzlesat
