import { dig, isObject } from "../../model/json.js";
import type { RunStatus } from "../../model/tasks.js";
import type { PrivateForms } from "./forms.js";

const ACTIVITIES = new Map<unknown, RunStatus>([
  ["started", "running"],
  ["interacted", "running"],
  ["completed", "completed"],
  ["interrupted", "interrupted"],
  ["cancelled", "cancelled"],
  ["failed", "failed"],
  ["errored", "failed"],
]);

export const codex: PrivateForms = {
  identifyMcp({ rawInput, meta }) {
    if (!meta?.["is_mcp_tool_call"] || !isObject(rawInput)) return undefined;
    const { server, tool } = rawInput;
    if (typeof server !== "string" || typeof tool !== "string") return undefined;
    return { server, tool, sources: ["rawInput", "meta", "is_mcp_tool_call"] };
  },

  // Without subagent sessions, each thing that happens to a subagent's thread is a short call of its own.
  tasks: {
    concerns: ({ rawInput }) => isObject(rawInput) && typeof rawInput["agentThreadId"] === "string",
    read({ id: toolCallId, title, rawInput }, before, sessionId) {
      const id = dig(rawInput, "agentThreadId");
      const activity = dig(rawInput, "activityKind");
      const status = ACTIVITIES.get(activity);
      // The call's later reports say nothing new, and must not restart a thread that has since ended.
      if (typeof id !== "string" || !status || activity === dig(before.rawInput, "activityKind"))
        return undefined;
      const path = dig(rawInput, "agentPath");
      return {
        type: "work",
        kind: "thread",
        sessionId,
        id,
        childId: id,
        toolCallId,
        opens: "subagent",
        resumes: true,
        status,
        title: typeof path === "string" ? path.slice(path.lastIndexOf("/") + 1) : title,
      };
    },
  },
};
