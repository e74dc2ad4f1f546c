import type { Transition } from "../../model/transitions.js";
import { explainRule } from "../../model/rules.js";
import { escapeControls, show } from "../values.js";
import type { Moment } from "./source.js";

const SHOWN_LINES = 20;

/** Has the name and the fields from which test runners print a diff. */
export class AssertionError extends Error {
  override readonly name = "AssertionError";
  readonly actual: unknown;
  readonly expected: unknown;

  constructor(lines: readonly string[], { history, seq }: Moment, actual?: unknown, expected?: unknown) {
    // A wrong value often has its cause here, as when the version had to be assumed.
    const diagnostics = history.listDiagnostics().filter((diagnostic) => diagnostic.seq <= seq);
    const notes = latest(diagnostics, (found) => `event ${found.seq}: ${found.code}: ${found.message}`);
    super([...lines, ...(notes.length > 0 ? ["Diagnostics:", ...notes] : [])].map(escapeControls).join("\n"));
    this.actual = actual;
    this.expected = expected;
  }
}

/** The end of a list, one indented line for each item. */
export function latest<T>(items: readonly T[], describe: (item: T) => string): string[] {
  const lines = items.slice(-SHOWN_LINES).map(describe);
  const hidden = items.length - lines.length;
  return [...(hidden > 0 ? [`… ${hidden} earlier`] : []), ...lines].map((line) => `  ${line}`);
}

export function describeTransition(transition: Transition): string {
  const { seq, rule } = transition;
  return `event ${seq}: ${describeChange(transition)} [${rule}] ${explainRule(rule)}`;
}

function describeChange(transition: Transition): string {
  switch (transition.op) {
    case "create":
      return "created";
    case "remove":
      return "removed";
    case "append":
      return `${transition.field} gained ${show(transition.added)}`;
    case "keep":
      return `${transition.field} stayed ${show(transition.after)} although ${show(transition.sent)} was sent`;
    default:
      return `${transition.field} went from ${show(transition.before)} to ${show(transition.after)}`;
  }
}
