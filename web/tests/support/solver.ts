import { readFileSync } from "node:fs";
import { join } from "node:path";
import { vi } from "vitest";
import { call, instantiate, type Reply, type Request } from "../../src/engine/call";
import type { Answers } from "../../src/engine/output";
import { ROOT } from "./games";

// The module is built for a worker, and looks at its address.
vi.stubGlobal("self", { location: { href: "" } });

const instance = await instantiate(
  await WebAssembly.compile(readFileSync(join(ROOT, "build-web/engine/pilec.wasm"))),
);

/** The page's solver, in this process. */
export function ask<Output>(
  game: string,
  words: string[],
  format: Request["format"] = "json",
): Reply<Output> {
  return call(instance, { game, words, format }) as Reply<Output>;
}

/** The rows that `pilec run -q` would print. */
export function rowsOf(game: string): (string | undefined)[] {
  const { output, failures } = ask<Answers>(game, ["run"]);
  if (!output) throw new Error(failures[0]?.message);
  return output.tasks.map(({ answer }) => answer?.join(" "));
}
