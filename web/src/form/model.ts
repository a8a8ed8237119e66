import * as v from "valibot";

export const MAX_MOVES = 8;
/** So that every number fits 64 bits. */
const MAX_DIGITS = 18;

export const OPERATIONS = [
  "add",
  "multiply",
  "subtract",
  "divideDown",
  "divideUp",
  "divideExactly",
] as const;
const MEASURES = ["sum", "product", "either"] as const;
const GOALS = ["atLeast", "atMost"] as const;
const REPEATS = ["allowed", "notOpponents", "notOwn"] as const;
export const WANTED = [
  "least",
  "greatest",
  "twoLeast",
  "twoGreatest",
  "leastAndGreatest",
  "count",
  "all",
] as const;

/** Numbers are kept as typed. Links and drafts hold this, so a new field must be optional. */
export const FormSchema = v.object({
  twoHeaps: v.boolean(),
  firstHeap: v.string(),
  /** The range of S; an empty end follows from the threshold. */
  from: v.string(),
  to: v.string(),
  moves: v.pipe(
    v.array(v.object({ operation: v.picklist(OPERATIONS), amount: v.string() })),
    v.minLength(1),
    v.maxLength(MAX_MOVES),
  ),
  repeats: v.picklist(REPEATS),
  measure: v.picklist(MEASURES),
  goal: v.picklist(GOALS),
  threshold: v.string(),
  /** Who goes past this has lost; empty if there is no such bound. */
  upperBound: v.string(),
  unlucky: v.boolean(),
  wanted: v.object({ 19: v.picklist(WANTED), 20: v.picklist(WANTED), 21: v.picklist(WANTED) }),
});

export type Form = v.InferOutput<typeof FormSchema>;
export type FormMove = Form["moves"][number];
export type TaskNumber = keyof Form["wanted"];

export const TASK_NUMBERS = [19, 20, 21] as const;

/** The game of samples/add-1-3-or-double.pile. */
export const FIRST_FORM: Form = {
  twoHeaps: false,
  firstHeap: "7",
  from: "",
  to: "",
  moves: [
    { operation: "add", amount: "1" },
    { operation: "add", amount: "3" },
    { operation: "multiply", amount: "2" },
  ],
  repeats: "allowed",
  measure: "sum",
  goal: "atLeast",
  threshold: "39",
  upperBound: "",
  unlucky: false,
  wanted: { 19: "least", 20: "twoLeast", 21: "least" },
};

export function numberIn(field: string): bigint | undefined {
  const digits = field.trim();
  return /^\d+$/.test(digits) && digits.length <= MAX_DIGITS ? BigInt(digits) : undefined;
}

/** The range of S that papers state: every start at which the game is not already over. */
export function usualRange(form: Form): { from: bigint; to?: bigint } {
  const threshold = numberIn(form.threshold) ?? 0n;
  const first = form.twoHeaps ? (numberIn(form.firstHeap) ?? 0n) : 0n;
  const product = form.twoHeaps && form.measure === "product" && first > 0n;
  // The greatest S at which the measure is at most `limit`.
  const within = (limit: bigint): bigint =>
    product ? limit / first : form.measure === "sum" ? limit - first : limit;
  if (form.goal === "atLeast") return { from: 1n, to: within(threshold - 1n) };
  const from = within(threshold) + 1n;
  return { from: from > 1n ? from : 1n };
}

export function rangeOf(form: Form): { from: bigint; to?: bigint } {
  const usual = usualRange(form);
  return { from: numberIn(form.from) ?? usual.from, to: numberIn(form.to) ?? usual.to };
}
