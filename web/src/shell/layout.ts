import { signal } from "@preact/signals";
import type { Words } from "../words/en";

export const resultsTab = signal<keyof Words["results"]["tabs"]>("answers");

/** Whether the results have the whole screen, in large type. */
export const projecting = signal(false);
