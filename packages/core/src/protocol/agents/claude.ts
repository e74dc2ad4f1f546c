import { dig, isObject } from "../../model/json.js";
import { callOutcome } from "../call-outcome.js";
import type { McpIdentity, PrivateForms } from "./forms.js";

function fromToolName(name: unknown, ...sources: string[]): McpIdentity | undefined {
  if (typeof name !== "string" || !name.startsWith("mcp__")) return undefined;
  const [, server, tool] = /^mcp__(\S+?)__(\S+)/.exec(name) ?? [];
  return server && tool ? { server, tool, sources } : undefined;
}

export const claude: PrivateForms = {
  readMeta({ source }, change) {
    const parentId = dig(source, "claudeCode", "parentToolUseId");
    if (typeof parentId === "string") change.parentId = parentId;
    // v1 has no status for it, so an interruption arrives as `failed`.
    const reason = dig(source, "claudeCode", "nonExecutionKind");
    if (reason === "interrupted" || reason === "cancelled") change.interrupted = true;
  },

  identifyMcp: ({ name, meta, title }) =>
    fromToolName(name, "name") ??
    fromToolName(meta && dig(meta, "claudeCode", "toolName"), "meta", "claudeCode") ??
    fromToolName(title, "title"),

  // A subagent without a session of its own. opencode's `task` tool has the same input.
  tasks: {
    concerns: ({ rawInput, meta }, before) =>
      (rawInput !== before.rawInput || meta !== before.meta) &&
      isObject(rawInput) &&
      typeof rawInput["subagent_type"] === "string",
    read: (call, _, sessionId) => ({
      ...callOutcome(call, sessionId),
      opens: "subagent",
      detached:
        dig(call.rawInput, "run_in_background") === true ||
        dig(call.meta, "claudeCode", "toolResponse", "status") === "async_launched",
    }),
  },
};
