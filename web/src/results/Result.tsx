import type { ComponentChildren, JSX } from "preact";
import type { Query } from "../engine/query";
import { words } from "../words";
import { Problem } from "./Problem";

interface Props<Output> {
  of: Query<Output>;
  children: (output: Output) => ComponentChildren;
}

function Content<Output>({
  of: { outcome, current, retry },
  children,
}: Props<Output>): ComponentChildren {
  const said = words.value.results;
  if (outcome === undefined || (typeof outcome === "string" && !current)) {
    return <p class="faint">{said.working}</p>;
  }
  if (typeof outcome === "string") {
    return (
      <div class="aside">
        <p>{said.mishaps[outcome]}</p>
        <button onClick={retry}>{said.retry}</button>
      </div>
    );
  }
  if (outcome.output !== null) return children(outcome.output);
  return outcome.failures.map((failure, i) => (
    <Problem key={i} diagnostic={failure} status={failure.status} />
  ));
}

/** The output of a query, or why there is none. What an earlier request gave is marked as busy. */
export function Result<Output>(props: Props<Output>): JSX.Element {
  const stale = !props.of.current && typeof props.of.outcome === "object";
  return (
    <div class={stale ? "result stale" : "result"} aria-busy={!props.of.current}>
      <Content {...props} />
    </div>
  );
}
