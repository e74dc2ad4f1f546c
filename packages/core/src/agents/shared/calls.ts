import type { RunStatus, ToolCall, ToolCallEvent } from "../../toolkit.js";

/** Whether this is the report with which a call completes. */
export function completes({ call, before }: ToolCallEvent): boolean {
  return call.reportedStatus === "completed" && before.reportedStatus !== "completed";
}

/** An MCP tool's parameters are its server's to name, so they show nothing of the agent's own tools. */
export function isMcpCall({ mcp, name, title }: ToolCall): boolean {
  return mcp !== null || /^mcp(?:__|\.)| MCP Server\)/.test(name ?? title ?? "");
}

const OUTCOMES = new Map<unknown, RunStatus>([
  ["completed", "completed"],
  ["failed", "failed"],
  ["timed_out", "failed"],
  ["cancelled", "cancelled"],
  ["killed", "cancelled"],
]);

/** How work has ended, in the words that agents use for it. */
export function finalStatus(word: unknown): RunStatus | undefined {
  return OUTCOMES.get(word);
}
