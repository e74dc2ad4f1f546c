import { dig, isEqual } from "../../model/json.js";
import type { Transition } from "../../model/transitions.js";
import type { Options } from "../../model/options.js";
import { show } from "../values.js";
import { AssertionError, describeTransition, latest } from "./failure.js";
import { momentOf, type Source } from "./source.js";

/** Some of a transition's properties, each compared whole. */
export interface ExpectedTransition extends Partial<
  Pick<Transition, "seq" | "entity" | "sessionId" | "key" | "field" | "op" | "rule">
> {
  readonly before?: unknown;
  readonly after?: unknown;
  readonly sent?: unknown;
  readonly added?: unknown;
}

/** What says which field is meant, from the widest to the narrowest. */
const ADDRESS = ["entity", "sessionId", "key", "field"] as const;

/** Throws unless some event gave such a transition, and then prints those that its field did have. */
export function assertTransition(source: Source, expected: ExpectedTransition, options: Options = {}): void {
  const moment = momentOf(source, options);
  const { history } = moment;
  const all = Array.from({ length: history.length }, (_, index) =>
    history.transitionsAt(history.start + index),
  ).flat();
  const wanted = Object.entries(expected);
  if (all.some((transition) => wanted.every(([key, value]) => isEqual(dig(transition, key), value)))) return;

  // If the field had no transition, those of its entity are the next best evidence.
  let nearest = all;
  for (const part of ADDRESS) {
    const nearer = nearest.filter((transition) => transition[part] === expected[part]);
    if (part in expected && nearer.length > 0) nearest = nearer;
  }
  const lines = latest(
    nearest,
    (found) => `${found.entity} ${show(found.key)}, ${describeTransition(found)}`,
  );
  const evidence = lines.length === 0 ? "There were none at all." : "The nearest:";
  throw new AssertionError([`No transition matches ${show(expected)}. ${evidence}`, ...lines], moment);
}
