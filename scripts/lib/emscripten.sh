# shellcheck shell=bash
# Emscripten: the user's own if it is version 4 or later, else conda-forge's, else a pinned emsdk.

emscripten_version=4.0.9
emsdk=$NATURAL_NINE_CACHE/emsdk-$emscripten_version

own_emscripten() { is_recent emcc 4 && have em-config && em-config EMSCRIPTEN_ROOT; }

conda_emscripten() {
  local root=$NATURAL_NINE_CACHE/emscripten-$emscripten_version/lib/emscripten-$emscripten_version
  need_conda_package "emscripten-$emscripten_version" "emscripten=$emscripten_version" || return
  # The Binaryen that the package pins is too old for its own optimised links.
  need_conda_package binaryen-121 binaryen=121 || return
  if [[ ! -e $root/.emscripten ]]; then
    PATH=$root/../../bin:$PATH "$root/emcc" --generate-config >&2 || return
  fi
  if ! grep -q binaryen-121 "$root/.emscripten"; then
    printf '\nBINARYEN_ROOT = r"%s"\n' "$NATURAL_NINE_CACHE/binaryen-121" >>"$root/.emscripten"
  fi
  echo "$root"
}

# Activation is the last step, and writes this file.
installed_emsdk() { [[ -e $emsdk/.emscripten ]] && echo "$emsdk/upstream/emscripten"; }

new_emsdk() {
  need_packages python3=python3 xz=xz-utils
  say "Installing emsdk $emscripten_version into $emsdk"
  mkdir -p "$NATURAL_NINE_CACHE" &&
    from_github "emscripten-core/emsdk/archive/refs/tags/$emscripten_version.tar.gz" "$emsdk.tar.gz" &&
    unpack "$emsdk.tar.gz" "$emsdk" && rm "$emsdk.tar.gz" &&
    "$emsdk/emsdk" install "$emscripten_version" >&2 && "$emsdk/emsdk" activate "$emscripten_version" >&2 &&
    installed_emsdk
}

node_from_emsdk() {
  { installed_emsdk || new_emsdk; } >/dev/null || return
  local folders=("$emsdk"/node/*/bin)
  link_tools "${folders[0]}" node npm npx
}

# Prints the folder that holds emcc.
need_emscripten() { first_route "Emscripten 4" own_emscripten installed_emsdk conda_emscripten new_emsdk; }
