import { valueOf, type Edit, type Patch } from "../../editing/edits.js";
import type { OpenSession } from "../../editing/transaction.js";
import { TOOL_CALL, type StoredToolCall } from "../../entities/tool-call.js";
import { dig, isEqual, isObject, NONE } from "../../model/json.js";
import type { Rule } from "../../model/rules.js";
import { isUnfinished } from "../../model/status.js";
import * as table from "../../state/collections/table.js";
import { factsOf } from "../../state/facts.js";
import { tableOf } from "../../state/lists.js";

// In v1, agents build the call in a permission request apart from the one that they announce.

type Fields = Patch<StoredToolCall>;

/** A request follows its call closely, so a search of the newest few costs nothing and misses nothing. */
const RECENT_CALLS = 16;

/** Whether the request tells of the same work as the call: it shares some input or a file, and contradicts no input. */
function agrees({ rawInput: known, locations }: StoredToolCall, fields: Fields): boolean {
  const sent = valueOf(fields.rawInput);
  const shared = keysOf(known).filter((key) => dig(sent, key) !== undefined);
  if (shared.length > 0) return shared.every((key) => isEqual(dig(known, key), dig(sent, key)));
  const path = valueOf(fields.locations)?.[0]?.path;
  return path !== undefined && path === locations[0]?.path;
}

function keysOf(input: unknown): readonly string[] {
  return isObject(input) ? Object.keys(input) : NONE;
}

/** Leaves out what says less than the call does. What contradicts it applies, since the user must judge that. */
export function withoutLosses(call: StoredToolCall, fields: Fields): Fields {
  const keep = (sent: unknown, rule: Rule = "request-says-less"): Edit<never> => ({ op: "keep", sent, rule });
  const input = valueOf(fields.rawInput);
  const title = valueOf(fields.title);
  const kept = Object.assign({}, fields);
  // A call with no input yet has a placeholder for a title.
  const known = keysOf(call.rawInput);
  if (known.length > 0 && agrees(call, fields)) {
    if (input !== undefined && known.some((key) => dig(input, key) === undefined))
      kept.rawInput = keep(input);
    if (title && title.length < (call.title ?? "").length) kept.title = keep(title);
    if (valueOf(fields.kind) === "other" && call.kind !== "other") kept.kind = keep("other");
  }
  if (call.rawInput !== null && isEqual(input, {})) kept.rawInput = keep(input, "empty-input-keeps");
  return kept;
}

/** The announced call that a request with an unknown id is about: one of its kind, with the same input or file. */
export function findMeantCall(data: OpenSession, fields: Fields): StoredToolCall | undefined {
  for (const call of table.lastWhile(tableOf(data, TOOL_CALL), (_, taken) => taken < RECENT_CALLS)) {
    if (!isUnfinished(call) || call.kind !== valueOf(fields.kind)) continue;
    // A call that has been asked about already shows that the agent uses real ids, or is not the one that waits.
    const { wasAsked, unannounced } = factsOf(data, TOOL_CALL.facts, call.key);
    if (wasAsked || unannounced !== null) continue;
    if (agrees(call, fields)) return call;
  }
  return undefined;
}
