import type { JSX } from "preact";
import type { Axis, LevelMap, Shade } from "../engine/output";
import { chosenStart, nameOf } from "../games/start";
import { words } from "../words";
import { followArrow } from "./arrows";
import { cellAt, pageLength, type Coordinates } from "./coordinates";

interface Props {
  map: LevelMap;
  /** The page of each axis. */
  pages: number[];
  chosen: Coordinates | undefined;
}

export function paint({ colour, dark }: Shade): Record<string, string> {
  return { backgroundColor: colour, color: dark ? "white" : "var(--ink)" };
}

function placesOnPage(axis: Axis, page: number, length: number): number[] {
  const first = page * length;
  return axis.values.slice(first, first + length).map((_, i) => first + i);
}

/** One page of a map. It is one stop for Tab, and the arrow keys move within it. */
export function Cells({ map, pages, chosen }: Props): JSX.Element {
  const length = pageLength(map);
  const [first, second] = map.axes;
  const rows = placesOnPage(first, pages[0] ?? 0, length);
  const columns = second && placesOnPage(second, pages[1] ?? 0, length);
  const shown = rows.flatMap((row) => columns?.map((column) => [row, column]) ?? [[row]]);
  const tabStop = String(
    shown.find((at) => String(at) === String(chosen)) ?? shown.find((at) => cellAt(map, at).shade),
  );

  const cell = (at: Coordinates, caption?: string): JSX.Element => {
    const { start, shade } = cellAt(map, at);
    if (!shade) return <span class="cell">{caption}</span>;
    return (
      <button
        class="cell"
        style={paint(shade)}
        tabIndex={String(at) === tabStop ? 0 : -1}
        aria-label={`${nameOf(start)}: ${shade.name}`}
        title={nameOf(start)}
        aria-pressed={String(at) === String(chosen)}
        onClick={() => (chosenStart.value = start)}
      >
        {caption && <b>{caption}</b>}
        {shade.name}
      </button>
    );
  };

  return (
    <div
      class={columns ? "grid scroller" : "line"}
      style={{ "--digits": Math.max(...rows.map((row) => String(first.values[row]).length)) }}
      role="group"
      aria-label={words.value.map.label}
      onKeyDown={(event) => followArrow(event.currentTarget, event)}
    >
      {columns ? (
        <table>
          <thead>
            <tr>
              <td />
              {columns.map((column) => (
                <th key={column} scope="col">
                  {String(second.values[column])}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row}>
                <th scope="row">{String(first.values[row])}</th>
                {columns.map((column) => (
                  <td key={column}>{cell([row, column])}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        rows.map((row) => cell([row], String(first.values[row])))
      )}
    </div>
  );
}
