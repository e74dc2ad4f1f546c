import { add, create, edit, remove } from "../../editing/editor.js";
import { valueOf } from "../../editing/edits.js";
import { freshKey } from "../../editing/keys.js";
import { fieldsOf } from "../../editing/sessions.js";
import { isFromEarlierProcess, isInScope, isReplayed } from "../../editing/timeline.js";
import type { OpenSession, Transaction } from "../../editing/transaction.js";
import { lists } from "../../entities/background.js";
import { TASK } from "../../entities/task.js";
import { TERMINAL } from "../../entities/terminal.js";
import { TOOL_CALL, type StoredToolCall } from "../../entities/tool-call.js";
import { TURN } from "../../entities/turn.js";
import { NONE } from "../../model/json.js";
import { factsOf, keyBy, setAlias, setFacts } from "../../state/facts.js";
import { itemsOf } from "../../state/growing-fields.js";
import { countOf, find, has } from "../../state/lists.js";
import type { TerminalChange } from "./decode.js";

// An id means the newest terminal that has had it. An earlier one goes on as `id@1`, which its calls then list.

/** The terminal that an id means in a report on this call. */
export function terminalOf(data: OpenSession, call: StoredToolCall, id: string): string {
  if (factsOf(data, TERMINAL.facts, id).earlierUses === 0) return id;
  return itemsOf(call.terminalIds).findLast((listed) => listed.startsWith(`${id}@`)) ?? id;
}

/** The terminal that an id meant in the seen exchange which a replay has got to, if a call there has one. */
export function seenTerminal(data: OpenSession, id: string): string | undefined {
  const { seen, current } = data.replay ?? {};
  return (seen?.[current ?? -1]?.items.call ?? NONE)
    .flatMap(({ key }) => itemsOf(find(data, TOOL_CALL, key)?.terminalIds ?? NONE))
    .find((listed) => listed === id || listed.startsWith(`${id}@`));
}

/** Whether an agent's report is about another command than the terminal which has its id. */
export function isNewUse(tx: Transaction, data: OpenSession, change: TerminalChange): boolean {
  const { id, fields, output, added } = change;
  const terminal = find(data, TERMINAL, id);
  if (!terminal) return false;
  const { earlierCalls, turns } = factsOf(data, TERMINAL.facts, id);
  const command = valueOf(fields.command);
  if (command === undefined && earlierCalls.length === 0) return false;
  const hasExited = terminal.exitStatus !== null;
  if (!hasExited && lists(fieldsOf(tx, data).background, { type: "terminal", terminalId: id })) return false;
  const last = find(data, TOOL_CALL, keyBy(data, TOOL_CALL.aliases.terminal, id) ?? "");
  const first = find(data, TOOL_CALL, earlierCalls[0] ?? "") ?? last;
  const isEarlier = first
    ? !isInScope(data, "toolCall", first.key) && !(isReplayed(data) && seenTerminal(data, id) === id)
    : turns < countOf(data, TURN);
  if (isEarlier && command !== undefined && command !== (terminal.command ?? command)) return true;
  const isNamedAgain = last !== undefined && last !== first && isInScope(data, "toolCall", last.key);
  // Many agents name a terminal after its call.
  if (isNamedAgain && last.id === first?.id) return true;
  // What may still run can be shown by a later call too, such as one that polls it.
  const isLost = first && (first.status === "cancelled" || isFromEarlierProcess(data, "toolCall", first.key));
  if (!hasExited && !isLost) return false;
  const hasOutput = output !== undefined || added !== undefined;
  const opens = !hasOutput && !fields.exitStatus && (command !== undefined || change.isCalls === true);
  if (isNamedAgain) return opens || (isEarlier && hasOutput);
  return (
    isEarlier && opens && command !== undefined && (hasExited || data.turns.open !== null || isReplayed(data))
  );
}

/** Gives an id to a new terminal. With `mayBeNamed`, a call of this turn may have named that already. */
export function renewTerminal(tx: Transaction, data: OpenSession, id: string, mayBeNamed: boolean): void {
  const terminal = find(data, TERMINAL, id);
  if (!terminal) return;
  const facts = factsOf(data, TERMINAL.facts, id);
  const earlierUses = facts.earlierUses + 1;
  const oldId = freshKey(`${id}@${earlierUses}`, (taken) => has(data, TERMINAL, taken));
  remove(tx, data, TERMINAL, id, "reused-id");
  add(tx, data, TERMINAL, oldId, { ...terminal, id: oldId }, "reused-id");
  setFacts(data, TERMINAL.facts, oldId, { ...facts, earlierUses: 0 });
  // A widget that follows the id must start again.
  create(tx, data, TERMINAL, id, { id, epoch: terminal.epoch + 1 }, "reused-id").save();
  setFacts(data, TERMINAL.facts, id, { earlierUses, turns: countOf(data, TURN) });
  setAlias(data, TASK.aliases.terminal, oldId, keyBy(data, TASK.aliases.terminal, id));
  setAlias(data, TASK.aliases.terminal, id, undefined);
  const last = keyBy(data, TOOL_CALL.aliases.terminal, id) ?? "";
  const staysNamed =
    mayBeNamed && (facts.earlierCalls[0] ?? last) !== last && isInScope(data, "toolCall", last);
  if (!staysNamed) setAlias(data, TOOL_CALL.aliases.terminal, id, undefined);
  for (const key of [...facts.earlierCalls, last]) {
    const call = staysNamed && key === last ? undefined : edit(tx, data, TOOL_CALL, key);
    if (!call) continue;
    const ids = itemsOf(call.value.terminalIds).map((listed) => (listed === id ? oldId : listed));
    call.set("terminalIds", ids, "reused-id").save();
    setAlias(data, TOOL_CALL.aliases.terminal, oldId, key);
  }
}
