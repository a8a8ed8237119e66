// The WebAssembly build against the native one.

import { describe, expect, test } from "vitest";
import { parseExactly } from "../src/engine/call";
import type { Answers } from "../src/engine/output";
import { gamesUnder, nativeOutput, readGame } from "./support/games";
import { ask, rowsOf } from "./support/solver";

describe("answers as the native command does", () => {
  test.for(gamesUnder("samples", "tests/games"))("$path", ({ text }) => {
    const native = nativeOutput(["run", "--json"], text);
    const answersIn = (output: unknown): unknown =>
      (output as Answers | null)?.tasks.map(({ name, answer, status }) => [name, answer, status]);
    expect(answersIn(ask(text, ["run"]).output)).toEqual(
      answersIn(native === "" ? null : parseExactly(native)),
    );
  });
});

describe("shows what the native command does", () => {
  const { text } = readGame("samples/two-heaps-59.pile");
  test.for(["check", "explain", "table", "play"])("%s", (command) => {
    const words = [command, "--lang=ru"];
    expect(ask(text, words).output).toEqual(JSON.parse(nativeOutput([...words, "--json"], text)));
  });
  test.for(["tree", "table"])("%s as SVG", (command) => {
    const picture = ask(text, [command], "svg").output;
    expect(picture).toContain("<svg");
    expect(picture).toBe(nativeOutput([command, "--format=svg"], text));
  });
});

test.for([2n ** 32n + 1n, 2n ** 53n + 1n, 2n ** 61n + 1n])("is exact at %s", (half) => {
  // Only S = half is lost in one: from it no move wins, and after either one doubling does.
  const game = `param S in 1..; heaps S; moves +1, *2; end when total > ${2n * half}`;
  expect(rowsOf(`${game}; task a: min(S) where L1; task b: count() where W1`)).toEqual([
    String(half),
    String(half),
  ]);
});

test.for([
  ["a table of over 4 GB", "heaps 300000, 300000"],
  ["a table that only a computer has room for", "heaps 60000, 60000"],
])("refuses %s, and goes on working", ([, heaps]) => {
  const large = `${heaps}; moves -1, -3, //2; move heaps[0] -= 2 and heaps[1] -= 5`;
  expect(ask(large, ["run"]).failures).toMatchObject([{ status: 3, code: "OverMemory" }]);
  expect(rowsOf("heaps 3; moves -1")).toEqual(["first 2"]);
});

test("takes half a surrogate pair in a comment", () => {
  expect(rowsOf("heaps 3; moves -1 # \uD83D")).toEqual(["first 2"]);
});
