#!/usr/bin/env bash
# Prints the licence of the playground, and of everything that is compiled or bundled into it.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

# notice TITLE FILE...
notice() {
  printf '%s\n%s\n\n' "$1" "${1//?/=}"
  cat "${@:2}"
  printf '\n\n'
}

printf '\xEF\xBB\xBF' # a host may not say that the text is UTF-8
notice pilec ../LICENSE

npm ls --omit=dev --all --parseable | tail -n +2 | grep -v "/typescript$" | while read -r package; do
  notice "${package##*/node_modules/}" "$package"/LICENSE*
done

notice "ANTLR 4 C++ runtime" ../build-web/antlr/LICENSE.txt
for package in libcli11-dev libfmt-dev libhwy-dev libutfcpp-dev nlohmann-json3-dev; do
  notice "${package%-dev}" "/usr/share/doc/$package/copyright"
done
notice Boost - <<<"Boost Software License 1.0, which asks for no notice in compiled code."

emscripten=$(echo ../build-web/emscripten/lib/emscripten-*)
notice Emscripten "$emscripten/LICENSE"
notice musl "$emscripten/system/lib/libc/musl/COPYRIGHT"
notice "LLVM's libc++, libc++abi, libunwind and compiler-rt" \
  "$emscripten/system/lib/libcxx/LICENSE.TXT"
notice "Apache License 2.0, for Highway" /usr/share/common-licenses/Apache-2.0
