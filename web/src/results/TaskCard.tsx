import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Task } from "../engine/output";
import { words } from "../words";
import { MAX_SHOWN, spellRow } from "./cells";
import { WrittenSolution } from "./Document";
import { Problem } from "./Problem";
import { Prose } from "./Prose";
import { Table } from "./Table";

/** A longer answer does not fit beside its heading in large type. */
const SHORT_ANSWER_CHARACTERS = 16;

function Omitted({ of }: { of: number }): JSX.Element | null {
  return of > MAX_SHOWN ? <p class="faint">{words.value.answers.firstOf(MAX_SHOWN, of)}</p> : null;
}

function Answer({ task: { answer, table } }: { task: Task }): JSX.Element | null {
  if (table) {
    const [header = [], ...rows] = table;
    return (
      <div class="listing">
        <Table class="values" rows={[header, ...rows.slice(0, MAX_SHOWN).map(spellRow)]} />
        <Omitted of={rows.length} />
      </div>
    );
  }
  if (!answer) return null;
  const row = spellRow(answer).join(" ");
  return (
    <div class={row.length > SHORT_ANSWER_CHARACTERS ? "listing" : "headline"}>
      <span class="faint">{words.value.answers.answer}</span>
      <p class="answer">{row}</p>
      <Omitted of={answer.length} />
    </div>
  );
}

/** `alone`: the game has no other task, and perhaps does not name this one. */
export function TaskCard({ task, alone }: { task: Task; alone: boolean }): JSX.Element {
  const said = words.value.answers;
  const [explained, setExplained] = useState(false);
  return (
    <article class="task">
      <h2>{said.task(task.name)}</h2>
      <p class="question">
        <Prose text={task.question} />
      </p>
      <Answer task={task} />
      <div class="remarks">
        {[...(task.remarks ?? []), ...(task.notes ?? [])].map((remark, i) => (
          <p key={i}>
            <Prose text={remark} />
          </p>
        ))}
      </div>
      {task.error && <Problem diagnostic={task.error} status={task.status} />}
      {task.answer && (
        <details open={explained} onToggle={(event) => setExplained(event.currentTarget.open)}>
          <summary>{said.solution}</summary>
          {explained && <WrittenSolution options={alone ? [] : [`--task=${task.name}`]} />}
        </details>
      )}
    </article>
  );
}
