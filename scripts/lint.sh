#!/usr/bin/env bash
# Checks the includes, the format, the scripts and the C++. Needs a configured build/.
set -euo pipefail
cd "$(dirname "$0")/.."

files() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

scripts/check-includes.sh
files '*.cpp' '*.hpp' | xargs -0 clang-format --dry-run --Werror
files '*.sh' .ci/run | xargs -0 shellcheck -x
files '*.py' '*.pyi' | xargs -0 flake8 --max-line-length 100
files '*.py' '*.pyi' ':!tests' | xargs -0 mypy --strict --cache-dir build/mypy
files '*.cpp' | xargs -0 -n 4 -P "$(nproc)" clang-tidy -p build --quiet --extra-arg=-w
