# shellcheck shell=bash
# Emscripten: the user's own if it is version 4 or later, else conda-forge's.

emscripten_version=4.0.9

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

# Prints the folder that holds emcc.
need_emscripten() { first_route "Emscripten 4" own_emscripten conda_emscripten; }
