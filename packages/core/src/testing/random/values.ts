import type { ProtocolVersion } from "../../index.js";
import type { CallContent, CallFields, CallUpdate } from "../builders/calls.js";
import type { Dice } from "./dice.js";

/** With what reducers get wrong: edges of white space, repeats, nothing at all, and more than one byte. */
export function text(dice: Dice): string {
  return dice.pick("Hello", " world", "ha", "ha", " ", "\n\n", "", "é😀", "<b>x</b>", "Done.");
}

export function title(dice: Dice): string {
  return dice.pick("Read a.txt", "Edit b.txt", "npm test", "Search");
}

export function callContent(dice: Dice): CallContent {
  if (dice.chance(0.8)) return text(dice);
  return { type: "diff", path: path(dice), newText: "new", ...(dice.chance(0.5) && { oldText: "old" }) };
}

function path(dice: Dice): string {
  return dice.pick("/workspace/a.txt", "/workspace/b.txt");
}

const FIELDS: { readonly [Field in keyof CallFields]-?: (dice: Dice) => CallFields[Field] } = {
  title,
  name: (dice) => dice.pick("read", "bash", "mcp__docs__find"),
  kind: (dice) => dice.pick("read", "edit", "execute", "other"),
  status: (dice) => dice.pick("pending", "in_progress", "completed", "completed", "failed"),
  content: (dice) => dice.some(3, () => callContent(dice)).slice(1),
  locations: (dice) => dice.some(3, () => ({ path: path(dice) })).slice(1),
  rawInput: (dice) => dice.pick<unknown>({}, { path: path(dice) }, { command: "ls", flags: { all: true } }),
  rawOutput: (dice) => dice.pick<unknown>("text", 0, false, { lines: 1 }, { code: 0 }),
  _meta: (dice) => ({ [dice.pick("trace", "cost")]: dice.pick<unknown>(1, { part: dice.below(3) }) }),
};

/** Some of a call's fields. */
export function callFields(dice: Dice): Partial<CallFields> {
  const chosen = Object.entries(FIELDS).filter(() => dice.chance(0.3));
  return Object.fromEntries(chosen.map(([field, make]) => [field, make(dice)]));
}

/** The same, and now and then a `null`, which is rarer in v1 as it says nothing there. */
export function callUpdate(dice: Dice, version: ProtocolVersion): CallUpdate {
  const nulled = dice.chance(0.15 * version) ? dice.any(Object.keys(FIELDS)) : undefined;
  return { ...callFields(dice), ...(nulled !== undefined && { [nulled]: null }) };
}
