import {
  defineExtension,
  dig,
  digList,
  digText,
  isEqual,
  isObject,
  type RunStatus,
  type TaskReport,
  type ToolCallEvent,
} from "../../toolkit.js";
import { jetbrains } from "../jetbrains/index.js";
import { authStatus } from "../shared/auth-status.js";
import { steering } from "../shared/steering.js";
import { zed } from "../zed/index.js";
import { rewind } from "./rewind.js";

const ACTIVITIES = new Map<unknown, RunStatus>([
  ["started", "running"],
  ["interacted", "running"],
  ["completed", "completed"],
  ["interrupted", "interrupted"],
  ["cancelled", "cancelled"],
  ["failed", "failed"],
  ["errored", "failed"],
]);

const THREAD_STATES = new Map<unknown, RunStatus>([
  ["pendingInit", "running"],
  ["running", "running"],
  ["completed", "completed"],
  ["interrupted", "interrupted"],
  ["errored", "failed"],
  ["shutdown", "cancelled"],
  ["notFound", "failed"],
]);

function thread(id: string, toolCallId: string, status: RunStatus): TaskReport {
  return { id, childId: id, toolCallId, source: "subagent", resumes: true, status };
}

/** Without subagent sessions, each thing that happens to a subagent's thread is a short call of its own. */
function readActivity({ call: { id: toolCallId, title, rawInput }, before }: ToolCallEvent): TaskReport[] {
  const id = digText(rawInput, "agentThreadId");
  const activity = dig(rawInput, "activityKind");
  const status = ACTIVITIES.get(activity);
  if (id === undefined || !status || activity === dig(before.rawInput, "activityKind")) return [];
  return [
    { ...thread(id, toolCallId, status), title: digText(rawInput, "agentPath")?.split("/").at(-1) ?? title },
  ];
}

/** `spawnAgent`, `wait` and their like list their threads' states. The call's own status says nothing of those. */
function readCollaboration({
  call: { id: toolCallId, title, reportedStatus, rawInput, content },
  before,
}: ToolCallEvent): TaskReport[] {
  const states = dig(rawInput, "agentsStates");
  if (!isObject(states) || content.some(({ type }) => type === "session")) return [];
  const named = title === "spawnAgent" ? digText(rawInput, "prompt")?.split("\n", 1)[0] : undefined;
  return Object.entries(states).flatMap(([id, state]) => {
    const listed = THREAD_STATES.get(dig(state, "status"));
    // `closeAgent` gives the state that a thread had before it was closed.
    const isClosed = title === "closeAgent" && reportedStatus === "completed" && listed === "running";
    const status = isClosed ? "cancelled" : listed;
    if (!status || (!isClosed && isEqual(state, dig(before.rawInput, "agentsStates", id)))) return [];
    return { ...thread(id, toolCallId, status), title: named, result: digText(state, "message") };
  });
}

/** Codex's adapter. */
export const codex = defineExtension({
  name: "built-in:codex",
  agent: { names: ["codex"], marks: ["codex"] },
  includes: [authStatus, jetbrains, rewind, steering, zed],

  describeToolCall: {
    keys: ["is_mcp_tool_call"],
    handle({ call: { rawInput, meta } }) {
      if (!meta?.["is_mcp_tool_call"] || !isObject(rawInput)) return undefined;
      const { server, tool } = rawInput;
      if (typeof server !== "string" || typeof tool !== "string") return undefined;
      return { mcp: { server, tool, sources: ["rawInput", "meta", "is_mcp_tool_call"] } };
    },
  },

  on: {
    "elicitation/create": {
      keys: ["codex"],
      when: (params) => dig(params, "_meta", "codex", "delivery") === "async",
      handle: ({ params }, { request }) => request("elicitation/create", { ...params, isAsync: true }),
    },
  },

  words: {
    describeOutput({ mcp, content, rawOutput }) {
      if (!mcp) return { text: digText(rawOutput, "formatted_output") };
      if (content.length > 0) return undefined;
      const texts = digList(rawOutput, "result", "content").flatMap((block) => digText(block, "text") ?? []);
      return { text: digText(rawOutput, "error", "message") ?? texts.join("\n") };
    },

    onToolCall: {
      keys: ["agentThreadId", "senderThreadId"],
      // A call's later reports say nothing new, and must not restart a thread that has since ended.
      when: ({ call: { rawInput }, before }) =>
        rawInput !== before.rawInput &&
        isObject(rawInput) &&
        (rawInput["agentThreadId"] ?? rawInput["senderThreadId"]) !== undefined,
      handle(event, { task }) {
        for (const report of [...readActivity(event), ...readCollaboration(event)]) task(report);
      },
    },
  },
});
