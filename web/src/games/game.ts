import * as v from "valibot";
import { faultsOf } from "../form/faults";
import { FormSchema, type Form } from "../form/model";
import { writeGame } from "../form/write";
import { DICTIONARIES } from "../words/dictionaries";

/** A hundred times the longest exam game. Drafts this long still fit the browser's storage. */
export const MAX_GAME_CHARACTERS = 100_000;

export const GameSchema = v.object({
  text: v.pipe(v.string(), v.maxLength(MAX_GAME_CHARACTERS)),
  /** The form that wrote the text, which may have been edited since. The text is what counts. */
  form: v.fallback(v.optional(FormSchema), undefined),
});

export type Game = v.InferOutput<typeof GameSchema>;

/** The game's form, if the text is just what that form writes. */
export function formOf({ text, form }: Game): Form | undefined {
  if (!form || faultsOf(form).size > 0) return undefined;
  const written = Object.values(DICTIONARIES).map(({ comments }) => writeGame(form, comments));
  return written.includes(text) ? form : undefined;
}

/** For a menu: the start of the rules, without comments. */
export function summaryOf({ text }: Game): string {
  const length = 60;
  const rules = text.replace(/#.*|^(param|task) .*/gm, "").trim() || text.trim();
  const line = rules.replace(/\s*\n\s*/g, "; ");
  return line.length > length ? `${line.slice(0, length)}…` : line;
}
