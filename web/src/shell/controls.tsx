import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface Props<Key extends string> {
  label: string;
  options: Record<Key, string>;
  value: Key;
  onChange: (value: Key) => void;
}

function keysOf<Key extends string>(options: Record<Key, string>): Key[] {
  return Object.keys(options) as Key[];
}

/** One of several, from a list that drops down. */
export function Choice<Key extends string>(props: Props<Key>): JSX.Element {
  const { label, options, value, onChange } = props;
  return (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value as Key)}
    >
      {keysOf(options).map((key) => (
        <option key={key} value={key}>
          {options[key]}
        </option>
      ))}
    </select>
  );
}

/** One of a few, all in sight. */
export function Switch<Key extends string>(props: Props<Key>): JSX.Element {
  const { label, options, value, onChange } = props;
  const name = useId();
  return (
    <div class="switch" role="radiogroup" aria-label={label}>
      {keysOf(options).map((key) => (
        <label key={key}>
          <input type="radio" name={name} checked={key === value} onChange={() => onChange(key)} />
          <span>{options[key]}</span>
        </label>
      ))}
    </div>
  );
}

export function Tick(props: {
  label: string;
  value: boolean;
  onChange: (value: boolean) => void;
}): JSX.Element {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={props.value}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

export function NumberPhrase(props: {
  label: string;
  value: string;
  onChange: (value: string) => void;
}): JSX.Element {
  return (
    <label class="phrase">
      {props.label}
      <input
        class="number"
        style={{ "--digits": props.value.length }}
        inputMode="numeric"
        autocomplete="off"
        value={props.value}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </label>
  );
}

/** A row of tabs over the chosen one's panel. */
export function Tabs<Key extends string>(
  props: Props<Key> & { children: ComponentChildren },
): JSX.Element {
  const { label, options, value, onChange, children } = props;
  const id = useId();
  const keys = keysOf(options);
  const onKeyDown = (event: KeyboardEvent): void => {
    const at = keys.indexOf(value);
    const steps: Record<string, number> = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      Home: 0,
      End: -1,
    };
    const to = steps[event.key];
    const next = to === undefined ? undefined : keys.at(to % keys.length);
    if (next === undefined) return;
    event.preventDefault();
    onChange(next);
    document.getElementById(id + next)?.focus();
  };
  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {keys.map((key) => (
          <button
            key={key}
            id={id + key}
            role="tab"
            aria-selected={key === value}
            aria-controls={id}
            tabIndex={key === value ? 0 : -1}
            onClick={() => onChange(key)}
          >
            {options[key]}
          </button>
        ))}
      </div>
      <div id={id} class="panel" role="tabpanel" aria-labelledby={id + value}>
        {children}
      </div>
    </>
  );
}
