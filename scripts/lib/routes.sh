# shellcheck shell=bash
# Versions, and trying one way to get a thing after another.

# at_least VERSION LEAST
at_least() { [[ -n $1 && $(printf '%s\n' "$1" "$2" | sort -V | sed -n 1p) == "$2" ]]; }

# is_recent PROGRAM LEAST
is_recent() {
  have "$1" && at_least "$("$1" --version 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)+' | sed -n 1p)" "$2"
}

# first_route WHAT COMMAND...: runs the commands, each split at its spaces, until one succeeds.
# Bash ignores `set -e` in here, so a route has to check each of its own steps.
first_route() {
  local what=$1 route words
  shift
  for route in "$@"; do
    read -ra words <<<"$route"
    ("${words[@]}") && return
  done
  fail "found no way to get $what. The reasons are above. Install it yourself, or mend one of them, and try again."
}

# from_github PATH FILE
from_github() {
  local address=${NATURAL_NINE_GITHUB:-https://github.com}/$1
  need_packages "${download_tools[@]}"
  say "Downloading $address"
  # A download that stalls for half a minute is given up, and tried twice more.
  curl -fsSL --connect-timeout 30 --speed-limit 1 --speed-time 30 --retry 2 -o "$2" "$address"
}

# unpack ARCHIVE FOLDER: the archive's one top folder becomes FOLDER, whole or not at all.
unpack() {
  local draft
  draft=$(mktemp -d "$2.XXXXXX") || return
  tar -xf "$1" -C "$draft" --strip-components=1 --no-same-owner && chmod 755 "$draft" && rm -rf "$2" &&
    mv "$draft" "$2" && return
  rm -rf "$draft"
  return 1
}

# link_tools FOLDER PROGRAM...: puts those programs, and none of their neighbours, on the scripts' PATH.
link_tools() {
  local program
  mkdir -p "$NATURAL_NINE_CACHE/bin" || return
  for program in "${@:2}"; do
    [[ -x $1/$program ]] && ln -sf "$1/$program" "$NATURAL_NINE_CACHE/bin/" || return
  done
}

download_tools=(curl=curl)
if have apt-get; then download_tools+=(/usr/share/ca-certificates=ca-certificates); fi
