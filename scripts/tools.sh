# shellcheck shell=bash
# Where the compiler, the libraries and other tools come from. Sourced by the project's scripts.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(
  g++ cmake ninja-build antlr4 libantlr4-runtime-dev libboost1.81-dev libcli11-dev libfmt-dev
  libgmock-dev libgtest-dev libhwy-dev libutfcpp-dev nlohmann-json3-dev
  llvm-19-dev libzstd-dev zlib1g-dev
)

fail() {
  echo "dev: $*" >&2
  exit 2
}

is_debian_12() {
  # shellcheck disable=SC1091
  [[ -r /etc/os-release && $(. /etc/os-release && echo "${ID-} ${VERSION_ID-}") == "debian 12" ]]
}

# Other releases of Debian and Ubuntu name the packages differently, or pair an ANTLR tool with a
# runtime that cannot read its output.
if [[ -z ${PILE_TOOLS-} ]]; then
  if is_debian_12; then PILE_TOOLS=apt; else PILE_TOOLS=conda; fi
fi
case $PILE_TOOLS in
  apt) is_debian_12 || fail "PILE_TOOLS=apt needs Debian 12; use conda or system" ;;
  conda | system) ;;
  *) fail "PILE_TOOLS is '$PILE_TOOLS', and may be apt, conda or system" ;;
esac

# Installs those of these Debian 12 packages that are missing. Without apt it only names them.
install_missing() {
  if [[ $PILE_TOOLS != apt ]]; then
    echo "dev: this takes your system's own $*" >&2
    return
  fi
  local package installed missing=() as_root=()
  installed=$(dpkg-query -W -f '${Package} ${db:Status-Status}\n' "$@" 2>/dev/null || true)
  for package in "$@"; do
    grep -qxF "$package installed" <<<"$installed" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then
    command -v sudo >/dev/null || fail "as root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  echo "dev: installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -q >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -q -y --no-install-recommends "${missing[@]}" >&2
}

# Enters the environment of environment.yml, and first makes it if there is none for this version
# of the file. It is kept out of the checkout, because conda's compiler breaks on a path with spaces.
use_conda() {
  local prefix
  prefix=${XDG_CACHE_HOME:-$HOME/.cache}/pilec/conda-$(sha256sum <"$root/environment.yml" | head -c 8)
  if [[ ! -f $prefix/complete ]]; then
    command -v micromamba >/dev/null ||
      fail "micromamba is needed to get the compiler and libraries from conda-forge." \
        "Install it, or set PILE_TOOLS=system to use your own; see docs/install.md."
    echo "dev: making the conda-forge environment in $prefix" >&2
    micromamba create --yes --quiet --prefix "$prefix" --file "$root/environment.yml" >&2
    touch "$prefix/complete"
  fi
  export PATH=$prefix/bin:$PATH CMAKE_PREFIX_PATH=$prefix CC=$prefix/bin/gcc CXX=$prefix/bin/g++
}

use_build_tools() {
  case $PILE_TOOLS in
    apt) install_missing "${build_packages[@]}" ;;
    conda) use_conda ;;
  esac
}
