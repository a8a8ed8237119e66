import type { ComponentChildren, JSX } from "preact";
import type { Answers, Rules } from "../engine/output";
import { currentReply, useQuery, type Query } from "../engine/query";
import { formIsUnfinished, game, gameIsBlank, gamesOpened } from "../games/current";
import { MapPanel } from "../map/MapPanel";
import { PlayPanel } from "../play/PlayPanel";
import { Tabs } from "../shell/controls";
import { resultsTab } from "../shell/layout";
import { words } from "../words";
import { Document } from "./Document";
import { Result } from "./Result";
import { TaskCard } from "./TaskCard";

interface Props {
  answers: Query<Answers>;
}

function AnswersPanel({ answers }: Props): JSX.Element {
  return (
    <Result of={answers}>
      {({ tasks }) =>
        tasks.map((task) => <TaskCard key={task.name} task={task} alone={tasks.length === 1} />)
      }
    </Result>
  );
}

/** The panels that need no answers, only a game with no errors. */
function RulesPanels({ answers }: Props): JSX.Element {
  const checked = useQuery<Rules>(game.value.text, ["check"]);
  const tab = resultsTab.value;
  return (
    <Result of={checked}>
      {(rules) => (
        <>
          {tab === "rules" && <Document blocks={rules.blocks} />}
          {tab === "map" && <MapPanel rules={rules} />}
          {tab === "play" && (
            <PlayPanel rules={rules} tasks={currentReply(answers)?.output?.tasks ?? []} />
          )}
        </>
      )}
    </Result>
  );
}

function Panel({ answers }: Props): ComponentChildren {
  const said = words.value;
  if (formIsUnfinished.value) return <p class="aside">{said.form.unfinished}</p>;
  if (gameIsBlank.value) return <p class="aside">{said.results.blank}</p>;
  if (resultsTab.value === "answers") return <AnswersPanel answers={answers} />;
  return <RulesPanels answers={answers} />;
}

export function ResultsPane({ answers }: Props): JSX.Element {
  const said = words.value.results;
  return (
    <section id="results" class="pane" aria-label={said.heading}>
      <Tabs
        label={said.heading}
        options={said.tabs}
        value={resultsTab.value}
        onChange={(tab) => (resultsTab.value = tab)}
      >
        <Panel key={gamesOpened.value} answers={answers} />
      </Tabs>
    </section>
  );
}
