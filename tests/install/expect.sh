# shellcheck shell=bash
# What the tests of an installation share: a scratch folder and a way to state expectations.

export LC_ALL=C.UTF-8
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# expect STATUS PATTERN COMMAND...: the command exits so, and its output on both streams matches.
expect() {
  local output status=0
  output=$("${@:3}" 2>&1) || status=$?
  [[ $status == "$1" && $output =~ $2 ]] && return
  printf '%s\nshould exit with %s and match /%s/, but exited with %s after:\n%s\n' \
    "${*:3}" "$1" "$2" "$status" "$output" >&2
  exit 1
}
