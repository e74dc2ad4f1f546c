import {
  defineExtension,
  dig,
  digList,
  digText,
  getSession,
  getToolCall,
  isList,
  listPlans,
  textOf,
  type ChunkEvent,
  type ExtensionContext,
  type JsonObject,
  type ToolCall,
} from "../../toolkit.js";
import { completes } from "../shared/calls.js";
import { messagesBefore } from "../shared/chunks.js";
import { splitPrefixed } from "../shared/mcp-name.js";
import { reportPlan } from "../shared/plan.js";
import { describeOutput } from "./output.js";
import { followAgentCall, readNotification, readTeam } from "./subagents.js";

const TOOL = "codebuddy.ai/toolName";
const PARENT = "codebuddy.ai/parentToolCallId";
const MEMBER = "codebuddy.ai/memberEvent";
const REQUEST = "codebuddy.ai/requestId";
const PHASE = "codebuddy.ai/agentPhase";
const TEAM = "codebuddy.ai/teamUpdate";
const RESOLVED = "codebuddy.ai/permissionResolved";
const CHUNK_KEYS = ["codebuddy.ai", "codebuddy.ai/messageId", REQUEST, PARENT, MEMBER];

const INTERRUPTED =
  /^(?:Interrupted by user$|Task (?:".*" )?was interrupted by user\. The task has been stopped)/;
const INJECTED = /^<(teammate-message|system-reminder|task-notification)[ >][^]*<\/\1>\s*$/;

/** Several subagents may speak between a text's stream and its copy. */
const ROWS_TO_COPY = 32;

/** A subagent's text is streamed under its parent's request, or none, and then sent whole under its own. */
function isCopy(event: ChunkEvent): boolean {
  const { role, content, update } = event;
  const isSame = (meta: unknown, key: string): boolean => dig(meta, key) === dig(update, "_meta", key);
  const streamed = messagesBefore(event, ROWS_TO_COPY).find(
    (message) => message.role === role && isSame(message.meta, PARENT) && isSame(message.meta, MEMBER),
  );
  return (
    streamed !== undefined && !isSame(streamed.meta, REQUEST) && textOf(streamed.content) === content["text"]
  );
}

/** Its `in_progress` means that the model is writing the input. The call is then `pending` to its end. */
function markRunning({ state, sessionId, update }: ExtensionContext, toolCallId: string | undefined): void {
  if (getToolCall(state, sessionId ?? "", toolCallId ?? "")?.status === "pending")
    update({ sessionUpdate: "tool_call_update", toolCallId, status: "in_progress" });
}

function readInfo(meta: unknown, context: ExtensionContext): void {
  const { state, sessionId, update } = context;
  readTeam(digList(meta, TEAM, "members"), context);
  if (digText(meta, "codebuddy.ai/decision")?.startsWith("allow"))
    markRunning(context, digText(meta, "codebuddy.ai/toolCallId"));
  // A prompt that is sent during a turn is answered at once, and reaches the model with the next request.
  if (
    dig(meta, PHASE, "phase") === "model_requesting" &&
    getSession(state, sessionId ?? "")?.activity === "running"
  )
    update({ sessionUpdate: "state_update", state: "running" });
}

/** The task tools give the whole list, and empty it when its last item is done. */
function readTodos({ meta }: ToolCall, context: ExtensionContext): void {
  const answer = meta?.["codebuddy.ai/rawResponse"];
  const todos = dig(answer, "todos");
  if (!isList(todos)) return;
  const isDone = todos.length === 0 && dig(answer, "task", "status") === "completed";
  const shown = isDone ? listPlans(context.state, context.sessionId ?? "").at(-1)?.entries : undefined;
  reportPlan(
    context,
    shown?.map(({ content }): JsonObject => ({ content, status: "completed" })) ?? todos,
    "content",
  );
}

/** Tencent's CodeBuddy, whose handshake has no name. */
export const codebuddy = defineExtension({
  name: "built-in:codebuddy",
  agent: { names: ["codebuddy"], marks: ["codebuddy.ai", "codebuddy.ai/", "_codebuddy.ai/"] },

  describeOutput,

  describeChunk: {
    keys: CHUNK_KEYS,
    handle(event) {
      const { role, content, update, state, sessionId } = event;
      const parentId = digText(update, "_meta", PARENT);
      const insideWork = digText(update, "_meta", MEMBER);
      const isChild = (parentId ?? insideWork) !== undefined;
      if (role === "user") return isChild || INJECTED.test(textOf([content])) ? { hidden: true } : undefined;
      // Live, one id serves a whole turn and the subagents that it waits for.
      const ignoresId = insideWork === undefined && !getSession(state, sessionId)?.replaying;
      return { parentId, insideWork, ignoresId, hidden: (isChild && isCopy(event)) || undefined };
    },
  },

  describeToolCall: {
    keys: [TOOL, PARENT, MEMBER],
    handle({ call: { meta, rawOutput } }) {
      const name = digText(meta, TOOL);
      return {
        name,
        mcp: splitPrefixed(name),
        parentId: digText(meta, PARENT),
        insideWork: digText(meta, MEMBER),
        status:
          name !== "Read" && INTERRUPTED.test(digText(rawOutput, "text") ?? "") ? "cancelled" : undefined,
      };
    },
  },

  onToolCall: {
    keys: [TOOL],
    handle(event, context) {
      const { call, update } = event;
      if (call.name === "Agent") followAgentCall(call, context);
      if (completes(event)) readTodos(call, context);
      // One that needs no permission is announced again only as it starts.
      const phase = dig(getSession(context.state, context.sessionId ?? "")?.meta, PHASE, "phase");
      if (update["sessionUpdate"] === "tool_call" && phase === "tool_executing")
        markRunning(context, call.id);
    },
  },

  on: {
    session_info_update: {
      keys: [PHASE, TEAM, RESOLVED],
      handle: ({ params }, context) => readInfo(params["_meta"], context),
    },
    user_message_chunk: {
      keys: CHUNK_KEYS,
      handle: ({ params }, context) => readNotification(digText(params, "content", "text") ?? "", context),
    },
    // It ends the reply to a notification, whose start nothing marks.
    session_end: {},
  },
});
