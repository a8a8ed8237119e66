import * as v from "valibot";
import { GameSchema, type Game } from "./game";
import { recall, remember } from "./storage";

/** A new format gets a new key, and reads this one if its own is absent. */
const KEY = "pilec.drafts.v1";
const MAX_DRAFTS = 20;

const DraftSchema = v.object({
  ...GameSchema.entries,
  /** When the game was first opened, which with its text tells it from the others. */
  opened: v.number(),
  /** False for a sample or a file that was only opened, which need not outlast the next game. */
  edited: v.boolean(),
});

export type Draft = v.InferOutput<typeof DraftSchema>;

/** The latest first. */
export function storedDrafts(): Draft[] {
  return recall(KEY, v.array(DraftSchema)) ?? [];
}

export function newDraft(game: Game): Draft {
  return { ...game, opened: Date.now(), edited: false };
}

/**
 * Puts a draft first, in place of the version that it was made from. If another tab has changed
 * that version, both are kept. Returns whether the browser has stored it.
 */
export function storeDraft(draft: Draft, replaced: Draft): boolean {
  const others = storedDrafts().filter(
    ({ opened, text, edited }) => edited && (opened !== replaced.opened || text !== replaced.text),
  );
  return remember(KEY, [draft, ...others.slice(0, draft.edited ? MAX_DRAFTS - 1 : MAX_DRAFTS)]);
}
