// The text that the form writes, against a plain search that reads the form itself.

import { expect, test } from "vitest";
import { faultsOf } from "../src/form/faults";
import { FIRST_FORM, FormSchema, TASK_NUMBERS, type Form, type FormMove } from "../src/form/model";
import { writeGame } from "../src/form/write";
import { en } from "../src/words/en";
import { rowsOf } from "./support/solver";

interface Position {
  heaps: number[];
  /** The numbers of the last two moves, the latest first. */
  recent: number[];
}

function moved(heap: number, { operation, amount }: FormMove): number {
  const k = Number(amount);
  return {
    add: heap + k,
    multiply: heap * k,
    subtract: heap - k,
    divideDown: Math.floor(heap / k),
    divideUp: Math.ceil(heap / k),
    divideExactly: heap % k === 0 ? heap / k : -1,
  }[operation];
}

function options(form: Form, { heaps, recent }: Position): Position[] {
  const banned = { allowed: -1, notOpponents: recent[0], notOwn: recent[1] }[form.repeats];
  return form.moves.flatMap((move, kind) =>
    heaps.flatMap((heap, i) => {
      const next = moved(heap, move);
      if (kind === banned || next < 0 || next === heap) return [];
      return { heaps: heaps.map((old, j) => (i === j ? next : old)), recent: [kind, ...recent] };
    }),
  );
}

function ending(form: Form, { heaps }: Position): "reached" | "overshot" | undefined {
  const [a = 0, b] = heaps;
  const measures =
    b === undefined ? [a] : { sum: [a + b], product: [a * b], either: heaps }[form.measure];
  const threshold = Number(form.threshold);
  if (form.goal === "atMost") return measures.some((m) => m <= threshold) ? "reached" : undefined;
  if (form.upperBound && measures.some((m) => m > Number(form.upperBound))) return "overshot";
  return measures.some((m) => m >= threshold) ? "reached" : undefined;
}

function winsWithin(form: Form, position: Position, moves: number): boolean {
  const end = ending(form, position);
  if (end || moves === 0) return end === "overshot" && moves > 0;
  return options(form, position).some((next) => losesWithin(form, next, moves - 1));
}

function losesWithin(form: Form, position: Position, moves: number): boolean {
  const end = ending(form, position);
  if (end) return end === "reached";
  return options(form, position).every((next) => winsWithin(form, next, moves));
}

/** No start beyond this is within two moves of the end, in the games below. */
const LARGEST_START = 6000;

function searchedRows(form: Form): string[] {
  const startAt = (s: number): Position => ({
    heaps: form.twoHeaps ? [Number(form.firstHeap), s] : [s],
    recent: [],
  });
  const conditions = {
    19: (at: Position) =>
      form.unlucky
        ? options(form, at).some((next) => winsWithin(form, next, 1))
        : losesWithin(form, at, 1) && !losesWithin(form, at, 0),
    20: (at: Position) => winsWithin(form, at, 2) && !winsWithin(form, at, 1),
    21: (at: Position) => losesWithin(form, at, 2) && !losesWithin(form, at, 1),
  };
  const starts = Array.from({ length: Number(form.to || LARGEST_START) }, (_, i) => i + 1).filter(
    (s) => !ending(form, startAt(s)),
  );
  return TASK_NUMBERS.map((task) => {
    const all = starts.filter((s) => conditions[task](startAt(s)));
    const [least = "none", greatest = "none"] = [all[0], all.at(-1)];
    const row = {
      least: [least],
      greatest: [greatest],
      twoLeast: all.slice(0, 2),
      twoGreatest: all.slice(-2),
      leastAndGreatest: [least, greatest],
      count: [all.length],
      all,
    }[form.wanted[task]];
    return row.join(" ") || "none";
  });
}

function randomForm(seed: number): Form {
  let state = seed;
  const below = (n: number): number => (state = (state * 48271) % 2147483647) % n;
  const pick = <T>(...items: [T, ...T[]]): T => items[below(items.length)] ?? items[0];
  const growing = below(2) === 0;
  const twoHeaps = below(2) === 0;
  const threshold = 12 + below(40);
  const wanted = (): Form["wanted"][19] =>
    pick("least", ...FormSchema.entries.wanted.entries[19].options);
  const move = (...operations: [FormMove["operation"], ...FormMove["operation"][]]): FormMove => ({
    operation: pick(...operations),
    amount: String(2 + below(2)),
  });
  return {
    twoHeaps,
    firstHeap: String(growing ? 2 + below(4) : threshold + 1 + below(5)),
    from: "",
    // With two heaps a far start may be won through the other heap, so the range gets an end.
    to: twoHeaps && !growing ? "300" : "",
    moves: growing
      ? [{ operation: "add", amount: "1" }, move("add", "multiply"), move("multiply")]
      : [
          { operation: "subtract", amount: "1" },
          move("subtract"),
          move("divideDown", "divideUp", "divideExactly"),
        ],
    repeats: pick("allowed", "notOpponents", "notOwn"),
    measure: pick("sum", "product", "either"),
    goal: growing ? "atLeast" : "atMost",
    threshold: String(threshold),
    upperBound: pick("", String(threshold + below(20))),
    unlucky: pick(false, true),
    wanted: { 19: wanted(), 20: wanted(), 21: wanted() },
  };
}

test.for(Array.from({ length: 80 }, (_, i) => 1000 + 7919 * i))("random form %i", (seed) => {
  const form = randomForm(seed);
  expect(faultsOf(form)).toEqual(new Map());
  const game = writeGame(form, en.comments);
  expect(rowsOf(game), game).toEqual(searchedRows(form));
});

test.for<[Partial<Form>, string, string]>([
  [{ threshold: "" }, "threshold", "notANumber"],
  [{ threshold: "1".repeat(19) }, "threshold", "notANumber"],
  [{ twoHeaps: true, firstHeap: "1; moves +9" }, "firstHeap", "notANumber"],
  [{ moves: [{ operation: "divideDown", amount: "0" }] }, "move0", "tooSmall"],
  [{ upperBound: "38" }, "upperBound", "tooSmall"],
  [{ from: "39" }, "to", "emptyRange"],
  [{ goal: "atMost" }, "threshold", "movesLeadAway"],
])("%j is a fault", ([change, field, kind]) => {
  expect([...faultsOf({ ...FIRST_FORM, ...change })]).toMatchObject([[field, { kind }]]);
});
