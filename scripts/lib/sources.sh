# shellcheck shell=bash
# The sources of Dear ImGui and SDL2: Debian's source packages on Debian, and elsewhere the pinned upstream releases.

imgui_commit=45acd5e0e82f4c954432533ae9985ff0e1aad6d5 # v1.92.2b
sdl_tag=release-2.32.4

fetch_upstream_sources() {
  need_packages curl=curl
  curl -fsSL -o imgui.tar "https://github.com/ocornut/imgui/archive/$imgui_commit.tar.gz"
  curl -fsSL -o sdl.tar "https://github.com/libsdl-org/SDL/archive/refs/tags/$sdl_tag.tar.gz"
}

# Uses package lists of its own, so the system's apt set-up is untouched. Signatures are checked.
fetch_debian_sources() {
  need_packages xz=xz-utils /usr/share/keyrings/debian-archive-keyring.gpg=debian-archive-keyring
  local mirror suite
  # shellcheck disable=SC2016 # apt expands this
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' 'Created-By: Packages' | grep -v security | sed -n 1p)
  mkdir -p lists/partial cache
  for suite in trixie forky; do
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main"
  done >sources.list
  local private=(-qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD/cache" -o APT::Sandbox::User="$(id -un)")
  apt-get "${private[@]}" update
  apt-get "${private[@]}" source --download-only imgui/forky libsdl2/trixie
  mv imgui_*.orig.tar.?z imgui.tar
  mv libsdl2_*.orig.tar.?z sdl.tar
}

need_sources() (
  sources=$NATURAL_NINE_CACHE/sources
  [[ -d $sources/imgui && -d $sources/sdl ]] && exit
  say "Fetching the sources of Dear ImGui and SDL2 into $sources"
  mkdir -p "$sources"
  scratch=$(mktemp -d "$sources/download.XXXXXX")
  trap 'rm -rf "$scratch"' EXIT
  cd "$scratch" || exit
  if grep -qsx ID=debian /etc/os-release; then fetch_debian_sources >&2; else fetch_upstream_sources; fi
  for name in imgui sdl; do
    mkdir "$name"
    tar -xf "$name.tar" -C "$name" --strip-components=1 --no-same-owner
    [[ -d $sources/$name ]] || mv "$name" "$sources/"
  done
  say "Using Dear ImGui $(sed -n 's/^#define IMGUI_VERSION  *"\(.*\)".*/\1/p' "$sources/imgui/imgui.h")"
)
