import { isObject, type EntityRef, type Transition } from "@acp-fold/core";
import type { History } from "@acp-fold/core/recording";
import { callIdOf, isSame } from "./entities.js";
import { untouchedFields } from "./untouched.js";

/** What an event did to a field: a transition's operation, or one of the two ways to have none. */
export type Effect = Transition["op"] | "omit" | "same";

export interface Cell {
  readonly effect: Effect;
  /** The new value; for an append what was added, and for an ignored value what was sent. */
  readonly value?: unknown;
  readonly transition?: Transition;
}

export interface Matrix {
  readonly fields: readonly string[];
  readonly columns: readonly { readonly seq: number; readonly cells: ReadonlyMap<string, Cell> }[];
}

export function layOutMatrix(history: History, ref: EntityRef, seqs: readonly number[]): Matrix {
  const id = callIdOf(history, ref);
  const columns = seqs.map((seq) => {
    const cells = new Map<string, Cell>();
    for (const transition of history.transitionsAt(seq)) {
      if (isSame(transition, ref)) for (const [field, cell] of cellsOf(transition)) cells.set(field, cell);
    }
    const untouched = id === undefined ? undefined : untouchedFields(history, seq, id, ref);
    for (const field of untouched?.omitted ?? []) if (!cells.has(field)) cells.set(field, { effect: "omit" });
    for (const field of untouched?.same ?? []) if (!cells.has(field)) cells.set(field, { effect: "same" });
    return { seq, cells };
  });
  const fields = new Set(columns.flatMap(({ cells }) => [...cells.keys()]));
  return { fields: [...fields].filter((field) => field !== "key" && field !== "id"), columns };
}

function cellsOf(transition: Transition): [field: string, cell: Cell][] {
  const effect = transition.op;
  if (transition.op === "append")
    return [[transition.field, { effect, transition, value: transition.added }]];
  if (transition.op === "keep") return [[transition.field, { effect, transition, value: transition.sent }]];
  if (transition.field !== undefined)
    return [[transition.field, { effect, transition, value: transition.after }]];
  const whole = effect === "create" ? transition.after : transition.before;
  return Object.entries(isObject(whole) ? whole : {}).map(([field, value]) => [
    field,
    { effect, transition, value },
  ]);
}
