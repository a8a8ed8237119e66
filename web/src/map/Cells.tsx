import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Axis, LevelMap, Shade } from "../engine/output";
import { chosenStart, nameOf } from "../games/start";
import { words } from "../words";
import { followArrow } from "./arrows";
import { cellAt, pageLength, type Coordinates } from "./coordinates";

type Tick = [place: number, value: string];

export function paint({ colour, dark }: Shade): Record<string, string> {
  return { backgroundColor: colour, color: dark ? "white" : "var(--ink)" };
}

function ticksOn(page: number, { values }: Axis, length: number): Tick[] {
  const first = page * length;
  return values.slice(first, first + length).map((value, i) => [first + i, String(value)]);
}

type DrawCell = (at: Coordinates, caption?: string) => JSX.Element;

function Grid(props: { rows: Tick[]; columns: Tick[]; cell: DrawCell }): JSX.Element {
  const { rows, columns, cell } = props;
  return (
    <table>
      <thead>
        <tr>
          <td />
          {columns.map(([column, value]) => (
            <th key={column} scope="col">
              {value}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([row, value]) => (
          <tr key={row}>
            <th scope="row">{value}</th>
            {columns.map(([column]) => (
              <td key={column}>{cell([row, column])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Scrolls the map, and not the page round it. */
function centreOnTabStop(frame: HTMLElement | null): void {
  const cell = frame?.querySelector("[tabindex='0']")?.getBoundingClientRect();
  if (!frame || !cell) return;
  const { x, y, width, height } = frame.getBoundingClientRect();
  frame.scrollBy(cell.x - x - width / 2, cell.y - y - height / 2);
}

interface Props {
  map: LevelMap;
  /** The page of each axis. */
  pages: number[];
  /** The cell to show first, if it is on these pages. */
  landmark: Coordinates;
  chosen: Coordinates | undefined;
}

/** One page of a map. It is one stop for Tab, and the arrow keys move within it. */
export function Cells({ map, pages, landmark, chosen }: Props): JSX.Element {
  const [rows = [], columns] = map.axes.map((axis, i) =>
    ticksOn(pages[i] ?? 0, axis, pageLength(map)),
  );
  const shown = rows.flatMap(([row]) => columns?.map(([column]) => [row, column]) ?? [[row]]);
  const tabStop = String(
    shown.find((at) => String(at) === String(landmark)) ??
      shown.find((at) => cellAt(map, at).shade),
  );
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => centreOnTabStop(frame.current), [map, String(pages)]);

  const cell: DrawCell = (at, caption) => {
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
      ref={frame}
      class={columns ? "grid scroller" : "line"}
      style={{ "--digits": Math.max(...rows.map(([, value]) => value.length)) }}
      role="group"
      aria-label={words.value.map.label}
      onKeyDown={(event) => followArrow(event.currentTarget, event)}
    >
      {columns ? (
        <Grid rows={rows} columns={columns} cell={cell} />
      ) : (
        rows.map(([row, value]) => cell([row], value))
      )}
    </div>
  );
}
