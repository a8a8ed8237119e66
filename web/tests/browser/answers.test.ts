import { delimiter } from "node:path";
import { expect, test } from "vitest";
import { parseExactly } from "../../src/engine/call";
import type { Answers } from "../../src/engine/output";
import { en } from "../../src/words/en";
import { ru } from "../../src/words/ru";
import { gamesUnder, nativeOutput, readGame } from "../support/games";
import { containing, newVisitor, visit, type Visitor } from "../support/visitor";

const ONE_HEAP = "param S in 1..19\nheaps S\nmoves +2, +5\nend when total >= 20";
/** Takes hours, in little memory. */
const SLOW =
  "param S in 1..10 ** 11\nheaps S\nmoves -1\ntask a: count() where xor(S * 7, S) % 5 == 1";

/** Each task's answer, or the cells of its table, as a row. */
function rowsOnPage({ page }: Visitor): Promise<string[]> {
  return page
    .locator("[aria-busy=false] > .task")
    .evaluateAll((cards) =>
      cards.map((card) =>
        Array.from(card.querySelectorAll(".answer, td"), (cell) => cell.textContent).join(" "),
      ),
    );
}

test("a first visit answers the usual exam game, in the browser's language", async () => {
  const pupil = await visit({ locale: "ru-RU" });
  await pupil.seesAnswers("19", "16 18", "15");
  await pupil.sees(".question", ["Ваня", "Петя", "Ваня"].map(containing));
  await pupil.page.getByRole("radio", { name: "EN" }).check();
  await pupil.page.reload();
  await pupil.sees("h2", ["Task 19", "Task 20", "Task 21"]);
  expect(await pupil.page.locator("html").getAttribute("lang")).toBe("en");
});

test("exam games have the answers that the native command gives", async () => {
  const more = process.env.PILE_MORE_GAMES?.split(delimiter) ?? [];
  const pupil = await visit();
  for (const { path, text } of gamesUnder("tests/games/exam", "tests/games/open", ...more)) {
    await pupil.page.locator("input[type=file]").setInputFiles({
      name: "game.pile",
      mimeType: "text/plain",
      buffer: Buffer.from(`# ${path}\n${text}`),
    });
    await expect.poll(() => pupil.page.locator(".cm-line").first().textContent()).toBe(`# ${path}`);
    const { tasks } = parseExactly(nativeOutput(["run", "--json"], text)) as Answers;
    const rows = tasks.map(({ answer, table }) =>
      (table?.slice(1).flat() ?? answer ?? [])
        .join(" ")
        .replace(/first|second/g, (winner) => en.answers.cells[winner] ?? winner),
    );
    await expect.poll(() => rowsOnPage(pupil), { message: path }).toEqual(rows);
  }
});

test.for([
  { locale: "en", said: en },
  { locale: "ru", said: ru },
])("the menu opens a sample, in $locale", async ({ locale, said }) => {
  const pupil = await visit({ locale });
  await pupil.press(said.game.menu);
  await pupil.press(said.samples["matches-107"].title);
  await pupil.seesAnswers(said.answers.cells.first ?? "", "105");
});

test("numbers past 2 ** 53 are shown exactly, on every tab", async () => {
  const pupil = await visit();
  await pupil.write("param S in 1..\nheaps S\nmoves +1, *2\nend when total > 2 ** 54 + 2");
  await pupil.sees(".task:first-child .answer", ["9007199254740993"]);
  await pupil.tab("Play");
  await pupil.page.getByLabel("S =").fill("9007199254740993");
  await pupil.sees(".heap b", ["9007199254740993"]);
  await pupil.tab("Map");
  await pupil.page.getByLabel("first levels only").check();
  await pupil.page.getByLabel("values from").fill("9007199254740993");
  await pupil.sees(".cell:first-child", ["9007199254740993L1"]);
});

test("an error is underlined at its place, after Cyrillic and astral characters", async () => {
  const pupil = await visit();
  await pupil.write('# 😀 игра\nheaps куча = 5\nmove "😀😀": кучи -= 1');
  await pupil.sees(".problem .cause", [containing("кучи")]);
  await pupil.seesAnswers();
  expect(await pupil.page.locator(".cm-lintRange-error").allTextContents()).toEqual(["кучи"]);
  await pupil.write("heaps 5\nmoves -1");
  await pupil.seesAnswers("Petya 3");
  expect(await pupil.page.locator(".cm-lintRange-error").count()).toBe(0);
});

