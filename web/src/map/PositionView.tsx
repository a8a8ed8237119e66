import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { currentReply, useQuery } from "../engine/query";
import { game } from "../games/current";
import { nameOf, optionsFor, type Start } from "../games/start";
import { WrittenSolution } from "../results/Document";
import { Result } from "../results/Result";
import { Choice, Tick } from "../shell/controls";
import { resultsTab } from "../shell/layout";
import { saveFile } from "../shell/save";
import { words } from "../words";

const STRATEGY = "0";
const DEPTHS = [2, 3, 4];
/** In a narrower window, in pixels, a tree is better scrolled than shrunk. */
const FITS_LEGIBLY_FROM = 640;

function Tree({ start }: { start: Start }): JSX.Element {
  const said = words.value.map;
  const [depth, setDepth] = useState(STRATEGY);
  const [fitted, setFitted] = useState(innerWidth >= FITS_LEGIBLY_FROM);
  const shape = depth === STRATEGY ? [] : ["--full", `--depth=${depth}`];
  const tree = useQuery<string>(game.value.text, ["tree", ...optionsFor(start), ...shape], "svg");
  const svg = currentReply(tree)?.output;
  const shapes = {
    [STRATEGY]: said.strategy,
    ...Object.fromEntries(DEPTHS.map((moves) => [moves, said.allMoves(moves)])),
  };
  return (
    <>
      <div class="row tools">
        <Choice<string> label={said.tree} options={shapes} value={depth} onChange={setDepth} />
        <Tick label={said.fit} value={fitted} onChange={setFitted} />
        <button class="quiet" disabled={!svg} onClick={() => svg && saveFile("tree.svg", svg)}>
          {said.download}
        </button>
      </div>
      <Result of={tree}>
        {(picture) => (
          <div class={fitted ? "tree scroller fitted" : "tree scroller"} tabIndex={0}>
            {/* As an image, an SVG can neither run nor load anything. */}
            <img alt={said.tree} src={`data:image/svg+xml,${encodeURIComponent(picture)}`} />
          </div>
        )}
      </Result>
    </>
  );
}

export function PositionView({ start }: { start: Start }): JSX.Element {
  const said = words.value.map;
  const heading = useRef<HTMLDivElement>(null);
  useEffect(() => heading.current?.scrollIntoView({ block: "nearest" }), [start]);
  return (
    <section class="position">
      <div class="row" ref={heading}>
        <h2>{said.position(nameOf(start))}</h2>
        <button class="primary" onClick={() => (resultsTab.value = "play")}>
          {said.playFromHere}
        </button>
      </div>
      <Tree start={start} />
      <WrittenSolution options={[...optionsFor(start), "--strategy"]} />
    </section>
  );
}
