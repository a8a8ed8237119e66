// The parts of the command's JSON that the page reads. docs/command.md and docs/showing.md have
// the whole shapes.

/** A bigint where a number would round. */
export type Integer = number | bigint;

export interface Place {
  file: string;
  line: number;
  column: number;
  end_line: number;
  end_column: number;
}

export interface Diagnostic {
  code: string;
  message: string;
  notes: string[];
  example?: string;
  place?: Place;
}

export const Status = { done: 0, expectationFailed: 1, badInput: 2, undecided: 3 } as const;

export interface Failure extends Diagnostic {
  status: number;
}

export interface Task {
  name: string;
  question: string;
  status: number;
  answer: (Integer | string)[] | null;
  qualifying?: { param: string; values: { first: Integer }[] };
  remarks?: string[];
  notes?: string[];
  table?: string[][];
  error?: Diagnostic;
}

export interface Answers {
  tasks: Task[];
}

export type Block =
  | { kind: "heading" | "paragraph" | "item"; text: string; depth: number }
  | { kind: "tree"; table: string[][] };

export interface Solution {
  blocks: Block[];
}

export interface Rules extends Solution {
  params: string[];
  heaps: number | null;
}

export interface Axis {
  name: string;
  values: Integer[];
  clipped: boolean;
}

export interface Shade {
  name: string;
  group: string;
  colour: string;
  dark: boolean;
}

export interface LevelMap {
  axes: [Axis] | [Axis, Axis];
  fixed: string;
  leading_heaps: Integer[] | null;
  key: Record<string, Shade>;
  legend: string;
  cells: (string | null)[];
}

export interface Position {
  heaps: Integer[];
  text: string;
}

export interface Move {
  player: 1 | 2;
  move: string;
  to: Position;
  key: string;
}

export interface Standing {
  start: Position;
  played: Move[];
  over: boolean;
  remarks: string[];
  moves: Move[];
  moves_complete: boolean;
  hint: string | null;
}
