// Tokenises Pile with the libraries that VS Code itself uses.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { URL } from "node:url";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";

const extension = new URL("../", import.meta.url);
const project = new URL("../../", extension);
const read = (path, folder) => readFileSync(new URL(path, folder), "utf8");

const { contributes } = JSON.parse(read("package.json", extension));
const [{ path, scopeName }] = contributes.grammars;
const wasm = createRequire(import.meta.url).resolve("vscode-oniguruma/release/onig.wasm");
await oniguruma.loadWASM(readFileSync(wasm));
const grammar = await new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async () => textmate.parseRawGrammar(read(path, extension), path),
}).loadGrammar(scopeName);

// [text, scope] for each piece but blanks. The scope is the innermost, or "" for plain text.
function tokens(text) {
  let state = textmate.INITIAL;
  return text.split("\n").flatMap((line) => {
    const result = grammar.tokenizeLine(line, state);
    state = result.ruleStack;
    return result.tokens
      .map(({ startIndex, endIndex, scopes }) => [
        line.slice(startIndex, endIndex).trim(),
        scopes.slice(1).at(-1)?.replace(/\.pile$/, "") ?? "",
      ])
      .filter(([piece]) => piece !== "");
  });
}

const scopeOf = (word, text) => tokens(text).find(([piece]) => piece.includes(word))[1];

// The three groups of Pile.g4's `tokens` block, each of which starts with a comment.
const g4 = read("grammar/Pile.g4", project);
const [reserved, statements, contextual] = g4
  .match(/^tokens \{([^}]*)\}/m)[1]
  .split(/(?:\s*\/\/.*)+/)
  .slice(1)
  .map((group) => group.toLowerCase().match(/\w+/g));

test("reserved words are marked anywhere, in any case, but not inside a name", () => {
  assert.ok(reserved.includes("where"));
  for (const word of reserved) {
    for (const spelling of [word, word.toUpperCase()]) {
      assert.match(scopeOf(spelling, `1 ${spelling}(`), /^(keyword|variable|constant)\./, word);
    }
    assert.deepEqual(tokens(`я${word} ${word}_1`), [[`я${word} ${word}_1`, ""]]);
  }
});

test("a statement's keyword is marked only as its first word", () => {
  assert.ok(statements.includes("moves"));
  for (const word of statements) {
    for (const before of ["", "\u00a0 ", "x; ", "{"]) {
      assert.equal(scopeOf(word, `${before}${word} y`), "keyword.other.statement", word);
    }
    assert.equal(scopeOf(word, `1 + ${word}`), "", word);
  }
});

test("`when` is the only other keyword, and follows `end`", () => {
  assert.deepEqual(contextual, ["when", "if_else", "and_effect", "task_name", "terminator"]);
  assert.equal(scopeOf("when", "end when x"), "keyword.other.statement");
  assert.equal(scopeOf("when", "x + when"), "");
});

test("each operator of Pile.g4 is one token", () => {
  const signs = [...g4.matchAll(/^[A-Z_]+: '([-+*/%=!<>.]+)';/gm)].map((match) => match[1]);
  assert.ok(signs.includes("**"));
  for (const sign of [...signs, "+=", "-=", "*=", "//=", "−", "×", "≥", "≠"]) {
    assert.deepEqual(tokens(`a ${sign} b`)[1], [sign, "keyword.operator"]);
  }
});

test("a game is marked piece by piece", () => {
  const game = `move "a \\"#": куча //= 1_000 / 2S  # if "
    end when stuck: last move loses
    task 26.1a: min(S) where w2`;
  assert.deepEqual(tokens(game), [
    ["move", "keyword.other.statement"],
    ['"', "string.quoted.double"],
    ["a", "string.quoted.double"],
    ['\\"', "constant.character.escape"],
    ["#", "string.quoted.double"],
    ['"', "string.quoted.double"],
    [": куча", ""],
    ["//=", "keyword.operator"],
    ["1_000", "constant.numeric.integer"],
    ["/", "invalid.illegal.operator"],
    ["2S", ""],
    ['# if "', "comment.line.number-sign"],
    ["end when", "keyword.other.statement"],
    ["stuck", "variable.language"],
    [":", ""],
    ["last move loses", "constant.language.verdict"],
    ["task", "keyword.other.statement"],
    ["26.1a", "entity.name.type.task"],
    [":", ""],
    ["min", "entity.name.function"],
    ["(S)", ""],
    ["where", "keyword.control"],
    ["w2", "support.constant.level"],
  ]);
});

test("a string that is not closed ends with its line", () => {
  assert.equal(scopeOf("moves", 'import "club\nmoves +1'), "keyword.other.statement");
});

test("in the samples and the library, only names and punctuation stay plain", () => {
  for (const name of ["samples/", "stdlib/"]) {
    const folder = new URL(name, project);
    const files = readdirSync(folder).filter((file) => file.endsWith(".pile"));
    assert.notEqual(files.length, 0);
    for (const file of files) {
      for (const [piece, scope] of tokens(read(file, folder))) {
        assert.doesNotMatch(scope, /^invalid/, `${file}: ${piece}`);
        if (scope !== "") continue;
        for (const word of piece.split(/[\s,:;()[\]{}]+/).filter(Boolean)) {
          assert.match(word, /^[\p{L}_][\p{L}\w]*$/u, file);
          assert.ok(!reserved.includes(word), `${file}: ${word}`);
        }
      }
    }
  }
});

test("the language's configuration comments lines as the grammar reads them", () => {
  const { comments } = JSON.parse(read(contributes.languages[0].configuration, extension));
  assert.match(scopeOf("moves", `${comments.lineComment} moves +1`), /^comment\./);
});
