import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Answers } from "../engine/output";
import { busy, stopAll } from "../engine/pool";
import { currentReply, type Query } from "../engine/query";
import { formIsUnfinished, gameIsBlank } from "../games/current";
import { spellRow } from "../results/cells";
import { Prose } from "../results/Prose";
import { words } from "../words";
import { resultsTab } from "./layout";

/** Shorter work is not worth a flash on the screen. */
const TICK_MS = 500;

function useTicks(running: boolean): number {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    setTicks(0);
    if (!running) return;
    const timer = setInterval(() => setTicks((before) => before + 1), TICK_MS);
    return () => clearInterval(timer);
  }, [running]);
  return running ? ticks : 0;
}

function useResultsInSight(): boolean {
  const [inSight, setInSight] = useState(true);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => setInSight(entries.at(-1)?.isIntersecting ?? true),
      { rootMargin: "0px 0px -25% 0px" },
    );
    document.querySelectorAll("#results").forEach((pane) => observer.observe(pane));
    return () => observer.disconnect();
  }, []);
  return inSight;
}

function showAnswers(): void {
  resultsTab.value = "answers";
  document.getElementById("results")?.scrollIntoView();
}

/** On a phone the answers are a screen away from the form, so they are repeated here. */
function Digest({ answers }: { answers: Query<Answers> }): JSX.Element | null {
  const inSight = useResultsInSight();
  const reply = currentReply(answers);
  if (inSight || !reply || formIsUnfinished.value || gameIsBlank.value) return null;
  return (
    <button class="status digest" onClick={showAnswers}>
      <span>
        {reply.output?.tasks.map(({ name, answer }) => (
          <span key={name} class="entry">
            {name}: <b>{answer ? spellRow(answer).join(" ") : "?"}</b>
          </span>
        )) ?? <Prose text={reply.failures[0]?.message ?? ""} />}
      </span>
      <span aria-hidden>↓</span>
    </button>
  );
}

export function StatusBar({ answers }: { answers: Query<Answers> }): JSX.Element {
  const said = words.value.results;
  const ticks = useTicks(busy.value);
  if (ticks === 0) return <Digest answers={answers} />;
  return (
    <div class="status" role="status">
      <span class="spinner" />
      {said.working}
      <span aria-hidden>{said.seconds(Math.ceil((ticks * TICK_MS) / 1000))}</span>
      <button aria-keyshortcuts="Escape" title="Esc" onClick={stopAll}>
        {said.stop}
      </button>
    </div>
  );
}
