import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../../..");

export interface GameFile {
  path: string;
  text: string;
}

export function readGame(path: string): GameFile {
  return { path, text: readFileSync(resolve(ROOT, path), "utf8") };
}

/** Every game under these folders that stands alone, as one on the page must. */
export function gamesUnder(...folders: string[]): GameFile[] {
  return folders
    .flatMap((folder) =>
      readdirSync(resolve(ROOT, folder), { recursive: true, encoding: "utf8" })
        .filter((name) => name.endsWith(".pile"))
        .map((name) => readGame(join(folder, name))),
    )
    .filter(({ text }) => !/^import /im.test(text));
}

/** What the native command prints for a game. */
export function nativeOutput(words: string[], game: string): string {
  const { stdout, error } = spawnSync(join(ROOT, "build/bin/pilec"), [...words, "-"], {
    input: game,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (error) throw error;
  return stdout;
}
