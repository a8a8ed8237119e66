import { en } from "./en";
import { ru } from "./ru";

export const DICTIONARIES = { ru, en };
export type Language = keyof typeof DICTIONARIES;
