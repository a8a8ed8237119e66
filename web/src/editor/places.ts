import type { Diagnostic, Place } from "../engine/output";

/** The diagnostic's place, if that is in the game and not in the library or an option. */
export function placeInGame({ place }: Diagnostic): Place | undefined {
  return place?.file === "<stdin>" ? place : undefined;
}

// The compiler counts code points, skips a byte order mark, and knows more line ends than `\n`.
function offsetOf(text: string, line: number, column: number): number {
  const lineEnds = text.matchAll(/\r\n|[\n\r\u0085\u2028\u2029]/g);
  const starts = Array.from(lineEnds, (end) => end.index + end[0].length);
  const start = [text.startsWith("\uFEFF") ? 1 : 0, ...starts][line - 1] ?? text.length;
  return (
    start +
    Array.from(text.slice(start))
      .slice(0, column - 1)
      .join("").length
  );
}

export function rangeOf(text: string, place: Place): { from: number; to: number } {
  return {
    from: offsetOf(text, place.line, place.column),
    to: offsetOf(text, place.end_line, place.end_column),
  };
}
