import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LevelMap, Rules } from "../engine/output";
import { latestOutput, useQuery } from "../engine/query";
import { numberIn } from "../form/model";
import { game } from "../games/current";
import { chosenStart } from "../games/start";
import { Result } from "../results/Result";
import { NumberPhrase, Switch, Tick } from "../shell/controls";
import { saveFile } from "../shell/save";
import { words } from "../words";
import { MapView } from "./MapView";

/** Up to L2, as far as the exam looks. That much can be found even in an endless game. */
const FIRST_LEVELS = "--up-to=2";

/** How far each axis goes from the value typed. */
const STRETCH = 400n;

function rangeFrom(typed: string): string[] {
  const from = numberIn(typed);
  return from === undefined ? [] : [`--range=${from}..${from + STRETCH - 1n}`];
}

function SaveOnce(props: { svg: string; done: () => void }): null {
  useEffect(() => {
    saveFile("map.svg", props.svg);
    props.done();
  }, []);
  return null;
}

/** The picture is drawn only when it is asked for. */
function MapDownload(props: { command: string[]; done: () => void }): JSX.Element {
  const picture = useQuery<string>(game.value.text, props.command, "svg");
  return <Result of={picture}>{(svg) => <SaveOnce svg={svg} done={props.done} />}</Result>;
}

export function MapPanel({ rules }: { rules: Rules }): JSX.Element {
  const said = words.value.map;
  const [subject, setSubject] = useState<keyof typeof said.subjects>(
    chosenStart.value && "heaps" in chosenStart.value ? "heaps" : "params",
  );
  const [firstLevels, setFirstLevels] = useState(false);
  const [from, setFrom] = useState("");
  const [downloading, setDownloading] = useState(false);
  // Two heaps have a grid, but an exam's task is about one line of it.
  const hasLine = rules.heaps === 2 && rules.params.length === 1;
  const command = [
    "table",
    ...(hasLine && subject === "params" ? ["--params"] : []),
    ...rangeFrom(from),
    ...(firstLevels ? [FIRST_LEVELS] : []),
  ];
  const map = useQuery<LevelMap>(game.value.text, command);
  const clipped = latestOutput(map)?.axes.some((axis) => axis.clipped) ?? false;
  return (
    <>
      <div class="row tools">
        {hasLine && (
          <Switch
            label={said.varies}
            options={said.subjects}
            value={subject}
            onChange={setSubject}
          />
        )}
        {(clipped || from !== "") && (
          <NumberPhrase label={said.from} value={from} onChange={setFrom} />
        )}
        <Tick label={said.firstLevels} value={firstLevels} onChange={setFirstLevels} />
        <button class="quiet" onClick={() => setDownloading(true)}>
          {said.downloadMap}
        </button>
      </div>
      {downloading && <MapDownload command={command} done={() => setDownloading(false)} />}
      <Result of={map}>{(output) => <MapView map={output} />}</Result>
    </>
  );
}
