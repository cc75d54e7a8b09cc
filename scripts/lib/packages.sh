# shellcheck shell=bash
# System packages. Only what is missing is installed.

# In seconds. A new machine's unattended upgrades hold apt's lock for some minutes.
longest_lock_wait=900

can_be_root() { [[ $(id -u) == 0 ]] || have sudo; }

as_root() {
  if [[ $(id -u) == 0 ]]; then "$@"; else sudo "$@"; fi
}

# apt can wait for only one of its three locks by itself.
apt_get() {
  local complaints deadline=$((SECONDS + longest_lock_wait)) waiting=''
  until complaints=$(as_root env LC_ALL=C DEBIAN_FRONTEND=noninteractive apt-get "$@" 2>&1 >&3); do
    if [[ $complaints != *'Could not get lock'* ]] || ((SECONDS > deadline)); then
      printf '%s\n' "$complaints" >&2
      return 1
    fi
    [[ -n $waiting ]] || say "Waiting for another program to finish with apt"
    waiting=yes
    sleep 1
  done
} 3>&2

have_header() {
  local folder
  for folder in /usr/include /usr/local/include /opt/homebrew/include; do
    [[ -e $folder/$1 ]] && return
  done
  return 1
}

# A sign is a header, the pattern of an absolute path, a command, or COMMAND@LEAST_VERSION. Any one of A|B will do.
is_present() {
  local sign signs
  IFS='|' read -ra signs <<<"$1"
  for sign in "${signs[@]}"; do
    case $sign in
      /*) compgen -G "$sign" >/dev/null ;;
      *.h | *.hpp) have_header "$sign" ;;
      *@*) is_recent "${sign%@*}" "${sign#*@}" ;;
      *) have "$sign" ;;
    esac && return
  done
  return 1
}

# offered_package SIGN=PACKAGES: prints the first of the packages that apt has in a version that would do, if any.
offered_package() {
  local sign=${1%=*} least=0 package packages version
  [[ $sign != *@* ]] || least=${sign##*@}
  IFS='|' read -ra packages <<<"${1##*=}"
  for package in "${packages[@]}"; do
    version=$(LC_ALL=C apt-cache -o APT::Cmd::Pattern-Only=true policy "$package" | sed -n 's/^ *Candidate: \([0-9]\)/\1/p')
    if at_least "${version#*:}" "$least"; then
      echo "$package"
      return
    fi
  done
}

install_packages() {
  local pair package offered=() wanted=("${@##*=}")
  if can_be_root; then
    [[ $(id -u) == 0 ]] ||
      say "Using sudo to run apt-get, for: $(printf '%s\n' "${wanted[@]%%|*}" | sort -u | paste -sd ' ' -)"
    # One dead source, such as a vendor's or a CD, fails the update, and the others still serve.
    apt_get update -qq || say "Going on with the package lists that apt has"
  fi
  for pair in "$@"; do
    package=$(offered_package "$pair")
    [[ -z $package || " ${offered[*]-} " == *" $package "* ]] || offered+=("$package")
  done
  ((${#offered[@]})) || return 0
  can_be_root || fail "there is no sudo. Run this as root, then try again:" \
    "apt-get update && apt-get install --no-install-recommends ${offered[*]}"
  say "Installing missing system packages: ${offered[*]}"
  apt_get install -y -q --no-install-recommends "${offered[@]}" || fail "apt could not install: ${offered[*]}"
  hash -r
}

# need_packages SIGN=DEBIAN_PACKAGE...
# Of packages A|B, the first that apt has is taken. A sign with a version may stay unmet: the caller has other routes.
need_packages() {
  local pair missing=() lacking=()
  for pair in "$@"; do
    is_present "${pair%=*}" || missing+=("$pair")
  done
  ((${#missing[@]})) || return 0
  if have apt-get; then install_packages "${missing[@]}"; fi
  for pair in "${missing[@]}"; do
    [[ $pair == *@*=* ]] || is_present "${pair%=*}" || lacking+=("${pair##*=}")
  done
  ((${#lacking[@]} == 0)) ||
    fail "install your system's equivalent of these Debian packages, then try again: ${lacking[*]%%|*}"
}
