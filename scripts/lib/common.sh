# shellcheck shell=bash
# Shared by the scripts: moves to the top of the checkout and names the cache folder.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

export NATURAL_NINE_CACHE=${NATURAL_NINE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/natural-nine}
CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
export CMAKE_BUILD_PARALLEL_LEVEL

# Programs that scripts/setup had to fetch.
PATH=$NATURAL_NINE_CACHE/bin:$PATH

say() { printf '==> %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# Prints the comment at the top of the running script.
usage() { sed -n '2,/^$/s/^# \{0,1\}//p' "scripts/$(basename "$0")"; }
