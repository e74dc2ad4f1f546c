import * as z from "zod/mini";
import { defineExtension } from "../extensions/define.js";
import { digText } from "../model/json.js";
import { text } from "../model/schemas.js";
import type { RunStatus } from "../model/status.js";
import type { JsonObject } from "../model/values.js";

const SUBAGENT_STATES = new Map<string, JsonObject>([
  ["running", { state: "running" }],
  ["completed", { state: "idle", stopReason: "end_turn" }],
  ["failed", { state: "idle", stopReason: "error" }],
  ["cancelled", { state: "idle", stopReason: "cancelled" }],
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
export const jetbrains = defineExtension({
  name: "jetbrains",
  on: {
    subagent_spawned: {
      // Grok has an update of the same name.
      when: (params) => "subagentSessionId" in params,
      handle: ({ params: { subagentSessionId, name, task, capabilities } }, { update }) =>
        update({
          sessionUpdate: "subagent_update",
          sessionId: subagentSessionId,
          title: name ?? undefined,
          description: task ?? undefined,
          capabilities: capabilities ?? undefined,
          state: { state: "running" },
        }),
    },
    subagent_state_update: {
      params: z.object({ subagentSessionId: text, state: text }),
      handle: ({ params }, { update }) =>
        update({
          sessionUpdate: "subagent_update",
          sessionId: params.subagentSessionId,
          state: SUBAGENT_STATES.get(params.state) ?? null,
        }),
    },
    async_task_spawned: {
      params: z.looseObject({ asyncTaskId: text }),
      handle: ({ params }, { task }) =>
        task({
          id: params.asyncTaskId,
          // A "turn" is the agent itself, working without a prompt.
          source: params["taskType"] === "turn" ? undefined : "background",
          title: digText(params, "name") ?? digText(params, "description"),
          toolCallId: digText(params, "toolCallId"),
        }),
    },
    async_task_progress: {
      params: z.object({ asyncTaskId: text }),
      handle: ({ params }, { task }) => task({ id: params.asyncTaskId }),
    },
    async_task_state_update: {
      params: z.looseObject({ asyncTaskId: text, state: text }),
      handle: ({ params }, { task }) =>
        task({
          id: params.asyncTaskId,
          status: JOB_STATES.get(params.state) ?? "unknown",
          result: digText(params, "summary"),
        }),
    },
  },
});
