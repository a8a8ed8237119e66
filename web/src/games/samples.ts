import type { Words } from "../words/en";

const FILES = import.meta.glob<string>("../../../samples/*.pile", {
  query: "?raw",
  import: "default",
  eager: true,
});

export type SampleName = keyof Words["samples"];

/**
 * A sample is there to be changed, so its `expect`s are left out. Its comments are in English, and
 * give way to `introduction` if there is one.
 */
export function sampleText(name: SampleName, introduction?: string): string {
  const text = (FILES[`../../../samples/${name}.pile`] ?? "").replace(
    /^(task .*?) expect [^#\n]*[^#\s]/gm,
    "$1",
  );
  if (introduction === undefined) return text;
  const rules = text.replace(/^#.*\n| *#.*/gm, "");
  return `${introduction.replace(/^/gm, "# ")}\n${rules}`;
}