test.for(["Pile text", "Form", "Projector"])(
  "an error's button selects its place before the next key, from %s",
  async (view) => {
    const pupil = await newVisitor();
    await pupil.page.clock.install();
    await pupil.go();
    await pupil.write('heaps куча = 5\nmove "😀": кучи -= 1');
    await pupil.sees(".problem .cause", [containing("кучи")]);
    await (view === "Projector" ? pupil.press(view) : pupil.tab(view));
    await pupil.withTimersHeld(async () => {
      await pupil.press("Line 2");
      await pupil.page.keyboard.insertText("куча");
    });
    expect(await pupil.text()).toBe('heaps куча = 5\nmove "😀": куча -= 1');
    await pupil.seesAnswers("Petya 3");
  },
);

test("a task has a written solution, and the rules are read back", async () => {
  const pupil = await visit();
  await pupil.page.getByText("Solution").last().click();
  await pupil.sees(".document > p:last-child", ["Answer: 15"]);
  await pupil.tab("Rules");
  await expect.poll(() => pupil.shown(".item")).toContainEqual(containing("39"));
});

test("the compiler's limits of depth fit a worker's stack", async () => {
  const pupil = await visit();
  const chain = (length: number): string =>
    Array.from({ length }, (_, i) => `def f${i + 1}(x) = f${i}(x) + x`).join("\n");
  for (const deep of [
    `task a: ${"(".repeat(99)}total${")".repeat(99)}`,
    `task a: total${" + total".repeat(990)}`,
    `task a: ${"-".repeat(990)}total`,
    `def f0(x) = x\n${chain(300)}\ntask a: f300(total)`,
  ]) {
    const game = `heaps 3\nmoves -1\n${deep}`;
    await pupil.write(game);
    await pupil.seesAnswers(nativeOutput(["run", "-q"], game).trim());
  }
  await pupil.write(`heaps 3\nmoves -1\ndef f0(x) = x\n${chain(2000)}\ntask a: f2000(total)`);
  await pupil.sees(".cause", [containing("1000")]);
});

test("Stop ends the worker and drops the old answers, and the next game is answered", async () => {
  const pupil = await visit();
  await pupil.seesAnswers("19", "16 18", "15");
  await pupil.write(SLOW);
  await pupil.page.getByRole("button", { name: "Stop" }).waitFor();
  expect(await pupil.shown(".answer")).toEqual([]);
  await pupil.press("Stop");
  await pupil.sees(".aside p", ["Stopped."]);
  expect(await pupil.page.locator(".answer").count()).toBe(0);
  await expect.poll(() => pupil.page.workers().length).toBe(0);

  await pupil.press("Try again");
  await pupil.tab("Rules");
  await expect.poll(() => pupil.shown(".item")).not.toEqual([]);
  await pupil.page.keyboard.press("Escape");
  await pupil.tab("Answers");
  await pupil.sees(".aside p", ["Stopped."]);

  await pupil.page.context().setOffline(true);
  await pupil.write(ONE_HEAP);
  await pupil.seesAnswers("13", "8 9", "6");
});

test("typing abandons a slow game", async () => {
  const pupil = await visit();
  await pupil.write(SLOW);
  await pupil.page.getByRole("button", { name: "Stop" }).waitFor();
  await pupil.write(readGame("samples/overshoot.pile").text);
  await pupil.seesAnswers("34", "1", "11 32");
  await expect.poll(() => pupil.page.workers().length).toBe(1);
});

test("a game too large for a phone is refused", async () => {
  const pupil = await visit();
  await pupil.write("heaps a = 60000, b = 60000\nmoves -1, -3, //2\nmove a -= 2 and b -= 5");
  await pupil.sees(".problem p", [containing("256 MB"), containing("make it smaller")]);
});

test("the page recovers from a worker that breaks down", async () => {
  const pupil = await visit();
  await pupil.seesAnswers("19", "16 18", "15");
  await pupil.page.workers()[0]?.evaluate(() => {
    JSON.stringify = () => {
      throw new RangeError("out of memory");
    };
  });
  await pupil.write(ONE_HEAP);
  await pupil.sees(".aside p", [en.results.mishaps.crashed]);
  await pupil.press("Try again");
  await pupil.seesAnswers("13", "8 9", "6");
});

test("a failed download of the solver can be tried again", async () => {
  const pupil = await newVisitor();
  await pupil.page.route("**/*.wasm", (route) => route.fulfill({ body: "cut short" }));
  await pupil.go();
  await pupil.sees(".aside p", [en.results.mishaps.unavailable]);
  await pupil.page.unrouteAll();
  await pupil.press("Try again");
  await pupil.seesAnswers("19", "16 18", "15");
});
