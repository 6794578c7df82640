#!/usr/bin/env bash
# Sets up, builds, and runs the tests. Arguments go to ctest.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/setup.sh test
scripts/build.sh
ctest --test-dir build --no-tests=error --output-on-failure --parallel "$(nproc)" "$@"
