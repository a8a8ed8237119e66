import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { returnToDraft, translateComments } from "../games/current";
import { chooseLanguage, language, words } from "../words";
import type { Language } from "../words/dictionaries";
import { Switch } from "./controls";
import { projecting } from "./layout";
import { notice } from "./notice";

function translatePage(chosen: Language): void {
  batch(() => {
    chooseLanguage(chosen);
    translateComments();
  });
}

export function Header(): JSX.Element {
  const said = words.value;
  return (
    <header>
      <img src="./icon.svg" alt="" />
      <hgroup>
        <h1>{said.title}</h1>
        <p>{said.subtitle}</p>
      </hgroup>
      <button
        class="projector"
        aria-pressed={projecting.value}
        onClick={() => (projecting.value = !projecting.value)}
      >
        {said.projector}
      </button>
      <Switch
        label={said.language}
        options={{ ru: "RU", en: "EN" }}
        value={language.value}
        onChange={translatePage}
      />
    </header>
  );
}

export function Notice(): JSX.Element {
  const said = words.value;
  const kind = notice.value;
  return (
    <div class="notices" role="alert">
      {kind && (
        <div class={kind === "draftKept" ? "notice" : "notice warning"}>
          <p>
            {said.notices[kind]}{" "}
            {kind === "draftKept" && <button onClick={returnToDraft}>{said.backToDraft}</button>}
          </p>
          <button
            class="quiet square"
            aria-label={said.close}
            onClick={() => (notice.value = undefined)}
          >
            ×
          </button>
        </div>
      )}
    </div>
  );
}
