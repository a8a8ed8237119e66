// Drafts and links.

import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { fragmentOf } from "../../src/games/link";
import { en } from "../../src/words/en";
import { containing, newVisitor, visit, Visitor } from "../support/visitor";

const MINE = "# моя игра\nheaps 4\nmoves -1";
const THEIRS = "heaps 5\nmoves -1";

async function linkTo(text: string): Promise<string | undefined> {
  return fragmentOf({ text });
}

async function ownGames(pupil: Visitor): Promise<string[]> {
  await pupil.press(en.game.menu);
  return pupil.page.locator(".own button").allTextContents();
}

test("a draft survives a reload, and a sample", async () => {
  const pupil = await visit();
  await pupil.write(MINE);
  await pupil.page.reload();
  await pupil.seesAnswers("Vanya 2");
  expect(await pupil.text()).toBe(MINE);
  await pupil.press(en.game.menu);
  await pupil.press("107 matches");
  await pupil.page.reload();
  await pupil.seesAnswers("Petya", "105");
  expect(await ownGames(pupil)).toEqual(["heaps 4; moves -1"]);
});

test("a draft stored in the first format opens", async () => {
  const pupil = await newVisitor();
  await pupil.page.addInitScript(() =>
    localStorage.setItem(
      "pilec.drafts.v1",
      '[{"text":"heaps 5; moves -1","opened":1,"edited":true}]',
    ),
  );
  await pupil.go();
  await pupil.seesAnswers("Petya 3");
});

test("two tabs that edit one draft each keep their version", async () => {
  const pupil = await visit();
  await pupil.write(MINE);
  const twin = new Visitor(await pupil.page.context().newPage());
  await twin.go();
  await twin.write("heaps 6");
  await pupil.write("heaps 7");
  expect(await ownGames(pupil)).toEqual(["heaps 7", "heaps 6"]);
});

test("a game that passes through the text of a draft does not take its place", async () => {
  const pupil = await visit();
  await pupil.write("heaps 6");
  await pupil.press(en.game.menu);
  await pupil.press("107 matches");
  await pupil.write("heaps 6");
  await pupil.page.keyboard.type("1");
  expect(await ownGames(pupil)).toEqual(["heaps 61", "heaps 6"]);
});

test("without storage the page works, and says that the draft is not kept", async () => {
  const pupil = await newVisitor();
  await pupil.page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await pupil.go();
  await pupil.write(THEIRS);
  await pupil.seesAnswers("Petya 3");
  await pupil.seesNotice(en.notices.notStored);
});

test("a link carries the form to another browser", async () => {
  const teacher = await visit();
  await teacher.page.getByLabel("Threshold").fill("41");
  const pupil = await newVisitor({ locale: "ru" });
  await pupil.go(await teacher.link());
  await pupil.sees(".task:first-child .answer", ["20"]);
  expect(await pupil.page.getByLabel("Порог").inputValue()).toBe("41");
});

test("a link leaves the draft alone, even once its game is edited", async () => {
  const pupil = await visit();
  await pupil.write(MINE);
  await pupil.go(await linkTo(THEIRS));
  await pupil.seesAnswers("Petya 3");
  await pupil.page.reload();
  await pupil.seesAnswers("Petya 3");
  await pupil.press(en.backToDraft);
  expect(await pupil.text()).toBe(MINE);

  await pupil.go(await linkTo(THEIRS));
  await pupil.seesAnswers("Petya 3");
  await pupil.write("heaps 7\nmoves -1");
  await pupil.page.reload();
  await pupil.seesAnswers("Petya 4");
  expect(await ownGames(pupil)).toEqual(["heaps 7; moves -1", "heaps 4; moves -1"]);
});

test("a link that was cut short says so, and the draft stays", async () => {
  const pupil = await visit();
  await pupil.write(MINE);
  await pupil.go((await linkTo(THEIRS))?.slice(0, -3));
  await pupil.seesNotice(en.notices.damaged);
  expect(await pupil.text()).toBe(MINE);
});

test("text past the limits is refused and nothing is lost", async () => {
  const pupil = await visit();
  await pupil.write(MINE);
  await pupil.write("#".repeat(100_001));
  await pupil.seesNotice(en.notices.gameTooLong);
  expect(await pupil.text()).toBe(MINE);
  await pupil.write(`${THEIRS} # ${randomBytes(15_000).toString("hex")}`);
  await pupil.press("Copy link");
  await pupil.seesNotice(en.notices.tooLongForLink);
});

test("markup in a link stays text on every tab", async () => {
  const markup = "</text><img id=marked src=x><b id=marked>";
  const pupil = await newVisitor();
  await pupil.go(
    await linkTo(`param S in 1..2\nheaps S\nmoves "${markup}": -1\ntask a: S where W1`),
  );
  const shows = async (selector: string): Promise<void> => {
    await expect.poll(() => pupil.shown(selector)).toContainEqual(containing(markup));
    expect(await pupil.page.locator("#marked").count()).toBe(0);
  };
  await pupil.page.getByText("Solution").click();
  await shows(".document p");
  await pupil.tab("Rules");
  await shows(".item");
  await pupil.tab("Map");
  await pupil.press("S = 2");
  await shows(".games td");
  const labels = await pupil.page.locator(".tree img").evaluate((tree: HTMLImageElement) => {
    const svg = decodeURIComponent(tree.src.slice(tree.src.indexOf(",") + 1));
    const picture = new DOMParser().parseFromString(svg, "image/svg+xml");
    return Array.from(picture.querySelectorAll("text"), (label) => label.textContent);
  });
  expect(labels).toContain(markup);
  await pupil.tab("Play");
  await shows(".choices button");
});
