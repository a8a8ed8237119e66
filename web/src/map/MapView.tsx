import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Axis, LevelMap } from "../engine/output";
import { chosenStart } from "../games/start";
import { Choice } from "../shell/controls";
import { words } from "../words";
import { Cells, paint } from "./Cells";
import { locate, pageLength, pointOfInterest } from "./coordinates";
import { PositionView } from "./PositionView";

function pageNames({ name, values }: Axis, length: number): Record<string, string> {
  const names: Record<string, string> = {};
  for (let first = 0; first < values.length; first += length) {
    const last = Math.min(first + length, values.length) - 1;
    names[first / length] = `${name}: ${String(values[first])}–${String(values[last])}`;
  }
  return names;
}

function Key({ map }: { map: LevelMap }): JSX.Element {
  const groups = new Map(Object.values(map.key).map((shade) => [shade.group, shade]));
  return (
    <ul class="key">
      {[...groups].map(([name, shade]) => (
        <li key={name} style={paint(shade)}>
          {name}
        </li>
      ))}
    </ul>
  );
}

export function MapView({ map }: { map: LevelMap }): JSX.Element {
  const said = words.value.map;
  const axes: Axis[] = map.axes;
  const length = pageLength(map);
  const start = chosenStart.value;
  const chosen = start && locate(map, start);
  const landmark = chosen ?? pointOfInterest(map);
  const [turned, setTurned] = useState<{ map: LevelMap; pages: number[] }>();
  const pages = turned?.map === map ? turned.pages : landmark.map((at) => Math.floor(at / length));
  const turn = (axis: number, page: number): void =>
    setTurned({ map, pages: pages.map((old, i) => (i === axis ? page : old)) });
  const [rows, columns] = map.axes;
  return (
    <>
      <p class="faint">
        {said.invitation} {columns && said.axes(rows.name, columns.name)}
      </p>
      {map.fixed && <p class="sentence">{map.fixed}</p>}
      <div class="row">
        {axes.map(
          (axis, i) =>
            axis.values.length > length && (
              <Choice
                key={i}
                label={said.part(axis.name)}
                options={pageNames(axis, length)}
                value={String(pages[i])}
                onChange={(page) => turn(i, Number(page))}
              />
            ),
        )}
      </div>
      <Cells map={map} pages={pages} landmark={landmark} chosen={chosen} />
      <Key map={map} />
      <p class="faint small">
        {map.legend} {axes.some(({ clipped }) => clipped) && said.clipped}
      </p>
      {chosen && <PositionView start={start} />}
    </>
  );
}
