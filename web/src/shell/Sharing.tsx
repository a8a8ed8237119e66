import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { formIsUnfinished, game, open } from "../games/current";
import { MAX_GAME_CHARACTERS } from "../games/game";
import { fragmentOf } from "../games/link";
import { words } from "../words";
import { notice } from "./notice";
import { saveFile } from "./save";

/** No character takes more than three bytes for each of its UTF-16 units. */
const MAX_FILE_BYTES = 3 * MAX_GAME_CHARACTERS;

interface Link {
  text: string;
  address: string;
  copied: boolean;
}

/** The clipboard is absent on a page served over plain HTTP, and may be refused on any. */
async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

async function makeLink(): Promise<Link | undefined> {
  const shared = game.value;
  const fragment = await fragmentOf(shared);
  if (fragment === undefined) {
    notice.value = "tooLongForLink";
    return undefined;
  }
  const address = new URL(fragment, location.href).href;
  return { text: shared.text, address, copied: await copy(address) };
}

async function openChosenFile(input: HTMLInputElement): Promise<void> {
  const file = input.files?.[0];
  if (!file) return;
  const text = file.size <= MAX_FILE_BYTES ? await file.text() : undefined;
  input.value = ""; // so that the same file can be chosen again
  if (text !== undefined && text.length <= MAX_GAME_CHARACTERS) open({ text });
  else notice.value = "gameTooLong";
}

export function Sharing(): JSX.Element {
  const said = words.value.game;
  const [link, setLink] = useState<Link>();
  const picker = useRef<HTMLInputElement>(null);
  const unfinished = formIsUnfinished.value;
  return (
    <div class="sharing">
      <div class="row">
        <button disabled={unfinished} onClick={() => void makeLink().then(setLink)}>
          {said.share}
        </button>
        <button
          class="quiet"
          disabled={unfinished}
          onClick={() => saveFile("game.pile", game.value.text)}
        >
          {said.saveFile}
        </button>
        <button class="quiet" onClick={() => picker.current?.click()}>
          {said.openFile}
        </button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={(event) => void openChosenFile(event.currentTarget)}
        />
      </div>
      <div role="status">
        {link?.text === game.value.text && (
          <>
            <p class="faint">{link.copied ? said.copied : said.copyByHand}</p>
            <input
              class="link"
              readOnly
              aria-label={said.link}
              value={link.address}
              onFocus={(event) => event.currentTarget.select()}
            />
          </>
        )}
      </div>
    </div>
  );
}
