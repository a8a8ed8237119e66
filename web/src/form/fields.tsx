import type { JSX } from "preact";
import { words } from "../words";
import type { Fault, Field } from "./faults";

interface NumberFieldProps {
  field: Field;
  label: string;
  value: string;
  placeholder?: string;
  faults: Map<Field, Fault>;
  onChange: (value: string) => void;
}

const faultId = (field: Field): string => `fault-${field}`;

export function NumberField(props: NumberFieldProps): JSX.Element {
  const { field, label, value, placeholder = "", faults, onChange } = props;
  return (
    <input
      class="number"
      style={{ "--digits": Math.max(value.length, placeholder.length) }}
      inputMode="numeric"
      autocomplete="off"
      name={field}
      aria-label={label}
      aria-invalid={faults.has(field)}
      aria-describedby={faults.has(field) ? faultId(field) : undefined}
      value={value}
      placeholder={placeholder}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

export function Faults(props: { of: Field[]; faults: Map<Field, Fault> }): JSX.Element {
  const said = words.value.form.faults;
  return (
    <>
      {props.of.map((field) => {
        const fault = props.faults.get(field);
        return (
          fault && (
            <p key={field} id={faultId(field)} class="fault">
              {fault.kind === "tooSmall" ? said.tooSmall(fault.least) : said[fault.kind]}
            </p>
          )
        );
      })}
    </>
  );
}
