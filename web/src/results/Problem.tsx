import type { JSX } from "preact";
import { showPlace } from "../editor/Editor";
import { placeInGame } from "../editor/places";
import { Status, type Diagnostic } from "../engine/output";
import { words } from "../words";
import { Prose } from "./Prose";

/** Where the command's way out is one of its options, the page has advice of its own. */
function withOwnAdvice(diagnostic: Diagnostic): Diagnostic {
  const { tooLargeHere, mapFirstLevels } = words.value.results;
  const advice = new Map([
    ["OverMemory", tooLargeHere],
    ["ExploredInVain", tooLargeHere],
    ["MapUndecided", mapFirstLevels],
  ]).get(diagnostic.code);
  return advice ? { ...diagnostic, notes: [advice], example: undefined } : diagnostic;
}

export function Problem(props: { diagnostic: Diagnostic; status: number }): JSX.Element {
  const said = words.value.results;
  const { message, notes, example } = withOwnAdvice(props.diagnostic);
  const place = placeInGame(props.diagnostic);
  return (
    <div class={props.status === Status.badInput ? "problem error" : "problem"}>
      <p class="cause">
        {place && <button onClick={() => showPlace(place)}>{said.line(place.line)}</button>}{" "}
        <Prose text={message} />
      </p>
      {notes.map((note, i) => (
        <p key={i}>
          <Prose text={note} />
        </p>
      ))}
      {example && (
        <>
          <p>{said.example}</p>
          <pre>{example}</pre>
        </>
      )}
    </div>
  );
}
