import { defineExtension } from "../extensions/define.js";
import { dig, digText, isObject } from "../model/json.js";
import type { RunStatus } from "../model/status.js";

const ACTIVITIES = new Map<unknown, RunStatus>([
  ["started", "running"],
  ["interacted", "running"],
  ["completed", "completed"],
  ["interrupted", "interrupted"],
  ["cancelled", "cancelled"],
  ["failed", "failed"],
  ["errored", "failed"],
]);

export const codex = defineExtension({
  name: "codex",
  describeToolCall({ call: { rawInput, meta } }) {
    if (!meta?.["is_mcp_tool_call"] || !isObject(rawInput)) return undefined;
    const { server, tool } = rawInput;
    if (typeof server !== "string" || typeof tool !== "string") return undefined;
    return { mcp: { server, tool, sources: ["rawInput", "meta", "is_mcp_tool_call"] } };
  },

  // Without subagent sessions, each thing that happens to a subagent's thread is a short call of its own.
  onToolCall: {
    when: ({ call: { rawInput } }) => isObject(rawInput) && typeof rawInput["agentThreadId"] === "string",
    handle({ call: { id: toolCallId, title, rawInput }, before }, { task }) {
      const id = digText(rawInput, "agentThreadId");
      const activity = dig(rawInput, "activityKind");
      const status = ACTIVITIES.get(activity);
      // The call's later reports say nothing new, and must not restart a thread that has since ended.
      if (!status || activity === dig(before.rawInput, "activityKind")) return;
      const name = digText(rawInput, "agentPath")?.split("/").at(-1);
      task({ id, childId: id, toolCallId, source: "subagent", resumes: true, status, title: name ?? title });
    },
  },
});
