# shellcheck shell=bash
# Configures and builds with the tools that tools.sh provides. Sourced by the project's scripts.

# shellcheck source=scripts/tools.sh
. "$(dirname "${BASH_SOURCE[0]}")/tools.sh"

build=$root/build

# configure PRESET [CMAKE OPTIONS]
configure() {
  local options=()
  command -v ccache >/dev/null && options+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
  # Only Debian 12's compiler sees every change, and another's new warning should not stop a user.
  [[ $PILE_TOOLS != apt ]] && options+=(-DPILE_WERROR=OFF)
  cmake -S "$root" --preset "$@" "${options[@]}" >&2
}

# build_target TARGET... Standard output is kept for the program's own answers.
build_target() {
  use_build_tools
  # CMake's cache would go on using the compiler and libraries that it found first.
  local tools="$PILE_TOOLS ${CMAKE_PREFIX_PATH-}"
  if [[ ! -f $build/build.ninja ]] || ! grep -sqxF "$tools" "$build/tools"; then
    configure release --fresh
    echo "$tools" >"$build/tools"
  fi
  cmake --build "$build" --target "$@" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" >&2
}
