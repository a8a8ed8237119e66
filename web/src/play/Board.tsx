import type { JSX } from "preact";
import type { Integer, Move, Position } from "../engine/output";
import { words } from "../words";

/** A larger heap is shown by its number alone. */
const MAX_STONES = 150;

function Heap({ size }: { size: Integer }): JSX.Element {
  return (
    <div class="heap">
      <div class="stones" aria-hidden>
        {size <= MAX_STONES && Array.from({ length: Number(size) }, (_, i) => <i key={i} />)}
      </div>
      <b>{String(size)}</b>
    </div>
  );
}

export function Board({ position }: { position: Position }): JSX.Element {
  return (
    <div class="board" role="img" aria-label={position.text}>
      {position.heaps.map((size, i) => (
        <Heap key={i} size={size} />
      ))}
      {position.heaps.length === 0 && <b>{position.text}</b>}
    </div>
  );
}

export function Step({ move }: { move: Move }): JSX.Element {
  return (
    <>
      {move.move} → <b>{move.to.text}</b>
    </>
  );
}

export function Record({ played }: { played: Move[] }): JSX.Element {
  const said = words.value.play;
  return (
    <ol class="record" aria-label={said.record}>
      {played.map((move, i) => (
        <li key={i}>
          {said.players[move.player]}: <Step move={move} />
        </li>
      ))}
    </ol>
  );
}
