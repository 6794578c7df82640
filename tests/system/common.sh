# shellcheck shell=bash
# For tests that take the build folder as their argument. They run in a temporary folder, with the
# program on the PATH.
set -euo pipefail

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build_dir=$(cd "${1:?the build folder is needed}" && pwd)
export source_dir build_dir PATH=$build_dir:$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
  echo "FAILED: $*" >&2
  exit 1
}
