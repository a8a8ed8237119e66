import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Standing } from "../engine/output";
import { currentReply, useQuery } from "../engine/query";
import { game } from "../games/current";
import { Result } from "../results/Result";
import { words } from "../words";
import { Step } from "./Board";

/** With more moves than this, typing one is quicker than finding it. */
const MAX_BUTTONS = 60;

interface Props {
  standing: Standing;
  /** The command that would make this move next. */
  commandFor: (move: string) => string[];
  play: (move: string) => void;
}

/** Plays a typed move once the command has accepted it, so that a slip leaves the game as it is. */
function Trial({ move, commandFor, play }: Props & { move: string }): JSX.Element {
  const trial = useQuery<Standing>(game.value.text, commandFor(move));
  const accepted = Boolean(currentReply(trial)?.output);
  useEffect(() => {
    if (accepted) play(move);
  }, [accepted]);
  return <Result of={trial}>{() => null}</Result>;
}

function TypedMove(props: Props): JSX.Element {
  const said = words.value.play;
  const [typed, setTyped] = useState("");
  const [tried, setTried] = useState<{ move: string; standing: Standing }>();
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (typed.trim() !== "") setTried({ move: typed, standing: props.standing });
  };
  const play = (move: string): void => {
    setTyped("");
    setTried(undefined);
    props.play(move);
  };
  return (
    <>
      <form class="row" onSubmit={onSubmit}>
        <span class="faint">{said.moreMoves}</span>
        <input
          class="typed"
          autocomplete="off"
          aria-label={said.typedMove}
          placeholder={said.typedMove}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button>{said.makeMove}</button>
      </form>
      {tried?.standing === props.standing && <Trial {...props} move={tried.move} play={play} />}
    </>
  );
}

export function Choices(props: Props): JSX.Element {
  const said = words.value.play;
  const { moves, moves_complete: complete } = props.standing;
  return (
    <>
      <div class="row choices" role="group" aria-label={said.yourMove}>
        <span>{said.yourMove}</span>
        {moves.slice(0, MAX_BUTTONS).map((move, i) => (
          <button key={i} class="primary" onClick={() => props.play(move.key)}>
            <Step move={move} />
          </button>
        ))}
      </div>
      {(!complete || moves.length > MAX_BUTTONS) && <TypedMove {...props} />}
    </>
  );
}
