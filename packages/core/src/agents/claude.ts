import { getSession, getToolCall, type ToolCall } from "../entities/public.js";
import { defineExtension } from "../extensions/define.js";
import type { CallFacts } from "../extensions/events.js";
import { textOf } from "../model/content.js";
import { dig, digText, isList } from "../model/json.js";
import type { RunStatus } from "../model/status.js";

function fromToolName(name: unknown, ...sources: string[]): CallFacts["mcp"] {
  if (typeof name !== "string" || !name.startsWith("mcp__")) return undefined;
  const [, server, tool] = /^mcp__(\S+?)__(\S+)/.exec(name) ?? [];
  return server && tool ? { server, tool, sources } : undefined;
}

const OUTCOMES = new Map<unknown, RunStatus>([
  ["completed", "completed"],
  ["failed", "failed"],
  ["stopped", "cancelled"],
]);

/** Its input arrives in steps, and has no `subagent_type` where the model named none. */
function isAgentCall({ name, meta, rawInput }: ToolCall): boolean {
  const tool = name ?? (meta && dig(meta, "claudeCode", "toolName"));
  return (tool === "Agent" || tool === "Task") && digText(rawInput, "prompt") !== undefined;
}

function isLaunch({ rawInput, meta, content, rawOutput }: ToolCall): boolean {
  const status = dig(meta, "claudeCode", "toolResponse", "status");
  if (status === "async_launched" || status === "remote_launched") return true;
  if (dig(rawInput, "run_in_background") === true || dig(rawInput, "isolation") === "remote") return true;
  // A replay has no `toolResponse`, so the note itself is the one sign.
  const outputs = [textOf(content), isList(rawOutput) ? dig(rawOutput[0], "text") : rawOutput];
  return outputs.some(
    (output) => typeof output === "string" && output.startsWith("Async agent launched successfully"),
  );
}

/** What a replay has, as a message of the user's, where a turn was cancelled. */
const INTERRUPTION = /^\[Request interrupted by user( for tool use)?\]$/;

export const claude = defineExtension({
  name: "claude",
  describeToolCall({ call: { name, title, meta, reportedStatus }, update }) {
    const mcp =
      fromToolName(name, "name") ??
      fromToolName(meta && dig(meta, "claudeCode", "toolName"), "meta", "claudeCode") ??
      fromToolName(title, "title");
    const said = dig(update, "_meta", "claudeCode");
    const parentId = digText(said, "parentToolUseId");
    // v1 has no status for it, so an interruption arrives as `failed`.
    const reason = dig(said, "nonExecutionKind");
    const isInterrupted =
      (reason === "interrupted" || reason === "cancelled") && reportedStatus !== "completed";
    if (!mcp && parentId === undefined && !isInterrupted) return undefined;
    return { mcp, parentId, status: isInterrupted ? "cancelled" : undefined };
  },

  describeChunk({ role, content, update: { _meta: meta }, state, sessionId }) {
    if (role === "user") {
      const isMarker = INTERRUPTION.test(textOf([content])) && getSession(state, sessionId)?.replaying;
      return isMarker ? { hidden: true } : undefined;
    }
    const parentId = meta === undefined ? meta : digText(meta, "claudeCode", "parentToolUseId");
    // In a session of its own a subagent is the one who speaks, and its chunks still have the key.
    return parentId !== undefined && getToolCall(state, sessionId, parentId) ? { parentId } : undefined;
  },

  // The Agent tool, where the client has not asked for subagent sessions.
  onToolCall: {
    keys: ["prompt"],
    when: ({ call }) => isAgentCall(call),
    handle: ({ call }, { task }) =>
      task({ toolCallId: call.id, source: "subagent", detached: isLaunch(call) }),
  },

  on: {
    // For a client that asks for the SDK's raw messages, which alone say how background work ended.
    "_claude/sdkMessage"({ params: { message } }, { task }) {
      const status = OUTCOMES.get(dig(message, "status"));
      if (dig(message, "subtype") === "task_notification" && status)
        task({ toolCallId: digText(message, "tool_use_id"), status, result: digText(message, "summary") });
    },
  },
});
