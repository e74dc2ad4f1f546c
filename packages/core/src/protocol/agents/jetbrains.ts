import { object, text } from "../../model/schemas.js";
import type { RunStatus } from "../../model/tasks.js";
import type { StateReport } from "../changes.js";
import { bareState } from "../updates/state.js";
import type { PrivateForms } from "./forms.js";

const SUBAGENT_STATES = new Map<string, StateReport>([
  ["running", bareState("running")],
  ["completed", bareState("idle", "end_turn")],
  ["failed", bareState("idle", "error")],
  ["cancelled", bareState("idle", "cancelled")],
]);

const JOB_STATES = new Map<string, RunStatus>([
  ["running", "running"],
  ["paused", "running"],
  ["completed", "completed"],
  ["failed", "failed"],
  ["stopped", "cancelled"],
  ["cancelled", "cancelled"],
]);

/** The extensions that Claude and Codex use with a client that declares JetBrains' capabilities. */
export const jetbrains: PrivateForms = {
  updates: {
    subagent_spawned(source, sessionId) {
      const update = source.withNulls("keep");
      const childId = update.required("subagentSessionId", text);
      const fields = {
        title: update.edit("name", text),
        description: update.edit("task", text),
        capabilities: update.edit("capabilities", object),
      };
      return { type: "child", sessionId, childId, fields, state: bareState("running") };
    },

    subagent_state_update: (update, sessionId) => ({
      type: "child",
      sessionId,
      childId: update.required("subagentSessionId", text),
      fields: {},
      state: SUBAGENT_STATES.get(update.required("state", text)) ?? bareState("unknown"),
    }),

    async_task_spawned: (update, sessionId) => ({
      type: "work",
      kind: "job",
      sessionId,
      id: update.required("asyncTaskId", text),
      // A "turn" is the agent itself, working without a prompt.
      opens: update.source["taskType"] === "turn" ? undefined : "background",
      status: "running",
      title: update.optional("name", text) ?? update.optional("description", text),
      toolCallId: update.optional("toolCallId", text),
    }),

    async_task_progress: (update, sessionId) => ({
      type: "work",
      kind: "job",
      sessionId,
      id: update.required("asyncTaskId", text),
      status: "running",
    }),

    async_task_state_update: (update, sessionId) => ({
      type: "work",
      kind: "job",
      sessionId,
      id: update.required("asyncTaskId", text),
      status: JOB_STATES.get(update.required("state", text)) ?? "unknown",
      result: update.optional("summary", text),
    }),
  },
};
