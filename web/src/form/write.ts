import type { Words } from "../words/en";
import {
  numberIn,
  rangeOf,
  TASK_NUMBERS,
  type Form,
  type FormMove,
  type TaskNumber,
} from "./model";

const ITEMS: Record<Form["wanted"][TaskNumber], string> = {
  least: "min(S)",
  greatest: "max(S)",
  twoLeast: "smallest(2, S)",
  twoGreatest: "largest(2, S)",
  leastAndGreatest: "min(S), max(S)",
  count: "count()",
  all: "S",
};

const REPEAT_RULES: Record<Form["repeats"], string[]> = {
  allowed: [],
  notOpponents: ["use no_repeat"],
  notOwn: ["use no_repeat_own"],
};

function spell(field: string): string {
  return String(numberIn(field));
}

function spellMove({ operation, amount }: FormMove): string {
  const k = spell(amount);
  const spellings: Record<FormMove["operation"], string> = {
    add: `+${k}`,
    multiply: `*${k}`,
    subtract: `-${k}`,
    divideDown: `//${k}`,
    divideUp: `= ceil_div(h, ${k})`,
    divideExactly: `//${k} if h % ${k} == 0`,
  };
  return spellings[operation];
}

function moveLines({ moves }: Form): string[] {
  const spelled = moves.map(spellMove);
  // In a list, an `if` on one move could be read as covering them all.
  const guarded = moves.some(({ operation }) => operation === "divideExactly");
  return (guarded ? spelled : [spelled.join(", ")]).map((items) => `moves ${items}`);
}

function endLines(form: Form): string[] {
  const growing = form.goal === "atLeast";
  const measures: Record<Form["measure"], string> = {
    sum: "total",
    product: "product(heaps)",
    either: growing ? "max(heaps)" : "min(heaps)",
  };
  const measure = measures[form.twoHeaps ? form.measure : "sum"];
  const goal = `end when ${measure} ${growing ? ">=" : "<="} ${spell(form.threshold)}`;
  if (!growing || numberIn(form.upperBound) === undefined) return [goal];
  return [`end when ${measure} > ${spell(form.upperBound)}: next move wins`, goal];
}

function taskLine(form: Form, task: TaskNumber): string {
  const conditions = { 19: form.unlucky ? "unlucky" : "L1", 20: "W2", 21: "L2" };
  return `task ${task}: ${ITEMS[form.wanted[task]]} where ${conditions[task]}`;
}

/** The Pile text of a form that has no faults. */
export function writeGame(form: Form, comments: Words["comments"]): string {
  const { from, to } = rangeOf(form);
  return [
    `# ${comments.start}`,
    `param S in ${from}..${to ?? ""}`,
    form.twoHeaps ? `heaps ${spell(form.firstHeap)}, S` : "heaps S",
    "",
    `# ${comments.moves}`,
    ...moveLines(form),
    ...REPEAT_RULES[form.repeats],
    ...endLines(form),
    "",
    `# ${comments.tasks}`,
    ...TASK_NUMBERS.map((task) => taskLine(form, task)),
    "",
  ].join("\n");
}
