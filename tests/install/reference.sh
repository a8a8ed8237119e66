#!/usr/bin/env bash
# reference.sh PREFIX: the man pages and the completions hold all that `pilec --help` does.
set -euo pipefail
# shellcheck source=tests/install/expect.sh
. "$(dirname "${BASH_SOURCE[0]}")/expect.sh"

pilec=$1/bin/pilec
share=$1/share
# shellcheck source=/dev/null
. "$share/bash-completion/completions/pilec"

# What Bash offers for the last of these words, sorted, on one line.
offers() {
  # shellcheck disable=SC2317  # the real one works only at a prompt
  compopt() { :; }
  COMP_WORDS=(pilec "$@") COMP_CWORD=$#
  _pilec pilec "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
  printf '%s\n' "${COMPREPLY[@]}" | sort | paste -s -d ' '
}

commands=$("$pilec" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p' | sort | xargs)
expect 0 'run' echo "$commands"
expect 0 "^$commands\$" offers ''
for command in $commands; do
  options=$("$pilec" "$command" --help | grep -oP '^  (-., )?\K--[a-z-]+' | sort | xargs)
  expect 0 "^$options\$" offers "$command" --
  for option in $options; do
    expect 0 '' grep -qF -- "\\fB${option//-/\\-}\\fR" "$share/man/man1/pilec.1"
    expect 0 '' grep -qF -- "\\fB${option//-/\\-}\\fR" "$share/man/ru/man1/pilec.1"
    expect 0 '' grep -qE -- "${option}[=[]" "$share/zsh/site-functions/_pilec"
    expect 0 '' grep -qF -- "-l ${option#--} " "$share/fish/vendor_completions.d/pilec.fish"
  done
done

cd "$scratch"
touch 'две кучи.pile' notes.txt
expect 0 '^две кучи.pile$' offers run ''
expect 0 '^две кучи.pile$' offers --lang ru tree -q ''
expect 0 '^auto interp jit$' offers run --engine ''
expect 0 '^jit$' offers run --engine = j
expect 0 '^table text$' offers tree --format t
expect 0 '^$' offers run --ask ''
