// The game on the page, and every way of changing it.

import { batch, computed, signal } from "@preact/signals";
import { faultsOf } from "../form/faults";
import { FIRST_FORM, type Form } from "../form/model";
import { writeGame } from "../form/write";
import { notice } from "../shell/notice";
import { words } from "../words";
import { newDraft, storedDrafts, storeDraft, type Draft } from "./drafts";
import { formOf, type Game } from "./game";
import { gameIn } from "./link";
import { chosenStart } from "./start";

function written(form: Form): Game {
  return { text: writeGame(form, words.value.comments), form };
}

function latestDraft(): Draft {
  return storedDrafts()[0] ?? newDraft(written(FIRST_FORM));
}

const draft = signal(latestDraft());
/** The form as typed, while it has faults and so writes nothing. */
const faultyForm = signal<Form>();

export const game = computed<Game>(() => draft.value);
export const gameIsBlank = computed(() => game.value.text.trim() === "");
/** Goes up when another game takes this one's place, as opposed to an edit. */
export const gamesOpened = signal(0);
export const ownDrafts = signal(storedDrafts().filter(({ edited }) => edited));
export const describedByForm = computed(() => formOf(game.value) !== undefined);
export const view = signal<"form" | "text">(describedByForm.value ? "form" : "text");
export const shownForm = computed(() => faultyForm.value ?? game.value.form ?? FIRST_FORM);
/** Whether the form on the screen says something other than the text that is being solved. */
export const formIsUnfinished = computed(
  () => view.value === "form" && faultyForm.value !== undefined,
);

function store(replaced: Draft): void {
  if (!storeDraft(draft.value, replaced)) notice.value = "notStored";
  ownDrafts.value = storedDrafts().filter(({ edited }) => edited);
  // Or a reload would bring the link's game back.
  if (location.hash !== "") history.replaceState(null, "", location.pathname + location.search);
}

function show(next: Draft): void {
  batch(() => {
    draft.value = next;
    faultyForm.value = undefined;
    chosenStart.value = undefined;
    notice.value = undefined;
    view.value = describedByForm.value ? "form" : "text";
    gamesOpened.value += 1;
  });
}

function edit(next: Game): void {
  const replaced = draft.value;
  batch(() => {
    draft.value = { ...replaced, ...next, edited: true };
    faultyForm.value = undefined;
    store(replaced);
  });
}

export function editText(text: string): void {
  edit({ text });
}

export function editForm(form: Form): void {
  if (faultsOf(form).size > 0) faultyForm.value = form;
  else edit(written(form));
}

export function reopen(own: Draft): void {
  show(own);
  store(own);
}

export function open(next: Game): void {
  reopen(newDraft(next));
}

export function startInForm(): void {
  const { form } = game.value;
  open(written(form && faultsOf(form).size === 0 ? form : FIRST_FORM));
}

export function returnToDraft(): void {
  reopen(latestDraft());
}

/** Shows the game in the page's address, if there is one. Nothing is stored until it is edited. */
export async function openLink(): Promise<void> {
  const fragment = location.hash;
  if (fragment === "") return;
  const linked = await gameIn(fragment);
  if (fragment !== location.hash) return;
  if (typeof linked === "string") {
    notice.value = linked;
    return;
  }
  show(newDraft(linked));
  if (storedDrafts()[0]?.edited) notice.value = "draftKept";
}

/** Puts the comments of a game that the form wrote into the page's language. */
export function translateComments(): void {
  const form = formOf(game.value);
  if (!form) return;
  const previous = draft.value;
  draft.value = { ...previous, ...written(form) };
  if (previous.edited) store(previous);
}
