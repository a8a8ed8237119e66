import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Editor } from "../editor/Editor";
import { Reminder } from "../editor/Reminder";
import type { Failure } from "../engine/output";
import { GameForm } from "../form/GameForm";
import { game, view } from "../games/current";
import { words } from "../words";
import { Tabs } from "./controls";
import { GameMenu } from "./GameMenu";
import { Sharing } from "./Sharing";

export function GamePane({ failures }: { failures: Failure[] | undefined }): JSX.Element {
  const said = words.value.game;
  // The editor is made when first shown, and then only hidden, so that it keeps its history.
  const editorWanted = useRef(false);
  editorWanted.current ||= view.value === "text";
  return (
    <section class="pane game" aria-label={said.heading}>
      <GameMenu />
      <Tabs
        label={said.heading}
        options={said.views}
        value={view.value}
        onChange={(chosen) => (view.value = chosen)}
      >
        {view.value === "form" && <GameForm />}
        {editorWanted.current && (
          <div hidden={view.value !== "text"}>
            <Editor text={game.value.text} failures={failures} />
            <Reminder />
          </div>
        )}
      </Tabs>
      <Sharing />
    </section>
  );
}
