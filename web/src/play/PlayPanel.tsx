import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Rules, Task } from "../engine/output";
import { chosenStart, optionsFor, type Start } from "../games/start";
import { NumberPhrase, Switch } from "../shell/controls";
import { words } from "../words";
import { Bout } from "./Bout";

const side = signal<"first" | "second">("first");

/** A value from the last task's answer, since that is the position that a pupil has to defend. */
function suggestedValue(param: string, tasks: Task[]): string {
  const values = tasks.flatMap(({ qualifying }) =>
    qualifying?.param === param ? qualifying.values.slice(0, 1) : [],
  );
  return String(values.at(-1)?.first ?? "");
}

function startFor({ params }: Rules, tasks: Task[]): Start {
  const chosen = chosenStart.value;
  if (chosen && "heaps" in chosen) return chosen;
  if (params.length === 0) return { heaps: "" };
  const valueOf = (name: string): string =>
    chosen && Object.hasOwn(chosen.params, name)
      ? (chosen.params[name] ?? "")
      : suggestedValue(name, tasks);
  return { params: Object.fromEntries(params.map((name) => [name, valueOf(name)])) };
}

function isComplete(start: Start, { params }: Rules): boolean {
  if ("heaps" in start) return params.length === 0 || start.heaps.trim() !== "";
  return Object.values(start.params).every((value) => value.trim() !== "");
}

function StartFields({ start }: { start: Start }): JSX.Element {
  const said = words.value.play;
  if ("heaps" in start) {
    return (
      <label class="phrase">
        {said.heaps}
        <input
          class="heaps"
          autocomplete="off"
          placeholder={said.asInRules}
          value={start.heaps}
          onInput={(event) => (chosenStart.value = { heaps: event.currentTarget.value })}
        />
      </label>
    );
  }
  const change = (name: string, value: string): void => {
    chosenStart.value = { params: { ...start.params, [name]: value } };
  };
  return (
    <>
      {Object.entries(start.params).map(([name, value]) => (
        <NumberPhrase
          key={name}
          label={`${name} =`}
          value={value}
          onChange={(typed) => change(name, typed)}
        />
      ))}
    </>
  );
}

export function PlayPanel({ rules, tasks }: { rules: Rules; tasks: Task[] }): JSX.Element {
  const said = words.value.play;
  const start = startFor(rules, tasks);
  return (
    <>
      <div class="row">
        <StartFields start={start} />
        <Switch
          label={said.side}
          options={said.sides}
          value={side.value}
          onChange={(chosen) => (side.value = chosen)}
        />
      </div>
      {isComplete(start, rules) ? (
        <Bout options={[...optionsFor(start), `--as=${side.value}`]} />
      ) : (
        <p class="aside">{said.needsStart}</p>
      )}
    </>
  );
}
