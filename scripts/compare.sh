#!/usr/bin/env bash
# Sets up, builds, and compares the engines on the sample instances.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/setup.sh build
scripts/build.sh puzzlesat
rm -rf build/comparison # Its times are those of an earlier build.
build/puzzlesat compare instances --timeout 1 --out build/comparison
