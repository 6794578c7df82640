#pragma once

#include "talk/script.hpp"

namespace puzzlesat::talk {

// The slides as one page that works offline. The script must have been filled in.
std::string deck_page(const Script& script, const Findings& findings);

}  // namespace puzzlesat::talk
