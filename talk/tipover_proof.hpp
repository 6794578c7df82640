#pragma once

#include "talk/findings.hpp"

namespace puzzlesat::talk {

// The pictures of the proof that TipOver is NP-hard: words, bands, claim, bridge, relay, column,
// stuck, crossed-below and crossed-above.
void tell_the_proof(Findings& findings);

}  // namespace puzzlesat::talk
