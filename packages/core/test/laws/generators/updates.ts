import fc from "fast-check";
import type { ProtocolVersion } from "../../../src/index.js";
import { childId, few, id, json, maybe, object, patch, pick, shape, text } from "./values.js";

const kind = (sessionUpdate: string | fc.Arbitrary<string>, fields: Record<string, unknown> = {}) =>
  shape({ sessionUpdate, ...fields });

export const block = fc.oneof(
  { weight: 4, arbitrary: shape({ type: "text", text }) },
  shape({ type: "text", text, _meta: object }),
  shape({ type: "image", data: "AA==", mimeType: "image/png" }),
);

const callContent = fc.oneof(
  shape({ type: "content", content: block }),
  shape({ type: "terminal", terminalId: id }),
);

/** What agents put in a call to link it to a terminal, another call, an MCP server or a subagent. */
const callMeta = fc.oneof(
  object,
  shape({ terminal_output: shape({ terminal_id: id, data: text }) }),
  shape({ terminal_exit: shape({ terminal_id: id, exit_code: pick(0, 1) }) }),
  shape({ claudeCode: shape({ parentToolUseId: maybe(id), nonExecutionKind: maybe(pick("interrupted")) }) }),
  shape({ serverId: "docs", toolName: "find" }),
);
const callInput = fc.oneof(
  json,
  fc.constant({}),
  shape({ subagent_type: "Explore", run_in_background: fc.boolean() }),
  shape({ agentThreadId: childId, activityKind: pick("started", "completed", "interrupted") }),
);

export function callFields(version: ProtocolVersion, optional = patch) {
  const later = version === 2 ? ["paused", "cancelled", "_warming"] : [];
  return {
    toolCallId: id,
    title: optional(text),
    name: optional(pick("read", "mcp__docs__find")),
    kind: optional(pick("read", "execute")),
    status: optional(pick("pending", "in_progress", "completed", "failed", ...later)),
    content: optional(few(callContent)),
    locations: optional(few(shape({ path: "/a" }))),
    rawInput: optional(callInput),
    rawOutput: optional(json),
    _meta: optional(callMeta),
  };
}

export function callUpdates(version: ProtocolVersion) {
  return fc.oneof(
    kind("tool_call_update", callFields(version)),
    version === 1
      ? kind("tool_call", { ...callFields(version, maybe), title: text })
      : kind("tool_call_content_chunk", { toolCallId: id, content: callContent }),
  );
}

export function messageUpdates(version: ProtocolVersion) {
  const chunks = pick(
    "agent_message_chunk",
    "agent_message_chunk",
    "user_message_chunk",
    "agent_thought_chunk",
  );
  const wholes = pick("session_message", ...(version === 2 ? ["user_message", "agent_message"] : []));
  return fc.oneof(
    { weight: 4, arbitrary: kind(chunks, { messageId: version === 2 ? id : maybe(id), content: block }) },
    kind(wholes, { messageId: id, content: patch(few(block)), _meta: patch(object) }),
  );
}

const bytes = fc.array(pick(0x61, 0xc3, 0xa9, 0xf0, 0x9f, 0x98, 0x80, 0xff), { maxLength: 6 });
const base64 = bytes.map((list) => Buffer.from(list).toString("base64"));
export const exitStatus = shape({ exitCode: pick(0, 1, null), signal: maybe(pick("SIGTERM")) });

export const terminalUpdates = fc.oneof(
  kind("terminal_output_chunk", { terminalId: id, data: base64 }),
  kind("terminal_update", {
    terminalId: id,
    command: patch(text),
    output: patch(shape({ data: base64 })),
    exitStatus: patch(exitStatus),
    _meta: patch(object),
  }),
);

const work = fc.oneof(
  shape({ type: "terminal", terminalId: id }),
  shape({ type: "tool_call", toolCallId: id }),
  shape({ type: "subagent", sessionId: childId }),
);

function state(version: ProtocolVersion, more: Record<string, unknown> = {}) {
  const background = version === 2 ? maybe(few(work)) : undefined;
  return fc.oneof(
    shape({ ...more, state: pick("running", "running", "requires_action", "unknown"), background }),
    shape({
      ...more,
      state: "idle",
      stopReason: pick("end_turn", "cancelled", "error", undefined),
      background,
    }),
  );
}

export const stateUpdates = state(2, { sessionUpdate: "state_update" });

export function childUpdates(version: ProtocolVersion) {
  return kind("subagent_update", {
    sessionId: childId,
    title: patch(text),
    cwd: patch(pick("/child")),
    state: fc.oneof({ weight: 4, arbitrary: state(version) }, pick(null, undefined)),
  });
}

const entries = few(shape({ content: text, priority: "low", status: pick("pending", "completed") }));

export function otherUpdates(version: ProtocolVersion) {
  return fc.oneof(
    version === 1 ? kind("plan", { entries }) : kind("replay_complete"),
    kind("plan_update", {
      plan: fc.oneof(
        shape({ type: "items", planId: id, entries }),
        shape({ type: "markdown", planId: id, content: text }),
      ),
    }),
    kind("plan_removed", { planId: id }),
    kind("compaction_update", {
      compactionId: id,
      status: pick("in_progress", "completed"),
      summary: patch(few(block)),
    }),
    kind("compaction_summary_chunk", { compactionId: id, content: block }),
    kind("notice", { severity: "info", title: "Heads up" }),
    kind("usage_update", { used: pick(1, 2), size: 9, _meta: patch(object) }),
    kind("session_info_update", { title: patch(text), _meta: patch(object) }),
    kind("available_commands_update", {
      availableCommands: few(shape({ type: "command", name: text, description: "" })),
    }),
  );
}
