import { setDiagnostics, type Diagnostic as Underline } from "@codemirror/lint";
import { EditorView } from "@codemirror/view";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Status, type Failure, type Place } from "../engine/output";
import { gamesOpened, view } from "../games/current";
import { projecting } from "../shell/layout";
import { words } from "../words";
import { placeInGame, rangeOf } from "./places";
import { stateFor } from "./setup";

const placeToShow = signal<Place>();

/** Brings the editor up with that place selected. */
export function showPlace(place: Place): void {
  projecting.value = false;
  view.value = "text";
  placeToShow.value = { ...place };
}

function underlines(text: string, failures: Failure[]): Underline[] {
  return failures.flatMap((failure) => {
    const place = placeInGame(failure);
    if (!place) return [];
    const severity = failure.status === Status.badInput ? "error" : "warning";
    return { ...rangeOf(text, place), severity, message: failure.message };
  });
}

interface Props {
  text: string;
  /** Absent while those of this text are not known. */
  failures: Failure[] | undefined;
}

export function Editor({ text, failures }: Props): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const said = words.value.editor;

  useLayoutEffect(() => {
    // In a shadow root CodeMirror adopts its style sheets, so the page can forbid inline styles.
    const root = host.current?.attachShadow({ mode: "open" });
    editor.current = new EditorView({ parent: root, root });
    return () => editor.current?.destroy();
  }, []);

  useLayoutEffect(() => editor.current?.setState(stateFor(text, said)), [gamesOpened.value, said]);

  useLayoutEffect(() => {
    if (editor.current?.state.doc.toString() !== text)
      editor.current?.setState(stateFor(text, said));
  }, [text]);

  useLayoutEffect(() => {
    if (!editor.current) return;
    const { state } = editor.current;
    editor.current.dispatch(
      setDiagnostics(state, underlines(state.doc.toString(), failures ?? [])),
    );
  }, [failures, gamesOpened.value]);

  // Not after the next paint, or a key pressed before that would miss the place.
  const place = placeToShow.value;
  useLayoutEffect(() => {
    if (!place || !editor.current) return;
    const { from, to } = rangeOf(editor.current.state.doc.toString(), place);
    editor.current.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    editor.current.focus();
  }, [place]);

  return <div class="editor" ref={host} />;
}
