import { numberIn, rangeOf, type Form, type FormMove } from "./model";

export type Field = "firstHeap" | "from" | "to" | "threshold" | "upperBound" | `move${number}`;
export type Fault =
  { kind: "notANumber" | "emptyRange" | "movesLeadAway" } | { kind: "tooSmall"; least: bigint };

function check(field: string, least = 0n): Fault | undefined {
  const number = numberIn(field);
  if (number === undefined) return { kind: "notANumber" };
  return number < least ? { kind: "tooSmall", least } : undefined;
}

function checkOptional(field: string, least = 0n): Fault | undefined {
  return field.trim() === "" ? undefined : check(field, least);
}

function leastAmount({ operation }: FormMove): bigint {
  return operation === "add" || operation === "subtract" ? 1n : 2n;
}

function grows({ operation }: FormMove): boolean {
  return operation === "add" || operation === "multiply";
}

/** What keeps the form from describing a game. */
export function faultsOf(form: Form): Map<Field, Fault> {
  const faults = new Map<Field, Fault>();
  const note = (field: Field, fault: Fault | undefined): void => {
    if (fault) faults.set(field, fault);
  };
  const growing = form.goal === "atLeast";
  if (form.twoHeaps) note("firstHeap", check(form.firstHeap));
  note("from", checkOptional(form.from));
  note("to", checkOptional(form.to));
  form.moves.forEach((move, i) => note(`move${i}`, check(move.amount, leastAmount(move))));
  note("threshold", check(form.threshold));
  if (growing) note("upperBound", checkOptional(form.upperBound, numberIn(form.threshold)));
  if (faults.size > 0) return faults;

  const { from, to } = rangeOf(form);
  if (to !== undefined && to < from) note("to", { kind: "emptyRange" });
  if (form.moves.every((move) => grows(move) !== growing)) {
    note("threshold", { kind: "movesLeadAway" });
  }
  return faults;
}
