# shellcheck shell=bash
# Private copies of tools, from conda-forge.

conda_platform() {
  case $(uname -sm) in
    'Linux x86_64') echo linux-64 ;;
    'Linux aarch64') echo linux-aarch64 ;;
    *) fail "on $(uname -sm), install micromamba yourself" ;;
  esac
}

fetch_micromamba() {
  local folder=$NATURAL_NINE_CACHE/micromamba asset
  asset=mamba-org/micromamba-releases/releases/latest/download/micromamba-$(conda_platform) || return
  mkdir -p "$folder" && from_github "$asset" "$folder/micromamba" && from_github "$asset.sha256" "$folder/sha256" || return
  [[ $(sha256sum <"$folder/micromamba" | cut -c 1-64) == $(cut -c 1-64 "$folder/sha256") ]] || fail "micromamba arrived damaged"
  chmod +x "$folder/micromamba" && link_tools "$folder" micromamba
}

# need_conda_package FOLDER SPEC: installs into a prefix of its own in the cache folder.
need_conda_package() {
  local prefix=$NATURAL_NINE_CACHE/$1 client
  compgen -G "$prefix/conda-meta/${2%%[=<>]*}-*.json" >/dev/null && return
  have micromamba || fetch_micromamba || return
  client=$(command -v micromamba)
  # Our own micromamba keeps its downloads in our own folder.
  [[ $client != "$NATURAL_NINE_CACHE"/* ]] || local -x MAMBA_ROOT_PREFIX=$NATURAL_NINE_CACHE/micromamba
  say "Installing $2 from conda-forge into $prefix"
  rm -rf "$prefix"
  "$client" create -y -p "$prefix" --override-channels -c conda-forge "$2" >&2 && return
  rm -rf "$prefix"
  return 1
}

# from_conda SPEC PROGRAM...
from_conda() { need_conda_package "$2" "$1" && link_tools "$NATURAL_NINE_CACHE/$2/bin" "${@:2}"; }
