import { defineExtension } from "../extensions/define.js";
import type { CallFacts } from "../extensions/events.js";
import { dig, digText, isObject } from "../model/json.js";

function fromToolName(name: unknown, ...sources: string[]): CallFacts["mcp"] {
  if (typeof name !== "string" || !name.startsWith("mcp__")) return undefined;
  const [, server, tool] = /^mcp__(\S+?)__(\S+)/.exec(name) ?? [];
  return server && tool ? { server, tool, sources } : undefined;
}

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

  // A subagent without a session of its own. opencode's `task` tool has the same input.
  onToolCall: {
    when: ({ call: { rawInput, meta }, before }) =>
      (rawInput !== before.rawInput || meta !== before.meta) &&
      isObject(rawInput) &&
      typeof rawInput["subagent_type"] === "string",
    handle: ({ call }, { task }) =>
      task({
        toolCallId: call.id,
        source: "subagent",
        detached:
          dig(call.rawInput, "run_in_background") === true ||
          dig(call.meta, "claudeCode", "toolResponse", "status") === "async_launched",
      }),
  },
});
