#!/usr/bin/env bash
# Runs the tests that gain most from assertions, ASan, UBSan and ThreadSanitizer.
set -euo pipefail
cd "$(dirname "$0")/.."
cores=$(nproc)

cmake --preset sanitize
cmake --build --preset sanitize --parallel "$cores" --target sanitized-tests
# The first two work at order 128, and would take many minutes here.
slow='*LocalSearchTakesTheSameSteps*:*SolveTheLargestOrder:Studies.Mark*:Studies.Widening*'
seq 0 $((cores - 1)) | xargs -P "$cores" -I{} \
  env GTEST_TOTAL_SHARDS="$cores" GTEST_SHARD_INDEX={} build-sanitize/tests/sanitized-tests \
  --gtest_brief=1 --gtest_filter="-$slow"

cmake --preset threads
cmake --build build-threads --parallel "$cores" --target thread-tests
build-threads/tests/thread-tests --gtest_brief=1 --gtest_filter='Threads.*:Turns.*'
