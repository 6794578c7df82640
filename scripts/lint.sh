#!/usr/bin/env bash
# Checks the includes, the format, the scripts and the C++.
set -euo pipefail
cd "$(dirname "$0")/.."

files() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

scripts/check-includes.sh
files '*.cpp' '*.hpp' | xargs -0 clang-format --dry-run --Werror
files '*.sh' .ci/run | xargs -0 shellcheck -x
files '*.py' '*.pyi' | xargs -0 flake8 --max-line-length 100
# mypy knows a module by its folder's name, so the stub goes where it is installed.
install -D api/python/__init__.pyi build-lint/stubs/puzzlesat/__init__.pyi
files '*.py' ':!tests' | xargs -0 mypy --strict --cache-dir build-lint/mypy build-lint/stubs/puzzlesat

[[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
files '*.js' '*.ts' | xargs -0 npx eslint --max-warnings 0
npx tsc

# clang-tidy reads the units that the compiler gets, most of which are a whole subfolder.
cmake --preset lint > /dev/null
sed -nE 's/^ *"file": "(.*)",?$/\1/p' build-lint/compile_commands.json | sort -u |
  xargs -d '\n' -n 1 -P "$(nproc)" clang-tidy -p build-lint --quiet --extra-arg=-w
