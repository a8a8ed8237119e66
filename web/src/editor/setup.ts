import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { lintKeymap } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { editText } from "../games/current";
import { MAX_GAME_CHARACTERS } from "../games/game";
import { notice } from "../shell/notice";
import type { Words } from "../words/en";
import { highlighting, pileLanguage } from "./language";

const theme = EditorView.theme({
  "&": { maxHeight: "70vh", fontSize: "var(--minor-size)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--code-font)", lineHeight: "1.55" },
  ".cm-content": { minHeight: "12rem", padding: "0.6rem 0" },
  ".cm-gutters": { background: "none", border: "none", color: "var(--faint)" },
  ".cm-lintRange": { backgroundColor: "var(--warning-tint)" },
  ".cm-lintRange-error": { backgroundColor: "var(--bad-tint)" },
  ".cm-tooltip": { maxWidth: "min(30rem, 90vw)", fontFamily: "var(--font)" },
});

const lengthLimit = EditorState.changeFilter.of(({ newDoc }) => {
  if (newDoc.length <= MAX_GAME_CHARACTERS) return true;
  notice.value = "gameTooLong";
  return false;
});

/** Tab is left to the browser, so that the keyboard can leave the editor. */
export function stateFor(text: string, said: Words["editor"]): EditorState {
  return EditorState.create({
    doc: text,
    extensions: [
      lineNumbers(),
      highlightSpecialChars(),
      history(),
      bracketMatching(),
      keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap]),
      pileLanguage,
      highlighting,
      theme,
      lengthLimit,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": said.label }),
      EditorState.phrases.of(said.phrases),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) editText(state.doc.toString());
      }),
    ],
  });
}
