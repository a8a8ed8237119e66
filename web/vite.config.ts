import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const built = (path: string): string =>
  fileURLToPath(new URL(`../build-web/${path}`, import.meta.url));

export default defineConfig({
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
