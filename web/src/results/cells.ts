import type { Integer } from "../engine/output";
import { words } from "../words";

/** An answer may have millions of values; nobody reads more than this many. */
export const MAX_SHOWN = 500;

/** The first cells of a row, with `first`, `second`, `draw` and `none` in the page's words. */
export function spellRow(row: (Integer | string)[]): string[] {
  const names = new Map(Object.entries(words.value.answers.cells));
  return row.slice(0, MAX_SHOWN).map((cell) => names.get(String(cell)) ?? String(cell));
}
