import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { open, ownDrafts, reopen } from "../games/current";
import { summaryOf } from "../games/game";
import { sampleText, type SampleName } from "../games/samples";
import { words } from "../words";

/** Not a <select>, whose arrow keys would open every game on the way to the one wanted. */
export function GameMenu(): JSX.Element {
  const said = words.value;
  const [shown, setShown] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const close = (): void => {
    setShown(false);
    opener.current?.focus();
  };
  const entry = (title: string, choose: () => void): JSX.Element => (
    <li>
      <button
        class="quiet"
        onClick={() => {
          choose();
          close();
        }}
      >
        {title}
      </button>
    </li>
  );
  return (
    <div class="menu" onKeyDown={({ key }) => key === "Escape" && close()}>
      <button ref={opener} aria-expanded={shown} onClick={() => setShown(!shown)}>
        {said.game.menu}
      </button>
      {shown && (
        <nav aria-label={said.game.menu}>
          <h2>{said.game.samples}</h2>
          <ul class="samples">
            {Object.entries(said.samples).map(([name, { title, introduction }]) =>
              entry(title, () => open({ text: sampleText(name as SampleName, introduction) })),
            )}
          </ul>
          {ownDrafts.value.length > 0 && <h2>{said.game.own}</h2>}
          <ul class="own">
            {ownDrafts.value.map((draft) =>
              entry(summaryOf(draft) || said.game.blank, () => reopen(draft)),
            )}
          </ul>
        </nav>
      )}
    </div>
  );
}
