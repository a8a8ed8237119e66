import { expect, test } from "vitest";
import { pileLanguage } from "../src/editor/language";
import { placeInGame, rangeOf } from "../src/editor/places";
import { sampleText, type SampleName } from "../src/games/samples";
import { DICTIONARIES } from "../src/words/dictionaries";
import { gamesUnder, readGame } from "./support/games";
import { ask, rowsOf } from "./support/solver";

function tokensOf(text: string, kind: string): string[] {
  const found: string[] = [];
  pileLanguage.parser.parse(text).iterate({
    enter: ({ name, from, to }) => {
      if (name === kind) found.push(...text.slice(from, to).split(" "));
    },
  });
  return found;
}

test("a word is a keyword only where the grammar makes it one", () => {
  const text = 'state end = 1; END when end > total # if\neach move "for" if when';
  expect(tokensOf(text, "keyword").join(" ")).toBe("state END when total each move if");
  expect(tokensOf("task 1: S where W2 or l1 or W2x", "atom")).toEqual(["W2", "l1"]);
});

test.for(["", "\uFEFF", "# 😀\r\n", "# а\u2028# б\u0085", "\t"])(
  "an underline lies on the culprit after %j",
  (before) => {
    const game = `${before}heaps куча = 5; move "😀×": кучи −= 1`;
    const [place] = ask(game, ["check"]).failures.map(placeInGame);
    if (!place) throw new Error("the error has no place");
    const { from, to } = rangeOf(game, place);
    expect(game.slice(from, to)).toBe("кучи");
  },
);

test.for(Object.entries(DICTIONARIES))("the menu has every sample, in %s", ([, { samples }]) => {
  const paths = Object.keys(samples).map((name) => `samples/${name}.pile`);
  expect(paths.sort()).toEqual(
    gamesUnder("samples")
      .map(({ path }) => path)
      .sort(),
  );
  for (const [name, { introduction }] of Object.entries(samples)) {
    const text = sampleText(name as SampleName, introduction);
    expect(text).not.toContain("expect");
    expect(rowsOf(text)).toEqual(rowsOf(readGame(`samples/${name}.pile`).text));
  }
});
