import {
  HighlightStyle,
  StreamLanguage,
  syntaxHighlighting,
  type StringStream,
} from "@codemirror/language";
import { tags } from "@lezer/highlight";
import grammar from "../../../grammar/Pile.g4?raw";

// The grammar lists the reserved words, then those that begin a statement, from PARAM, and then
// those told by their context, from WHEN.
const tokens = (/^tokens \{([^}]*)\}/m.exec(grammar.replace(/\/\/.*/g, ""))?.[1] ?? "")
  .toLowerCase()
  .split(/\W+/)
  .filter((word) => word !== "");
const RESERVED = new Set(tokens.slice(0, tokens.indexOf("param")));
const OPENING = new Set(tokens.slice(tokens.indexOf("param"), tokens.indexOf("when")));

/** The previous token of the statement, in lower case. */
interface State {
  previous: string;
}

function styleOfWord(word: string, previous: string): string | null {
  const opens = previous === "" || previous === "each";
  if (RESERVED.has(word) || (opens && OPENING.has(word))) return "keyword";
  if (word === "when" && previous === "end") return "keyword";
  return /^[wl]\d+$/.test(word) ? "atom" : null;
}

function readToken(stream: StringStream, previous: string): string | null {
  if (stream.match(/^#.*/)) return "comment";
  if (stream.match(/^"(\\.|[^"\\])*"?/)) return "string";
  if (stream.match(/^\d[\d_]*/)) return "number";
  if (stream.match(/^[\p{L}_][\p{L}\d_]*/u)) {
    return styleOfWord(stream.current().toLowerCase(), previous);
  }
  stream.next();
  return null;
}

export const pileLanguage = StreamLanguage.define<State>({
  startState: () => ({ previous: "" }),
  token(stream, state) {
    if (stream.sol()) state.previous = "";
    if (stream.eatSpace()) return null;
    const style = readToken(stream, state.previous);
    const token = stream.current().toLowerCase();
    state.previous = token === ";" || token === "{" ? "" : token;
    return style;
  },
  languageData: { commentTokens: { line: "#" } },
});

export const highlighting = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.keyword, color: "var(--accent)", fontWeight: "600" },
    { tag: tags.atom, color: "#7a2ea0", fontWeight: "600" },
    { tag: tags.number, color: "#9c3706" },
    { tag: tags.string, color: "#1c6b3c" },
    { tag: tags.comment, color: "var(--faint)" },
  ]),
);
