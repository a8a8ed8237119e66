import create, { type Instance } from "@engine/pilec.mjs";
import { parse } from "lossless-json";
import type { Failure, Integer } from "./output";

/** For the solver's tables: what a modest phone lets one tab have. */
const MEMORY_LIMIT = "256M";

export interface Request {
  game: string;
  /** The command and its options. */
  words: string[];
  format: "json" | "svg";
}

export interface Reply<Output = unknown> {
  status: number;
  /** Parsed JSON or the text of a picture; null if the command printed nothing. */
  output: Output | null;
  failures: Failure[];
}

export function instantiate(module: WebAssembly.Module): Promise<Instance> {
  return new Promise((resolve, reject) => {
    create({
      locateFile: (name) => name,
      instantiateWasm: (imports, receive) =>
        WebAssembly.instantiate(module, imports).then(receive).catch(reject),
    }).then(resolve, reject);
  });
}

function exactInteger(digits: string): Integer {
  const number = Number(digits);
  return Number.isSafeInteger(number) ? number : BigInt(digits);
}

export function parseExactly(json: string): unknown {
  return parse(json, null, exactInteger);
}

/** Half of a surrogate pair has no spelling in UTF-8. */
function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, "\uFFFD");
}

/** Runs the command on a game. */
export function call(instance: Instance, { game, words, format }: Request): Reply {
  const options = [
    format === "json" ? "--json" : "--format=svg",
    "--diagnostics=json",
    "--threads=1",
    `--memory=${MEMORY_LIMIT}`,
  ];
  const request = { words: [...words, "-", ...options].map(wellFormed), input: wellFormed(game) };
  const { status, out, err } = JSON.parse(
    instance.ccall("CallPilec", "string", ["string"], [JSON.stringify(request)]),
  ) as { status: number; out: string; err: string };
  return {
    status,
    output: out === "" ? null : format === "json" ? parseExactly(out) : out,
    failures: err
      .split("\n")
      .filter((line) => line !== "")
      .map((line) => JSON.parse(line) as Failure),
  };
}
