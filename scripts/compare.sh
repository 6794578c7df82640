#!/usr/bin/env bash
# Sets up, builds, and compares the two routes on each kind of puzzle.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/setup.sh build
scripts/build.sh puzzlesat
build/puzzlesat study instances/studies/routes.toml --out build/routes
