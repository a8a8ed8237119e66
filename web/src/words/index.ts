import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import { recall, remember } from "../games/storage";
import { DICTIONARIES, type Language } from "./dictionaries";

const KEY = "pilec.language.v1";

function browserLanguage(): Language {
  return navigator.languages.some((code) => code.startsWith("ru")) ? "ru" : "en";
}

export const language = signal(recall(KEY, v.picklist(["ru", "en"])) ?? browserLanguage());
export const words = computed(() => DICTIONARIES[language.value]);

export function chooseLanguage(chosen: Language): void {
  language.value = chosen;
  remember(KEY, chosen);
}
