import type { JSX } from "preact";
import { words } from "../words";

/** The commonest forms of Pile, each with its meaning. */
export function Reminder(): JSX.Element {
  const { title, lines } = words.value.reminder;
  return (
    <details class="reminder">
      <summary>{title}</summary>
      <dl>
        {Object.entries(lines).map(([code, meaning]) => (
          <div key={code}>
            <dt>
              <code>{code}</code>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
