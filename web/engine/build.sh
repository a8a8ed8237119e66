#!/usr/bin/env bash
# Compiles the command to build-web/engine/pilec.{mjs,wasm}, fetching the tools the first time.
set -euo pipefail

# shellcheck source=scripts/tools.sh
. "$(dirname "${BASH_SOURCE[0]}")/../../scripts/tools.sh"

build=$root/build-web
antlr=$build/antlr

# fetch_tool NAME VERSION puts conda-forge's package in build-web/NAME.
fetch_tool() {
  local prefix=$build/$1
  [[ ! -f $prefix/version-$2 ]] || return 0
  command -v micromamba >/dev/null ||
    fail "micromamba is needed to get Emscripten from conda-forge. Install it; see docs/playground.md."
  echo "dev: fetching $1 $2" >&2
  rm -rf "$prefix" "$build/engine"
  micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$1=$2"
  touch "$prefix/version-$2"
}

# The source of the runtime that the native build uses, from the archives that apt already knows.
fetch_antlr() (
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  cd "$scratch"
  mkdir -p lists/partial
  apt=(apt-get -qq -o "Dir::Etc::SourceList=$scratch/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$scratch/lists" -o "Dir::Cache=$scratch" -o "APT::Sandbox::User=$(id -un)")
  # shellcheck disable=SC2016  # apt fills these in
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    'Label: Debian' 'Identifier: Packages' | sort -u >sources.list
  [[ -s sources.list ]] || fail "apt knows no Debian archive with ANTLR's source; run apt-get update"
  "${apt[@]}" update
  "${apt[@]}" source --download-only \
    "$(dpkg-query -W -f '${source:Package}=${source:Version}' libantlr4-runtime-dev)"
  dpkg-source -q --no-check -x ./*.dsc source  # apt has checked it
  mv source "$antlr"
)

[[ $PILE_TOOLS == apt ]] || fail "the playground is built from Debian 12's packages, so only there"
use_build_tools
install_missing dpkg-dev
mkdir -p "$build"
[[ -d $antlr ]] || fetch_antlr
# Debian 12's Emscripten lacks C++20 ranges. The Binaryen that conda-forge pairs with this one cannot
# read the 64-bit tables that its Clang writes, so a later one lies beside it.
fetch_tool emscripten 3.1.58
fetch_tool binaryen 121
export PATH=$build/emscripten/bin:$PATH EM_BINARYEN_ROOT=$build/binaryen

if [[ ! -f $build/engine/build.ninja ]]; then
  emcmake cmake -S "$root/web" -B "$build/engine" -G Ninja -DCMAKE_BUILD_TYPE=MinSizeRel \
    -DPILE_ANTLR_SOURCE="$antlr"
fi
cmake --build "$build/engine" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
