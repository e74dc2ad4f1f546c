import { identifyMcp } from "../protocol/agents/index.js";
import type { ToolCallChange } from "../protocol/changes.js";
import { valueOf } from "../protocol/fields.js";
import { recall } from "../state/session-data.js";
import type { CallEditor } from "./call-status.js";
import { remember, type OpenSession } from "./sessions.js";

/** Derives what a call is linked to. A link stays when later reports leave it out. */
export function linkCall(data: OpenSession, call: CallEditor, change: ToolCallChange): void {
  const before = call.original;
  if (change.parentId !== undefined) call.set("parentId", change.parentId, "parent-call");
  linkTerminals(data, call, change);
  const { name, title, rawInput, meta } = call.value;
  const maySaySomethingNew =
    name !== before.name || title !== before.title || rawInput !== before.rawInput || meta !== before.meta;
  if (maySaySomethingNew || before.mcp !== null) linkMcp(data, call, change);
}

function linkTerminals(
  data: OpenSession,
  call: CallEditor,
  { fields, added, terminals }: ToolCallChange,
): void {
  const content = valueOf(fields.content);
  if (!content && !added && terminals.length === 0) return;
  const named = terminals.map(({ id }) => id);
  for (const item of content ?? [added]) {
    if (item?.type === "terminal" && item.terminalId !== undefined) named.push(item.terminalId);
  }
  const { key, terminalIds } = call.value;
  const fresh = named.filter((id) => recall(data, "terminalCall", id) !== key);
  if (fresh.length === 0) return;
  for (const id of fresh) remember(data, "terminalCall", id, key);
  call.set("terminalIds", [...new Set([...terminalIds, ...fresh])], "terminal-named");
}

function linkMcp(data: OpenSession, call: CallEditor, change: ToolCallChange): void {
  const { key, mcp } = call.value;
  const identity = identifyMcp(call.value, data.notes.mcpServers);
  if (identity) {
    call.set("mcp", { server: identity.server, tool: identity.tool }, "mcp-identity");
    remember(data, "mcpSources", key, identity.sources.join(" "));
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
function nulls({ fields, meta }: ToolCallChange, source: string): boolean {
  if (source === "meta") return meta?.op === "clear";
  if (source === "name" || source === "title" || source === "rawInput") return fields[source]?.op === "clear";
  return (meta?.op === "merge" || meta?.op === "set") && meta.value?.[source] === null;
}
