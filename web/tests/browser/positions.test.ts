import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { nativeOutput, readGame } from "../support/games";
import { containing, visit, type Visitor } from "../support/visitor";

async function download(pupil: Visitor, button: string): Promise<string> {
  const [file] = await Promise.all([pupil.page.waitForEvent("download"), pupil.press(button)]);
  return readFile(await file.path(), "utf8");
}

test("a cell of the map gives its tree and solution, and the pictures download", async () => {
  const { text } = readGame("samples/add-2-or-5.pile");
  const pupil = await visit();
  await pupil.write(text);
  await pupil.tab("Map");
  await pupil.press("S = 6: L2");
  await pupil.sees(".document > p:first-child", [containing("Vanya wins by his second move")]);
  await expect
    .poll(() =>
      pupil.page.locator(".tree img").evaluate((tree: HTMLImageElement) => tree.naturalWidth),
    )
    .toBeGreaterThan(300);
  expect(await download(pupil, "Download SVG")).toBe(
    nativeOutput(["tree", "-DS=6", "--format=svg"], text),
  );
  expect(await download(pupil, "Download the map")).toBe(
    nativeOutput(["table", "--format=svg"], text),
  );
  expect(await download(pupil, "Save to a file")).toBe(text);
});

test("two heaps have the exam's line and a grid, which comes in parts if it is large", async () => {
  const pupil = await visit();
  await pupil.write("param S in 1..237\nheaps 17, S\nmoves +1, *2\nend when total >= 255");
  await pupil.tab("Map");
  await pupil.press(/^S = 118: W2/);
  await pupil.sees(".games tbody tr:first-child td:first-child", ["(17, 118) W2"]);
  await pupil.page.getByRole("radio", { name: "All positions" }).check();
  await pupil.page.getByLabel("Part of the map").first().selectOption({ index: 1 });
  await pupil.page.getByLabel("Part of the map").last().selectOption({ index: 0 });
  await pupil.page.locator('[aria-label="(118, 18): L1"]').click();
  await pupil.sees(".games tbody tr:first-child td:first-child", ["(118, 18) L1"]);
});

test("a map of three heaps keeps the first", async () => {
  const pupil = await visit();
  await pupil.write("heaps 3, 5, 7\nuse nim");
  await pupil.tab("Map");
  await pupil.press(/^\(3, 5, 6\): L/);
  await pupil.press("Play from here");
  await pupil.sees(".heap b", ["3", "5", "6"]);
});

test("the solver wins a lost position; a move can be hinted and taken back", async () => {
  const pupil = await visit();
  await pupil.seesAnswers("19", "16 18", "15");
  await pupil.tab("Play");
  await pupil.sees(".heap b", ["15"]);
  await pupil.press("+1 → 16");
  await pupil.sees(".record li", ["Petya: +1 → 16", "Vanya: +3 → 19"]);
  await pupil.press("*2 → 38");
  await pupil.sees(".verdict", [containing("Vanya, the solver, wins")]);
  await pupil.press("Take back");
  await pupil.sees(".heap b", ["19"]);
  await pupil.tab("Rules");
  await pupil.tab("Play");
  await pupil.sees(".heap b", ["19"]);

  await pupil.page.getByRole("radio", { name: "I am Vanya" }).check();
  await pupil.sees(".record li", ["Petya: +1 → 16"]);
  await pupil.press("Hint");
  await pupil.sees(".hint", [containing("play +3 → 19")]);
});

test("among many moves any can be typed, and a slip changes nothing", async () => {
  const pupil = await visit();
  await pupil.write("heaps 5000, 7\nuse nim");
  await pupil.tab("Play");
  const typed = pupil.page.getByLabel("A move, or the heaps");
  await typed.fill("(1, 1)");
  await typed.press("Enter");
  await pupil.sees(".cause", [containing("not a legal move")]);
  await pupil.sees(".heap b", ["5000", "7"]);
  await typed.fill("(3, 7)");
  await typed.press("Enter");
  await pupil.sees(".heap b", ["3", "3"]);
});
