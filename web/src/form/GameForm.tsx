import type { JSX } from "preact";
import { describedByForm, editForm, shownForm, startInForm } from "../games/current";
import { Choice, Switch, Tick } from "../shell/controls";
import { words } from "../words";
import { faultsOf, type Fault, type Field } from "./faults";
import { Faults, NumberField } from "./fields";
import { MAX_MOVES, TASK_NUMBERS, usualRange, type Form, type FormMove } from "./model";

interface PartProps {
  form: Form;
  faults: Map<Field, Fault>;
  change: (changes: Partial<Form>) => void;
}

type PlainField = Extract<Field, keyof Form>;

function numberField(
  { form, faults, change }: PartProps,
  field: PlainField,
  placeholder?: string,
): JSX.Element {
  return (
    <NumberField
      field={field}
      label={words.value.form.fields[field]}
      value={form[field]}
      placeholder={placeholder}
      faults={faults}
      onChange={(value) => change({ [field]: value })}
    />
  );
}

function Start(props: PartProps): JSX.Element {
  const { form, faults, change } = props;
  const said = words.value.form;
  const usual = usualRange(form);
  const usualTo = usual.to === undefined ? "∞" : usual.to > 0n ? String(usual.to) : "";
  return (
    <fieldset>
      <legend>{said.start}</legend>
      <div class="row">
        <Switch
          label={said.heapCount}
          options={said.heaps}
          value={form.twoHeaps ? "two" : "one"}
          onChange={(heaps) => change({ twoHeaps: heaps === "two" })}
        />
        {form.twoHeaps && (
          <span class="phrase">
            {said.inFirstHeap} {numberField(props, "firstHeap")}
          </span>
        )}
      </div>
      <div class="row">
        {form.twoHeaps ? said.secondHeapHasS : said.heapHasS}
        <span class="phrase">
          {numberField(props, "from", String(usual.from))} ≤ S ≤ {numberField(props, "to", usualTo)}
        </span>
      </div>
      <Faults of={["firstHeap", "from", "to"]} faults={faults} />
    </fieldset>
  );
}

function MoveRow({
  form,
  faults,
  change,
  move,
  index,
}: PartProps & { move: FormMove; index: number }): JSX.Element {
  const said = words.value.form;
  const update = (changes: Partial<FormMove>): void =>
    change({ moves: form.moves.map((old) => (old === move ? { ...old, ...changes } : old)) });
  return (
    <>
      <div class="row move">
        <Choice
          label={said.moveKind(index + 1)}
          options={said.operations}
          value={move.operation}
          onChange={(operation) => update({ operation })}
        />
        <NumberField
          field={`move${index}`}
          label={said.moveAmount(index + 1)}
          value={move.amount}
          faults={faults}
          onChange={(amount) => update({ amount })}
        />
        <button
          class="quiet square"
          aria-label={said.removeMove(index + 1)}
          disabled={form.moves.length === 1}
          onClick={() => change({ moves: form.moves.filter((other) => other !== move) })}
        >
          ×
        </button>
      </div>
      <Faults of={[`move${index}`]} faults={faults} />
    </>
  );
}

function Moves(props: PartProps): JSX.Element {
  const { form, change } = props;
  const said = words.value.form;
  const fresh: FormMove = { operation: form.goal === "atLeast" ? "add" : "subtract", amount: "2" };
  return (
    <fieldset>
      <legend>{form.twoHeaps ? said.movesOnEitherHeap : said.moves}</legend>
      {form.moves.map((move, index) => (
        <MoveRow key={index} {...props} move={move} index={index} />
      ))}
      <div class="row">
        <button
          disabled={form.moves.length === MAX_MOVES}
          onClick={() => change({ moves: [...form.moves, fresh] })}
        >
          {said.addMove}
        </button>
        <Choice
          label={said.repeatRule}
          options={said.repeats}
          value={form.repeats}
          onChange={(repeats) => change({ repeats })}
        />
      </div>
    </fieldset>
  );
}

function Ending(props: PartProps): JSX.Element {
  const { form, faults, change } = props;
  const said = words.value.form;
  return (
    <fieldset>
      <legend>{said.ending}</legend>
      <div class="row">
        {form.twoHeaps ? (
          <Choice
            label={said.measure}
            options={said.measures}
            value={form.measure}
            onChange={(measure) => change({ measure })}
          />
        ) : (
          said.stonesInHeap
        )}
        <span class="phrase">
          <Choice
            label={said.goal}
            options={said.goals}
            value={form.goal}
            onChange={(goal) => change({ goal })}
          />
          {numberField(props, "threshold")}
        </span>
      </div>
      {form.goal === "atLeast" && (
        <div class="row">
          {said.overshoot} {numberField(props, "upperBound", "—")}
        </div>
      )}
      <Faults of={["threshold", "upperBound"]} faults={faults} />
    </fieldset>
  );
}

function Questions({ form, change }: PartProps): JSX.Element {
  const said = words.value.form;
  return (
    <fieldset>
      <legend>{said.questions}</legend>
      {TASK_NUMBERS.map((task) => (
        <div key={task} class="row asked">
          <span class="badge">{task}</span>
          <Choice
            label={said.wantedIn(task)}
            options={said.wanted}
            value={form.wanted[task]}
            onChange={(wanted) => change({ wanted: { ...form.wanted, [task]: wanted } })}
          />
          {task === 19 && (
            <Tick
              label={said.unlucky}
              value={form.unlucky}
              onChange={(unlucky) => change({ unlucky })}
            />
          )}
        </div>
      ))}
    </fieldset>
  );
}

export function GameForm(): JSX.Element {
  const said = words.value.form;
  if (!describedByForm.value) {
    return (
      <div class="aside">
        <p>{said.writtenByHand}</p>
        <button onClick={startInForm}>{said.startAfresh}</button>
      </div>
    );
  }
  const form = shownForm.value;
  const props: PartProps = {
    form,
    faults: faultsOf(form),
    change: (changes) => editForm({ ...form, ...changes }),
  };
  return (
    <div class="form">
      <Start {...props} />
      <Moves {...props} />
      <Ending {...props} />
      <Questions {...props} />
    </div>
  );
}
