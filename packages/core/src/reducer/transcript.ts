import type { EntityType, Rule } from "../model/transitions.js";
import { listsOf } from "../state/selectors/sessions.js";
import { rowKey, type Transcript } from "../state/session-data.js";
import type { OpenSession } from "./sessions.js";
import { recordCreate, recordRemove, type Transaction } from "./transaction.js";

function entitiesOf(transcript: Transcript): [EntityType, string, object][] {
  const { turns, timeline, messages, toolCalls, terminals, plans, compactions, orphans } =
    listsOf(transcript);
  const keyed = <T extends object>(
    type: EntityType,
    list: readonly T[],
    keyOf: (item: T, index: number) => string,
  ): [EntityType, string, object][] => list.map((item, index) => [type, keyOf(item, index), item]);
  return [
    keyed("turn", turns, (_, index) => String(index)),
    keyed("message", messages, ({ key }) => key),
    keyed("toolCall", toolCalls, ({ key }) => key),
    keyed("terminal", terminals, ({ id }) => id),
    keyed("plan", plans, ({ id }) => id),
    keyed("compaction", compactions, ({ id }) => id),
    keyed("orphan", orphans, ({ key }) => key),
    keyed("row", timeline, rowKey),
  ].flat();
}

/** Puts another history in the place of a session's, and returns the one that it had. */
export function swapTranscript(tx: Transaction, data: OpenSession, next: Transcript, rule: Rule): Transcript {
  const {
    id,
    writtenAt: _at,
    permissions: _permissions,
    pendingPrompts: _prompts,
    notices: _notices,
    notes: _notes,
    backup: _backup,
    ...previous
  } = data;
  Object.assign(data, next);
  if (tx.transitions !== null) {
    for (const [type, key, entity] of entitiesOf(previous)) recordRemove(tx, type, id, key, entity, rule);
    for (const [type, key, entity] of entitiesOf(next)) recordCreate(tx, type, id, key, entity, rule);
  }
  return previous;
}
