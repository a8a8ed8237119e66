import type { Axis, Integer, LevelMap, Shade } from "../engine/output";
import type { Start } from "../games/start";

/** A place on each of the map's axes. */
export type Coordinates = number[];

export interface Cell {
  start: Start;
  /** Absent where the game is over, or there is no such start. */
  shade: Shade | undefined;
}

/** How many values of an axis are shown at once: what a phone can lay out without a pause. */
export function pageLength(map: LevelMap): number {
  return map.axes.length === 1 ? 400 : 80;
}

export function cellAt(map: LevelMap, at: Coordinates): Cell {
  const axes: Axis[] = map.axes;
  const values = axes.map((axis, i): Integer => axis.values[at[i] ?? 0] ?? 0);
  const code =
    map.cells[axes.reduce((cell, axis, i) => cell * axis.values.length + (at[i] ?? 0), 0)];
  return {
    start: map.leading_heaps
      ? { heaps: [...map.leading_heaps, ...values].join(", ") }
      : { params: Object.fromEntries(axes.map(({ name }, i) => [name, String(values[i])])) },
    shade: code ? map.key[code] : undefined,
  };
}

/** Where the map has this start, if it does. */
export function locate(map: LevelMap, start: Start): Coordinates | undefined {
  const axes: Axis[] = map.axes;
  const values =
    "heaps" in start
      ? start.heaps.split(", ").slice(-axes.length)
      : axes.map(({ name }) => start.params[name]);
  const at = axes.map((axis, i) => axis.values.findIndex((value) => String(value) === values[i]));
  if (at.includes(-1)) return undefined;
  const cell = cellAt(map, at);
  return cell.shade && JSON.stringify(cell.start) === JSON.stringify(start) ? at : undefined;
}

/** Where to open a map that is too large to show whole: at a position that the exam asks about. */
export function pointOfInterest({ axes, cells }: LevelMap): Coordinates {
  const lost = cells.indexOf("L1");
  const cell = Math.max(0, lost >= 0 ? lost : cells.findIndex((code) => code !== null));
  const width = axes[1]?.values.length;
  return width === undefined ? [cell] : [Math.floor(cell / width), cell % width];
}
