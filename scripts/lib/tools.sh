# shellcheck shell=bash
# Programs of which the system's may be too old, or that it does not have at all.

least_cmake=3.25
least_compiler=12
# The second is for Playwright, Vite and ESLint.
# shellcheck disable=SC2034 # scripts/setup uses them
least_node_to_build=18.17 least_node_to_test=20.19

# need_tool SIGN WHAT ROUTE...
need_tool() {
  is_present "$1" && return
  first_route "${@:2}"
  hash -r
}

need_cmake() { need_tool "cmake@$least_cmake" "CMake $least_cmake or later" "from_conda cmake=3 cmake cpack ctest"; }

link_numbered_compiler() {
  have "g++-$least_compiler" && mkdir -p "$NATURAL_NINE_CACHE/bin" &&
    ln -sf "$(command -v "g++-$least_compiler")" "$NATURAL_NINE_CACHE/bin/c++"
}

need_compiler() {
  [[ -n ${CXX:-} ]] || need_tool "c++@$least_compiler" "GCC $least_compiler or later" link_numbered_compiler
}

node_is_recent() { is_recent node "$1" && have npm; }

# need_node LEAST. Not from apt, whose npm brings hundreds of packages and whose Node is too old to test with.
need_node() {
  node_is_recent "$1" || first_route "Node.js $1 or later, with npm" "from_conda nodejs=22 node npm npx"
  hash -r
  if ! cmp -s package-lock.json node_modules/.installed-lock.json; then
    say "Installing the npm packages"
    npm ci >&2
    cp package-lock.json node_modules/.installed-lock.json
  fi
}
