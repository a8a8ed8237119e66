import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { chromium, type Browser } from "playwright-core";
import { preview } from "vite";
import { ROOT } from "./games";

export const SITE_FOLDER = join(ROOT, "build-web/site");

export interface Site {
  address: string;
  browser: Browser;
  close: () => Promise<void>;
}

/** Serves the built page on loopback, under a path as a school's host would, and starts Chromium. */
export async function openSite(): Promise<Site> {
  const server = await preview({
    root: join(ROOT, "web"),
    base: "/school/games/",
    preview: { port: 0 },
    logLevel: "warn",
  });
  const address = server.resolvedUrls?.local[0];
  if (address === undefined) throw new Error("the server has no address");
  const browser = await chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  return {
    address,
    browser,
    close: async () => {
      await browser.close();
      await server.close();
    },
  };
}
