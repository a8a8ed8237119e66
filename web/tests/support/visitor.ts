import type { BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { openSite, type Site } from "./site";

let site: Site;

beforeAll(async () => {
  site = await openSite();
});
afterAll(() => site.close());

export const PHONE: BrowserContextOptions = {
  viewport: { width: 360, height: 740 },
  isMobile: true,
  hasTouch: true,
};

/** A person at the page. */
export class Visitor {
  /** Script errors, breaches of the page's policy, and requests for anything but its own files. */
  readonly faults: string[] = [];

  constructor(readonly page: Page) {
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("dialog", (dialog) => this.faults.push(dialog.message()));
    page.on("console", (message) => {
      if (message.type() === "error") this.faults.push(message.text());
    });
    page.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(site.address) && !/^(blob|data):/.test(url)) this.faults.push(url);
    });
  }

  async go(fragment = ""): Promise<void> {
    await this.page.goto(site.address + fragment);
  }

  async press(name: string | RegExp): Promise<void> {
    await this.page.getByRole("button", { name }).click();
  }

  async tab(name: string): Promise<void> {
    await this.page.getByRole("tab", { name }).click();
  }

  /** Replaces the game's text, as by pasting. */
  async write(text: string): Promise<void> {
    await this.page.getByRole("tab", { name: "Pile" }).click();
    await this.page.locator(".cm-content").focus();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.locator(".cm-content").evaluate((editor, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, text);
  }

  /** Acts quicker than the page's next frame or timer. Needs `page.clock.install()` first. */
  async withTimersHeld(act: () => Promise<void>): Promise<void> {
    const anHourOn = await this.page.evaluate(() => Date.now() + 3_600_000);
    await this.page.clock.pauseAt(anHourOn);
    await act();
    await this.page.clock.resume();
  }

  async text(): Promise<string> {
    return (await this.page.locator(".cm-line").allTextContents()).join("\n");
  }

  /** The texts of what the selector finds among the results that are shown as current. */
  shown(selector: string): Promise<string[]> {
    return this.page.locator(`#results ${selector}:not([aria-busy=true] *)`).allTextContents();
  }

  async sees(selector: string, texts: unknown[]): Promise<void> {
    await expect.poll(() => this.shown(selector)).toEqual(texts);
  }

  async seesAnswers(...rows: string[]): Promise<void> {
    await this.sees(".answer", rows);
  }

  async seesNotice(words: string): Promise<void> {
    await expect.poll(() => this.page.getByRole("alert").textContent()).toContain(words);
  }

  async link(): Promise<string> {
    await this.press("Copy link");
    return new URL(await this.page.getByLabel("Link to this game").inputValue()).hash;
  }
}

/** Someone with a fresh browser, who has not yet opened the page. Any fault fails the test. */
export async function newVisitor(options: BrowserContextOptions = {}): Promise<Visitor> {
  const context = await site.browser.newContext({ locale: "en-GB", ...options });
  const visitor = new Visitor(await context.newPage());
  onTestFinished(async () => {
    await context.close();
    expect(visitor.faults).toEqual([]);
  });
  return visitor;
}

export async function visit(options: BrowserContextOptions = {}): Promise<Visitor> {
  const visitor = await newVisitor(options);
  await visitor.go();
  return visitor;
}

export function containing(words: string): unknown {
  return expect.stringContaining(words);
}
