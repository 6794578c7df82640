#!/usr/bin/env bash
# Builds in build/: everything, or the targets named.
set -euo pipefail
cd "$(dirname "$0")/.."

# A folder that was set up with the plain CMake commands keeps its generator.
if [[ -f build/CMakeCache.txt ]]; then cmake build; else cmake --preset release; fi
cmake --build build --parallel "$(nproc)" --target "${@:-all}"
