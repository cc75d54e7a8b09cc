# shellcheck shell=bash
# System packages. Only what is missing is installed.

as_root() {
  if [[ $(id -u) == 0 ]]; then
    "$@"
  else
    have sudo || fail "run this as root, then try again: $*"
    say "Using sudo to run: $*"
    sudo "$@"
  fi
}

have_header() {
  local folder
  for folder in /usr/include /usr/local/include /opt/homebrew/include; do
    [[ -e $folder/$1 ]] && return
  done
  return 1
}

# A sign is a header, the pattern of an absolute path, or a command.
is_present() {
  case $1 in
    /*) compgen -G "$1" >/dev/null ;;
    *.h | *.hpp) have_header "$1" ;;
    *) have "$1" ;;
  esac
}

# need_packages SIGN=DEBIAN_PACKAGE...
need_packages() {
  local pair missing=()
  for pair in "$@"; do
    is_present "${pair%=*}" || missing+=("${pair#*=}")
  done
  ((${#missing[@]})) || return 0
  have apt-get || fail "install your system's equivalent of these Debian packages, then try again: ${missing[*]}"
  say "Installing missing system packages: ${missing[*]}"
  as_root apt-get update -qq >&2
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -q --no-install-recommends "${missing[@]}" >&2
}

conda_client() { command -v micromamba || command -v mamba || command -v conda; }

# need_conda_package FOLDER SPEC: installs from conda-forge into a prefix of its own in the cache folder.
need_conda_package() {
  local prefix=$NATURAL_NINE_CACHE/$1
  compgen -G "$prefix/conda-meta/${2%%[=<>]*}-*.json" >/dev/null && return
  say "Installing $2 from conda-forge into $prefix"
  rm -rf "$prefix"
  "$(conda_client)" create -y -q -p "$prefix" --override-channels -c conda-forge "$2" >&2
}
