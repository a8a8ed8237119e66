import { expect, test } from "vitest";
import { en } from "../../src/words/en";
import { containing, PHONE, visit } from "../support/visitor";

test("the form alone states and answers a two-heap paper", async () => {
  const pupil = await visit();
  const { page } = pupil;
  await page.getByRole("radio", { name: "Two heaps" }).check();
  await pupil.press("Remove move 2");
  await page.getByLabel("Threshold").fill("77");
  await page.getByLabel("unlucky").check();
  await pupil.seesAnswers("18", "31 34", "30");
  await pupil.tab("Pile text");
  expect(await pupil.text()).toContain("param S in 1..69\nheaps 7, S");
});

test("a field with a fault takes the answers away until it is put right", async () => {
  const pupil = await visit();
  await pupil.page.getByLabel("Threshold").fill("3x");
  await pupil.sees(".aside", [en.form.unfinished]);
  expect(await pupil.page.locator(".fault").allTextContents()).toEqual([
    containing("whole number"),
  ]);
  await pupil.page.getByLabel("Threshold").fill("39");
  await pupil.seesAnswers("19", "16 18", "15");
});

test("the form never overwrites text that was edited by hand", async () => {
  const pupil = await visit();
  await pupil.write("heaps 9\nmoves -2");
  await pupil.tab("Form");
  expect(await pupil.page.getByLabel("Threshold").count()).toBe(0);
  await pupil.press(en.form.startAfresh);
  await pupil.page.getByLabel("Threshold").fill("41");
  await pupil.press(en.game.menu);
  await pupil.press("heaps 9; moves -2");
  expect(await pupil.text()).toBe("heaps 9\nmoves -2");
});

test("undoing an edit gives the form back", async () => {
  const pupil = await visit();
  await pupil.write("heaps 9");
  await pupil.page.keyboard.press("ControlOrMeta+z");
  await pupil.tab("Form");
  expect(await pupil.page.getByLabel("Threshold").inputValue()).toBe("39");
});

test("the keyboard alone reaches the form, the map and a game, and leaves the editor", async () => {
  const pupil = await visit();
  const { keyboard } = pupil.page;
  const tabTo = async (selector: string): Promise<void> => {
    await pupil.page.locator(selector).first().waitFor();
    for (
      let presses = 0;
      (await pupil.page.locator(`${selector}:focus`).count()) === 0;
      presses++
    ) {
      expect(presses, selector).toBeLessThan(40);
      await keyboard.press("Tab");
    }
  };
  await tabTo("[name=threshold]");
  await keyboard.type("41");
  await pupil.sees(".task:first-child .answer", ["20"]);
  await tabTo("#results [role=tab]");
  for (const key of ["ArrowRight", "ArrowRight"]) await keyboard.press(key);
  await tabTo(".cell");
  for (const key of ["End", "ArrowLeft", "Enter"]) await keyboard.press(key);
  await pupil.sees(".position h2", ["Position S = 39"]);
  await tabTo(".position .primary");
  await keyboard.press("Enter");
  await pupil.page.locator(".choices :focus").waitFor();
  for (const key of ["Tab", "Enter"]) await keyboard.press(key);
  await pupil.sees(".verdict", [containing("Petya wins")]);

  await pupil.write("heaps 1");
  await tabTo(".reminder summary");
});

test.for(["ru", "en"])("on a phone, in %s, all fits and suits a finger", async (locale) => {
  const pupil = await visit({ ...PHONE, locale });
  const { page } = pupil;
  const misfits = (): Promise<string[]> =>
    page.locator("button, select, .number, .switch label, summary").evaluateAll((controls) =>
      controls
        .filter((control) => {
          const { width, height, right } = control.getBoundingClientRect();
          return width > 0 && (width < 40 || height < 40 || right > 360);
        })
        .map((control) => control.textContent),
    );
  await expect
    .poll(() => page.locator(".digest b").allTextContents())
    .toEqual(["19", "16 18", "15"]);
  await page.locator(".digest").tap();
  await page.locator(".digest").waitFor({ state: "detached" });
  for (const [tab, content] of [".task", ".document", ".cell", ".board"].entries()) {
    await page.locator("#results [role=tab]").nth(tab).tap();
    await page.locator(content).first().waitFor();
    if (content === ".cell") {
      await page.locator(".cell").nth(14).tap();
      await page.locator(".games").waitFor();
    }
    expect(await misfits()).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
});
