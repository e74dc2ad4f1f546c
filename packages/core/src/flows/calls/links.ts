import { valueOf } from "../../editing/edits.js";
import { fieldsOf } from "../../editing/sessions.js";
import { setOpenMessage } from "../../editing/timeline.js";
import type { OpenSession, Transaction } from "../../editing/transaction.js";
import { TERMINAL } from "../../entities/terminal.js";
import { findToolCall, TOOL_CALL, type StoredToolCall } from "../../entities/tool-call.js";
import type { CallFacts } from "../../extensions/events.js";
import { dig, isEqual, NONE } from "../../model/json.js";
import type { ToolCallContent } from "../../model/values.js";
import { isArray, push } from "../../state/collections/growing.js";
import { factsOf, keyBy, setAlias, setFacts } from "../../state/facts.js";
import { itemsOf } from "../../state/growing-fields.js";
import { has } from "../../state/lists.js";
import { terminalOf } from "../terminals/uses.js";
import type { ToolCallChange } from "./decode.js";
import type { CallEditor } from "./status.js";
import { placeCall } from "./subagent-calls.js";

/** Derives what a call is linked to. A link stays when later reports leave it out. */
export function linkCall(
  tx: Transaction,
  data: OpenSession,
  call: CallEditor,
  change: ToolCallChange,
  facts: CallFacts,
): void {
  const placed = placeCall(data, call.value, facts, change.announces);
  const { parentId } = facts;
  // In a subagent's own session its calls may still name the one that started it, which is not there.
  if (parentId !== undefined && (fieldsOf(tx, data).parentId === null || findToolCall(data, parentId)))
    call.set("parentId", parentId, "parent-call");
  else if (placed !== undefined && placed !== call.value.parentId) {
    call.set("parentId", placed, "inside-subagent");
    // Such a subagent's words may have no mark, so its call also ends what seems to be the agent's message.
    setOpenMessage(data, null, null);
  }
  if (facts.name !== undefined) call.set("name", facts.name, "tool-named");
  linkTerminals(data, call, change, facts);
  linkMcp(data, call, change, facts);
}

function linkTerminals(
  data: OpenSession,
  call: CallEditor,
  { fields, added }: ToolCallChange,
  { terminals }: CallFacts,
): void {
  const content = valueOf(fields.content);
  const items = content && isArray(content) ? content : added && [added];
  if (!terminals && !items?.some(isTerminal)) return;
  const { terminalIds } = call.value;
  const unlisted: string[] = [];
  for (const { id } of terminals ?? NONE) if (claimTerminal(data, call.value, id)) unlisted.push(id);
  for (const { type, terminalId: id } of items ?? NONE)
    if (type === "terminal" && id !== undefined && claimTerminal(data, call.value, id)) unlisted.push(id);
  if (unlisted.length > 0)
    call.set("terminalIds", unlisted.reduce(push<string>, terminalIds), "terminal-named");
}

function isTerminal({ type }: ToolCallContent): boolean {
  return type === "terminal";
}

/** Makes a call the one that a terminal belongs to, and gives whether the call has yet to list it. */
function claimTerminal(data: OpenSession, call: StoredToolCall, id: string): boolean {
  const owner = keyBy(data, TOOL_CALL.aliases.terminal, id);
  if (owner === call.key || terminalOf(data, call, id) !== id) return false;
  setAlias(data, TOOL_CALL.aliases.terminal, id, call.key);
  if (owner === undefined) return true;
  const { earlierCalls } = factsOf(data, TERMINAL.facts, id);
  if (has(data, TERMINAL, id) && !earlierCalls.includes(owner))
    setFacts(data, TERMINAL.facts, id, { earlierCalls: [...earlierCalls, owner] });
  // Only a terminal that another call has named since can be listed already.
  return !itemsOf(call.terminalIds).includes(id);
}

function linkMcp(
  data: OpenSession,
  call: CallEditor,
  change: ToolCallChange,
  { mcp: identity }: CallFacts,
): void {
  const { key, mcp } = call.value;
  if (identity) {
    call.set("mcp", { server: identity.server, tool: identity.tool }, "mcp-identity");
    const mcpSources = identity.sources ?? NONE;
    if (!isEqual(mcpSources, factsOf(data, TOOL_CALL.facts, key).mcpSources))
      setFacts(data, TOOL_CALL.facts, key, { mcpSources: [...mcpSources] });
  } else if (mcp && factsOf(data, TOOL_CALL.facts, key).mcpSources.some((source) => nulls(change, source)))
    call.set("mcp", null, "mcp-identity", "clear");
}

/** Whether a report cleared this field, or this key of `_meta`. */
function nulls({ fields }: ToolCallChange, source: string): boolean {
  const { meta } = fields;
  if (source === "meta") return meta?.op === "clear";
  if (source === "name" || source === "title" || source === "rawInput") return fields[source]?.op === "clear";
  return dig(valueOf(meta), source) === null;
}
