import { signal } from "@preact/signals";

/** A position to start from: the values of the game's params, or its heaps, as typed. */
export type Start = { params: Record<string, string> } | { heaps: string };

/** Shared by the map and the game against the solver. */
export const chosenStart = signal<Start>();

/** Empty heaps stand for the start that the rules give. */
export function optionsFor(start: Start): string[] {
  if ("heaps" in start) return start.heaps.trim() === "" ? [] : [`--start=${start.heaps}`];
  return Object.entries(start.params).map(([name, value]) => `--define=${name}=${value}`);
}

export function nameOf(start: Start): string {
  if ("heaps" in start) return start.heaps.includes(",") ? `(${start.heaps})` : start.heaps;
  return Object.entries(start.params)
    .map(([name, value]) => `${name} = ${value}`)
    .join(", ");
}
