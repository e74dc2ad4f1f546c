import { valueOf } from "../../editing/edits.js";
import type { OpenSession } from "../../editing/transaction.js";
import type { CallFacts } from "../../extensions/events.js";
import { NONE } from "../../model/json.js";
import { isArray } from "../../state/collections/growing.js";
import { recall } from "../../state/session-data.js";
import { remember } from "../sessions/open.js";
import { setOpenMessage } from "../timeline/fold.js";
import type { ToolCallChange } from "./decode.js";
import type { CallEditor } from "./status.js";
import { placeCall } from "./subagent-calls.js";

/** Derives what a call is linked to. A link stays when later reports leave it out. */
export function linkCall(
  data: OpenSession,
  call: CallEditor,
  change: ToolCallChange,
  facts: CallFacts,
): void {
  const placed = placeCall(data, call.value, facts, change.announces);
  if (facts.parentId !== undefined) call.set("parentId", facts.parentId, "parent-call");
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
  { terminals = NONE }: CallFacts,
): void {
  const content = valueOf(fields.content);
  if (!content && !added && terminals.length === 0) return;
  const named = terminals.map(({ id }) => id);
  for (const item of content && isArray(content) ? content : [added]) {
    if (item?.type === "terminal" && item.terminalId !== undefined) named.push(item.terminalId);
  }
  const { key, terminalIds } = call.value;
  const fresh = named.filter((id) => recall(data, "terminalCall", id) !== key);
  if (fresh.length === 0) return;
  // Only a terminal that another call has named since can be listed already.
  const unlisted = fresh.filter(
    (id) => recall(data, "terminalCall", id) === undefined || !terminalIds.includes(id),
  );
  for (const id of fresh) remember(data, "terminalCall", id, key);
  call.set("terminalIds", terminalIds.concat([...new Set(unlisted)]), "terminal-named");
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
    remember(data, "mcpSources", key, identity.sources?.join(" "));
  } else if (
    mcp &&
    recall(data, "mcpSources", key)
      ?.split(" ")
      .some((source) => nulls(change, source))
  ) {
    call.set("mcp", null, "mcp-identity", "clear");
    remember(data, "mcpSources", key, undefined);
  }
}

/** Whether a report cleared this field, or this key of `_meta`. */
function nulls({ fields }: ToolCallChange, source: string): boolean {
  const { meta } = fields;
  if (source === "meta") return meta?.op === "clear";
  if (source === "name" || source === "title" || source === "rawInput") return fields[source]?.op === "clear";
  return valueOf(meta)?.[source] === null;
}
