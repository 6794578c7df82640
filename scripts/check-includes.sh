#!/usr/bin/env bash
# Fails on an include that goes against the direction of the folders in CMakeLists.txt.
set -euo pipefail
cd "$(dirname "$0")/.."

faults=0
# Arguments: what may be included, as a pattern; then the files or folders.
allow_only() {
  local allowed=$1
  shift
  if grep -rnE --include='*.?pp' '^#include "' "$@" | grep -vE "#include \"($allowed)"; then faults=1; fi
}

while read -r folder uses; do
  allow_only "$folder/${uses:+|${uses// //|}/}" "$folder"
done < <(sed -nE '/^add_folder/ { s/^add_folder\(|\)$| LIBRARIES.*| USES//g; p }' CMakeLists.txt)

# A checker sees the definition of its puzzle and nothing else, so it can share no engine's mistake.
for checker in puzzles/*/checker.cpp; do
  kind=$(basename "$(dirname "$checker")")
  allow_only "puzzles/$kind/$kind.hpp" "$checker"
done

if grep -rn --include='*.?pp' 'boost/program_options' api base cnf compare draw encoder generate native puzzles talk ||
  grep -rn --include='*.?pp' '<cadical' native; then faults=1; fi

((faults == 0)) || { echo "The includes above are not allowed; see docs/architecture.md." >&2 && exit 1; }
