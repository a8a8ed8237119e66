#!/usr/bin/env bash
# use.sh PREFIX jit|no-jit: a moved copy of an installation works as a program and as a library.
set -euo pipefail
# shellcheck source=tests/install/expect.sh
. "$(dirname "${BASH_SOURCE[0]}")/expect.sh"

prefix="$scratch/Мои программы/pilec 1"
mkdir "${prefix%/*}" "$scratch/links"
cp -a "$1" "$prefix"
ln -s "$prefix/bin/pilec" "$scratch/links/pilec"
cd "$scratch"
PATH=$scratch/links:$PATH

task_21=(run "$prefix/share/pilec/samples/add-1-3-or-double.pile" --task 21 --trace)
interpreted='Task 21: 15.*routines compiled: 0'
compiled='Task 21: 15.*routines compiled: [1-9]'

expect 0 "$interpreted" pilec "${task_21[@]}" --engine interp
expect 0 'passed' pilec test "$prefix/share/doc/pilec/samples/two-heaps-59.pile"

expect 0 '' cmake -S "$prefix/share/doc/pilec/examples/embedding" -B example \
  -DCMAKE_PREFIX_PATH="$prefix"
expect 0 '' cmake --build example
expect 0 "$interpreted" example/exam_answers

if [[ $2 == jit ]]; then
  expect 0 "$compiled" "$prefix/bin/pilec" "${task_21[@]}" --engine jit
  expect 0 "$compiled" pilec "${task_21[@]}" --engine jit
  expect 0 "$compiled" example/exam_answers jit
  rm "$prefix"/lib/pilec/pile_jit*
fi

# With no module, only a demand for it fails.
expect 0 "$interpreted" pilec "${task_21[@]}"
expect 2 'cannot compile to machine code' pilec "${task_21[@]}" --engine jit
expect 1 'cannot compile to machine code' example/exam_answers jit
