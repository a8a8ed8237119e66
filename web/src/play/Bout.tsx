import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Standing } from "../engine/output";
import { currentReply, latestOutput, useQuery } from "../engine/query";
import { game } from "../games/current";
import { Prose } from "../results/Prose";
import { Result } from "../results/Result";
import { words } from "../words";
import { Board, Record, Step } from "./Board";
import { Choices } from "./Choices";

/** The moves made in one game from one start. Kept here to outlast a visit to another tab. */
const progress = signal<{ bout: string; moves: string[] }>({ bout: "", moves: [] });

function Commentary({ standing, hinted }: { standing: Standing; hinted: boolean }): JSX.Element {
  const { played, remarks, hint, over } = standing;
  const last = played.at(-1);
  return (
    <div class="commentary" role="status">
      {last && (
        <p>
          {words.value.play.players[last.player]}: <Step move={last} />
        </p>
      )}
      {[...remarks, ...(hinted && hint ? [hint] : [])].map((remark) => (
        <p key={remark} class={over ? "verdict" : "hint"}>
          <Prose text={remark} />
        </p>
      ))}
    </div>
  );
}

/** A game against the solver, from the start and on the side that the options give. */
export function Bout({ options }: { options: string[] }): JSX.Element {
  const said = words.value.play;
  const { text } = game.value;
  const bout = JSON.stringify([text, options]);
  const moves = progress.value.bout === bout ? progress.value.moves : [];
  const setMoves = (next: string[]): void => {
    progress.value = { bout, moves: next };
  };
  const command = (made: string[]): string[] => [
    "play",
    ...options,
    ...made.map((move) => `--after=${move}`),
  ];
  const query = useQuery<Standing>(text, command(moves));
  const current = currentReply(query)?.output;
  const latest = latestOutput(query);
  const withMove = (move: string): string[] => [
    ...(latest?.played ?? []).map(({ key }) => key),
    move,
  ];
  const [hinted, setHinted] = useState<Standing>();

  // The button that had the focus is gone once the game ends or starts again.
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (document.activeElement !== document.body) return;
    panel.current?.querySelector<HTMLElement>("button:enabled")?.focus({ preventScroll: true });
  }, [latest]);

  return (
    <div class="result" ref={panel}>
      <Result of={query}>
        {(standing) => (
          <>
            <Board position={standing.played.at(-1)?.to ?? standing.start} />
            <Commentary standing={standing} hinted={hinted === standing} />
            {!standing.over && (
              <Choices
                standing={standing}
                commandFor={(move) => command(withMove(move))}
                play={(move) => current && setMoves(withMove(move))}
              />
            )}
          </>
        )}
      </Result>
      <div class="row tools">
        <button disabled={!latest?.hint} onClick={() => setHinted(latest)}>
          {said.hint}
        </button>
        {/* The list ends with the person's move. The solver makes its last reply anew. */}
        <button disabled={moves.length === 0} onClick={() => setMoves(moves.slice(0, -2))}>
          {said.undo}
        </button>
        <button disabled={moves.length === 0} onClick={() => setMoves([])}>
          {said.restart}
        </button>
      </div>
      {latest && <Record played={latest.played} />}
    </div>
  );
}
