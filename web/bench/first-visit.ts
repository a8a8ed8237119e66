// Measures what a first visit downloads, and how long it takes to show an answer.

import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { fragmentOf } from "../src/games/link";
import { readGame } from "../tests/support/games";
import { openSite, SITE_FOLDER } from "../tests/support/site";

const VISITS = 9;
/** For the browser to finish starting, which is not the page's work. */
const SETTLING_MS = 2000;
const SAMPLE = "samples/add-1-3-or-double.pile";

interface Visit {
  milliseconds: number;
  files: string[];
  version: string;
}

/** Runs in the page: notes the time, from the start of navigation, of the frame with an answer. */
function markFirstAnswer(): void {
  new MutationObserver((_, observer) => {
    if (!document.querySelector(".answer")) return;
    observer.disconnect();
    requestAnimationFrame(() => (document.body.dataset.answered = String(performance.now())));
  }).observe(document, { childList: true, subtree: true });
}

/** In a new Chromium process, so with nothing cached or compiled. */
async function firstVisit(fragment: string): Promise<Visit> {
  const { address, browser, close } = await openSite();
  try {
    const page = await browser.newPage({ locale: "ru-RU" });
    const files = new Set<string>();
    page.on("request", (request) => {
      const url = request.url();
      if (url.startsWith(address)) files.add(url.slice(address.length) || "index.html");
    });
    await page.addInitScript(markFirstAnswer);
    await page.waitForTimeout(SETTLING_MS);
    await page.goto(address + fragment);
    const answered = await page.locator("body[data-answered]").getAttribute("data-answered");
    const answers = (await page.locator(".answer").allTextContents()).join(", ");
    if (answers !== "19, 16 18, 15") throw new Error(`the page answered ${answers}`);
    return { milliseconds: Number(answered), files: [...files], version: browser.version() };
  } finally {
    await close();
  }
}

const visits: Visit[] = [];
const fragment = (await fragmentOf({ text: readGame(SAMPLE).text })) ?? "";
while (visits.length < VISITS) visits.push(await firstVisit(fragment));

const contents = visits[0]?.files.map((file) => readFileSync(join(SITE_FOLDER, file))) ?? [];
const megabytes = (parts: Buffer[]): string =>
  (parts.reduce((sum, part) => sum + part.length, 0) / 1e6).toFixed(2);
const times = visits.map(({ milliseconds }) => Math.round(milliseconds)).sort((a, b) => a - b);

console.log(`Chromium ${visits[0]?.version ?? ""}, ${cpus().length} x ${cpus()[0]?.model ?? ""}`);
console.log(
  `${contents.length} files: ${megabytes(contents)} MB,`,
  `${megabytes(contents.map((content) => gzipSync(content)))} MB with gzip`,
);
console.log(
  `First answer to ${SAMPLE}: median ${String(times[VISITS >> 1])} ms of`,
  times.join(", "),
);
