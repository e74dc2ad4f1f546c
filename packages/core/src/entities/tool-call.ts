import * as z from "zod/mini";
import { frozen } from "../model/json.js";
import { anything, count, list, flag, object, text, type Schema } from "../model/schemas.js";
import { location, controls, toolCallContent } from "../model/value-schemas.js";
import { field, ID, listOf, orNull, TIME, type ValueOf } from "../model/shape.js";
import { isUnfinished, type ReportedStatus } from "../model/status.js";
import type { Open } from "../model/values.js";
import { GROWING_META, growingListOf } from "../state/growing-fields.js";
import { NO_GROUPS } from "../state/collections/groups.js";
import { defineEntity, type EntityOf } from "../state/kind.js";
import { find, show, type Holder } from "../state/lists.js";
import { keyBy } from "../state/facts.js";
import { dataOf, type AcpState } from "../state/state.js";
import { windowOf, type ListWindow } from "../state/windows.js";

type ToolKind =
  "read" | "edit" | "delete" | "move" | "search" | "execute" | "think" | "fetch" | "switch_mode" | "other";

const mcp: Schema<{ readonly server: string; readonly tool: string }> = z.object({
  server: text,
  tool: text,
});

const UNFINISHED = ["unfinished"];

export const TOOL_CALL = defineEntity({
  type: "toolCall",
  label: "tool call",
  list: "toolCalls",
  scope: "history",
  fields: {
    /** Its id, or one such as `id#2` if an earlier call had the same. */
    key: ID,
    /** The agent's `toolCallId`. */
    id: ID,
    // T3 Code's dialect clears on a v1 null, except for this field.
    /** The tool's name, for programs. The title is for people. */
    name: orNull(text, { wire: "name", nulls: "clear-in-v2" }),
    title: orNull(text, { wire: "title" }),
    kind: field<Open<ToolKind>>(text, "other", { wire: "kind" }),
    /** What to draw. It differs from `reportedStatus` for a call that was cancelled, rejected or left open, or whose output says otherwise. */
    status: field<Open<ReportedStatus | "unresolved">>(text, "pending"),
    /** What the agent said. */
    reportedStatus: field<Open<ReportedStatus>>(text, "pending", { wire: "status" }),
    content: growingListOf(toolCallContent, { wire: "content" }),
    /** The diffs that `content` held until other content took their place. `diffsOf` reads both. */
    earlierDiffs: listOf(toolCallContent, { since: 2 }),
    locations: listOf(location, { wire: "locations" }),
    rawInput: field(anything, null, { wire: "rawInput" }),
    rawOutput: field(anything, null, { wire: "rawOutput" }),
    capabilities: orNull(controls, { wire: "capabilities" }),
    meta: GROWING_META,
    /** Its MCP server and tool. It stays when a report leaves it out, and goes when a `null` clears the field that it was read from. */
    mcp: orNull(mcp),
    /** The id of the call that this one runs inside. */
    parentId: orNull(text),
    /** Every terminal that a report has named, for `getTerminal`. */
    terminalIds: growingListOf(text),
    /** The client has sent `tool_call/cancel`, and has not been refused. */
    cancelRequested: field(flag, false, { since: 2 }),
    startedAt: TIME,
    /** Set while `status` is `completed`, `failed` or `cancelled`. */
    endedAt: TIME,
  },
  facts: {
    /** It has had no `tool_call`. This counts the turns up to its first report. */
    unannounced: orNull(count),
    /** A v1 permission request has been about it. */
    wasAsked: field(flag, false),
    /** The user's last answer rejected it. */
    isRejected: field(flag, false),
    /** The fields that gave its MCP identity. */
    mcpSources: listOf(text),
    /** While it encloses a subagent's output, new calls are that subagent's too. */
    takesCalls: field(flag, false),
    /** Its outcome is open, and a replay has said this of it so far. */
    retold: orNull(list(object)),
  },
  aliases: [
    // Its id, where that is not its key, and the id that it has in the exchange which is being replayed.
    "id",
    "replayed",
    // The agent's own id for the work that it started, and the ids of its terminals.
    "work",
    "terminal",
    // Its id, while its subagent's output has no mark.
    "enclosing",
  ],
  keyOf: ({ key }) => key,
  groupsOf: (call) => (isUnfinished(call) ? UNFINISHED : NO_GROUPS),
  copy: (call) => ({
    key: call.key,
    id: call.id,
    name: call.name,
    title: call.title,
    kind: call.kind,
    status: call.status,
    reportedStatus: call.reportedStatus,
    content: call.content,
    earlierDiffs: call.earlierDiffs,
    locations: call.locations,
    rawInput: call.rawInput,
    rawOutput: call.rawOutput,
    capabilities: call.capabilities,
    meta: call.meta,
    mcp: call.mcp,
    parentId: call.parentId,
    terminalIds: call.terminalIds,
    cancelRequested: call.cancelRequested,
    startedAt: call.startedAt,
    endedAt: call.endedAt,
  }),
});

/** A tool call, with every report applied. */
export interface ToolCall extends EntityOf<typeof TOOL_CALL> {}

export type StoredToolCall = ValueOf<typeof TOOL_CALL>;

/** The newest call with this id. */
export function findToolCall(data: Holder, id: string): StoredToolCall | undefined {
  const call = find(data, TOOL_CALL, keyBy(data, TOOL_CALL.aliases.id, id) ?? id);
  // The id "t#2" is not the second use of "t", though that may hold the key.
  return call?.id === id ? call : undefined;
}

/** The newest tool call with this id. */
export function getToolCall(state: AcpState, sessionId: string, id: string): ToolCall | undefined {
  const call = findToolCall(dataOf(state, sessionId), id);
  return frozen(call && show(TOOL_CALL, call));
}

/** A session's tool calls. */
export function listToolCalls(state: AcpState, sessionId: string, window?: ListWindow): readonly ToolCall[] {
  return windowOf(dataOf(state, sessionId), TOOL_CALL, window);
}
