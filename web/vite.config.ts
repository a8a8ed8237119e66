import { fileURLToPath } from "node:url";
import sirv from "sirv";
import type { Plugin } from "vite";
import { defineConfig } from "vitest/config";

const built = (path: string): string =>
  fileURLToPath(new URL(`../build-web/${path}`, import.meta.url));

/** Serves the .gz files of the build, where Vite would compress anew for each request. */
const precompressed: Plugin = {
  name: "precompressed",
  configurePreviewServer({ middlewares, config }) {
    middlewares.use(config.base, sirv(built("site"), { gzip: true, dev: true, etag: true }));
  },
};

export default defineConfig({
  plugins: [precompressed],
  base: "./",
  appType: "mpa",
  resolve: { alias: { "@engine": built("engine") } },
  build: {
    outDir: built("site"),
    emptyOutDir: true,
    target: ["chrome109", "firefox115", "safari16.4"],
    modulePreload: false,
    chunkSizeWarningLimit: 700,
  },
  server: { fs: { allow: [".."] } },
  preview: { host: "127.0.0.1" },
  test: {
    include: ["tests/**/*.test.ts"],
    // These only end a test that hangs.
    testTimeout: 600_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
