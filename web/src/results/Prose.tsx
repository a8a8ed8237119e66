import type { JSX } from "preact";

/** A sentence of the command's, which puts Pile between backquotes. */
export function Prose({ text }: { text: string }): JSX.Element {
  return (
    <>{text.split(/`([^`]*)`/).map((part, i) => (i % 2 ? <code key={i}>{part}</code> : part))}</>
  );
}
