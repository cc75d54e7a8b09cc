# shellcheck shell=bash
# The sources of Dear ImGui and SDL2. Each is pinned, and comes from Debian while Debian has that very version.

imgui_version=1.92.2b
imgui_archive=ocornut/imgui/archive/45acd5e0e82f4c954432533ae9985ff0e1aad6d5.tar.gz
sdl_version=2.32.4
sdl_archive=libsdl-org/SDL/archive/refs/tags/release-$sdl_version.tar.gz

debian_keyring=/usr/share/keyrings/debian-archive-keyring.gpg

version_in() {
  if [[ -e $1/imgui.h ]]; then
    sed -n 's/^#define IMGUI_VERSION  *"\(.*\)".*/\1/p' "$1/imgui.h"
  else
    sed -nE 's/^#define SDL_(MAJOR_VERSION|MINOR_VERSION|PATCHLEVEL) +//p' "$1/include/SDL_version.h" | paste -sd . -
  fi
}

# Prints the apt sources that are Debian's archive. Until apt has lists it cannot tell, and signatures have to.
debian_mirrors() {
  # shellcheck disable=SC2016 # apt expands this
  local targets=(apt-get indextargets --format '$(REPO_URI)' 'Created-By: Packages')
  if [[ -n $("${targets[@]}") ]]; then
    "${targets[@]}" 'Origin: Debian' 'Label: Debian'
  else
    "${targets[@]}" --no-release-info 'Component: main' | grep -v security
  fi | awk '!/^cdrom:/ && !seen[$0]++'
}

# debian_source PACKAGE SUITE: unpacks it as ./debian. Its package lists are its own, so the system's are untouched.
debian_source() {
  have apt-get || return
  need_packages xz=xz-utils
  local mirror private=(-qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD/cache" -o APT::Sandbox::User="$(id -un)")
  mkdir -p lists/partial cache
  for mirror in $(debian_mirrors); do
    echo "deb-src [signed-by=$debian_keyring] $mirror $2 main" >sources.list
    apt-get "${private[@]}" update && apt-get "${private[@]}" source --download-only "$1/$2" &&
      unpack "$1"_*.orig.tar.?z debian && return
  done >&2
  return 1
}

pinned_from_debian() { debian_source "$2" "$3" && [[ $(version_in debian) == "$1" ]] && mv debian chosen; }
pinned_from_upstream() { from_github "$1" upstream.tar.gz && unpack upstream.tar.gz chosen; }

# A later release in the same series, which the code is written to build with too.
successor_from_debian() {
  [[ -d debian ]] || return
  local version
  version=$(version_in debian)
  say "The pinned $1 could not be fetched, and Debian has $version"
  [[ $version == "${1%.*}".* ]] && at_least "$version" "$1" && mv debian chosen
}

# need_source FOLDER TITLE VERSION DEBIAN_PACKAGE DEBIAN_SUITE UPSTREAM_ARCHIVE
need_source() (
  target=$NATURAL_NINE_CACHE/sources/$1
  [[ -d $target ]] && exit
  say "Fetching the source of $2 into $target"
  mkdir -p "$NATURAL_NINE_CACHE/sources"
  scratch=$(mktemp -d "$NATURAL_NINE_CACHE/sources/download.XXXXXX")
  trap 'rm -rf "$scratch"' EXIT
  cd "$scratch" || exit
  first_route "the source of $2 $3" "pinned_from_debian $3 $4 $5" "pinned_from_upstream $6" "successor_from_debian $3"
  [[ -d $target ]] || mv chosen "$target"
  say "Using $2 $(version_in "$target")"
)

need_sources() {
  need_source imgui "Dear ImGui" $imgui_version imgui forky $imgui_archive
  need_source sdl SDL $sdl_version libsdl2 trixie $sdl_archive
}
