# shellcheck shell=bash
# Emscripten: the user's own if it is version 4 or later, else conda-forge's, else a pinned emsdk.

emscripten_version=4.0.9

own_emscripten() {
  have emcc && have em-config || return 1
  local version
  version=$(emcc -dumpversion)
  ((${version%%.*} >= 4)) && em-config EMSCRIPTEN_ROOT
}

conda_emscripten() {
  local root=$NATURAL_NINE_CACHE/emscripten-$emscripten_version/lib/emscripten-$emscripten_version
  need_conda_package "emscripten-$emscripten_version" "emscripten=$emscripten_version"
  # The Binaryen that the package pins is too old for its own optimised links.
  need_conda_package binaryen-121 binaryen=121
  if [[ ! -e $root/.emscripten ]]; then
    PATH=$root/../../bin:$PATH "$root/emcc" --generate-config >&2
  fi
  if ! grep -q binaryen-121 "$root/.emscripten"; then
    printf '\nBINARYEN_ROOT = r"%s"\n' "$NATURAL_NINE_CACHE/binaryen-121" >>"$root/.emscripten"
  fi
  echo "$root"
}

emsdk_emscripten() {
  local emsdk=$NATURAL_NINE_CACHE/emsdk-$emscripten_version
  if [[ ! -e $emsdk/.emscripten ]]; then
    need_packages git=git xz=xz-utils
    say "Installing emsdk $emscripten_version into $emsdk"
    rm -rf "$emsdk"
    git clone -q --depth 1 --branch "$emscripten_version" https://github.com/emscripten-core/emsdk.git "$emsdk" >&2
    "$emsdk/emsdk" install "$emscripten_version" >&2
    "$emsdk/emsdk" activate "$emscripten_version" >&2
  fi
  echo "$emsdk/upstream/emscripten"
}

# Prints the folder that holds emcc.
need_emscripten() {
  own_emscripten && return
  if conda_client >/dev/null || [[ -d $NATURAL_NINE_CACHE/binaryen-121 ]]; then
    conda_emscripten
  else
    emsdk_emscripten
  fi
}
