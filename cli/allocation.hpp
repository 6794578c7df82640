#pragma once

namespace puzzlesat::cli {

// From now on, `new` throws MemoryLimitReached where the process would pass that limit by a tenth.
// Searches watch their memory themselves, and stop before that. This holds all the rest to it:
// reading, setting up, and building pages.
void enforce_memory_limit(double bytes);

}  // namespace puzzlesat::cli
