import { signal } from "@preact/signals";
import type { Words } from "../words/en";

/** What the strip under the header says, if anything. */
export const notice = signal<keyof Words["notices"]>();
