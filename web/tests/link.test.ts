import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { FIRST_FORM } from "../src/form/model";
import { writeGame } from "../src/form/write";
import { formOf, MAX_GAME_CHARACTERS } from "../src/games/game";
import { fragmentOf, gameIn, MAX_LINK_CHARACTERS } from "../src/games/link";
import { ru } from "../src/words/ru";

/** As docs/playground.md describes it, with no code of the page's. */
function linkOf(content: unknown): string {
  return `#v1.${deflateSync(JSON.stringify(content)).toString("base64url")}`;
}

test("a link of the first version opens", async () => {
  expect(
    await gameIn(
      "#v1.eJx9kEFKxEAQRa8SvttemMgg00tXLrzB4KKZVEywO9V0VxuHEBBceAV3XsG1p5i5iUeQYnQQBFcFVY__6_8ZQo8Ci55czNWqOqv2H4fnw8v-vfp8e32CQccpwM6Qia8Vgu2cz2TQDSmLrmBxqWDiAAsYCB9n4AfKsJsZHCk5GXiEhWtbGLjAZVTnGov5F7j4A4TiZYh-95tqsNwaJIrkJKuI9zyRCgVyuSSCRS4BBnfsvAJyQy6Lvtsnyj37Vs3WMCgxUrriMrbHHGX0ZXu_OyWf3CjUain1Ghb-W6c5h9WafnSb-nRcluULevN3bw",
    ),
  ).toEqual({ text: "heaps 5 # куча 😀", form: FIRST_FORM });
});

test("a link holds the form only while the form describes the text", async () => {
  const game = { text: writeGame(FIRST_FORM, ru.comments), form: FIRST_FORM };
  expect(await gameIn((await fragmentOf(game)) ?? "")).toEqual(game);
  const edited = { ...game, text: `${game.text}moves +2` };
  expect(formOf(edited)).toBeUndefined();
  expect(await gameIn((await fragmentOf(edited)) ?? "")).toEqual({ text: edited.text });
});

test("a form that cannot be read leaves the text", async () => {
  expect(await gameIn(linkOf({ text: "heaps 5", form: { moves: 1 } }))).toEqual({
    text: "heaps 5",
  });
});

test("a link that is cut anywhere is damaged", async () => {
  const link = linkOf({ text: "param S in 1..38; heaps S; moves +1, *2; end when total >= 39" });
  for (let length = 1; length < link.length; length++) {
    expect(await gameIn(link.slice(0, length))).toBe("damaged");
  }
});

test.for([
  ["#v1.not base64!", "damaged"],
  [linkOf({ text: 5 }), "damaged"],
  [linkOf(null), "damaged"],
  ["#v2.abc", "newer"],
  [`#v1.${"A".repeat(MAX_LINK_CHARACTERS)}`, "tooLarge"],
  [linkOf({ text: " ".repeat(MAX_GAME_CHARACTERS + 1) }), "tooLarge"],
] as const)("bad link %# is refused", async ([link, fault]) => {
  expect(await gameIn(link)).toBe(fault);
});

test("a link holds the longest game", async () => {
  const game = { text: " ".repeat(MAX_GAME_CHARACTERS) };
  expect(await gameIn(linkOf(game))).toEqual(game);
});
