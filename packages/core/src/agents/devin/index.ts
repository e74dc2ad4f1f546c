import {
  defineExtension,
  dig,
  digText,
  getToolCall,
  listTasks,
  type ExtensionContext,
  type JsonObject,
  type MessageHandler,
} from "../../toolkit.js";
import { hasCall } from "../shared/updates.js";

const TOOL = "cognition.ai/inferenceToolName";
const MESSAGE = "cognition.ai/streamingMessageId";
const CONTEXT = "cognition.ai/subagent_context";
const STARTED = "cognition.ai/subagent_started";
const COMPLETED = "cognition.ai/subagent_completed";
const OVERWRITE = "cognition.ai/overwrite";

/** The id of the subagent that something comes from. */
function speakerOf(meta: unknown): string | undefined {
  const id = digText(meta, CONTEXT, "parentAgentId");
  return id === "root" ? undefined : id;
}

/** Nothing names the call that started a subagent, so it is the first with the same brief that has none yet. */
function start(sent: JsonObject, context: ExtensionContext): void {
  const { state, sessionId, task, update } = context;
  const said = dig(sent, "_meta", STARTED);
  const childId = digText(said, "agentId") ?? digText(sent, "toolCallId");
  const title = digText(said, "title");
  const launch = listTasks(state, sessionId ?? "").find((one) => {
    const input = getToolCall(state, one.sessionId, one.toolCallId ?? "")?.rawInput;
    const isFree = one.childId === null && one.workState === "working" && one.status !== "unknown";
    return one.childId === childId || (isFree && dig(input, "task") === dig(said, "task"));
  });
  if (!launch) update({ title, ...sent, sessionUpdate: "tool_call" });
  task({ toolCallId: launch?.toolCallId ?? digText(sent, "toolCallId"), source: "subagent", childId, title });
}

/** The update names the subagent as if it were a call. */
function followSubagent(sent: JsonObject, context: ExtensionContext): void {
  const ended = dig(sent, "_meta", COMPLETED);
  context.preventDefault();
  if (ended === undefined) return start(sent, context);
  context.task({
    id: digText(ended, "agentId") ?? digText(sent, "toolCallId"),
    status: dig(ended, "success") === false ? "failed" : "completed",
    result: digText(ended, "summary"),
  });
  // It has a call of its own where its launch was not seen.
  if (hasCall(context, sent["toolCallId"])) context.update({ ...sent, sessionUpdate: "tool_call_update" });
}

/** A chunk that is marked so holds its message's whole text. It is folded first, since only a chunk names a speaker. */
function overwrites(sessionUpdate: string): MessageHandler<unknown> {
  return {
    keys: [OVERWRITE],
    when: ({ _meta: meta }) => dig(meta, OVERWRITE) === true && digText(meta, MESSAGE) !== undefined,
    handle({ params: { content, messageId, _meta: meta } }, { update }) {
      update({ sessionUpdate, messageId: messageId ?? dig(meta, MESSAGE), content: [content] });
    },
  };
}

/** A subagent has a context and a plan of its own. */
const leavesOutSubagents: MessageHandler<unknown> = {
  keys: [CONTEXT],
  when: ({ _meta: meta }) => speakerOf(meta) !== undefined,
  handle: (_, { preventDefault }) => preventDefault(),
};

/** Cognition's Devin. */
export const devin = defineExtension({
  name: "built-in:devin",
  agent: { names: ["devin"], marks: ["cognition.ai/", "_cognition.ai/"] },

  describeChunk: {
    keys: [MESSAGE, CONTEXT],
    handle: ({ update: { _meta: meta } }) => ({
      messageId: digText(meta, MESSAGE),
      insideWork: speakerOf(meta),
    }),
  },

  describeToolCall: {
    keys: [TOOL, CONTEXT],
    handle: ({ call: { meta } }) => ({ name: digText(meta, TOOL), insideWork: speakerOf(meta) }),
  },

  onToolCall: {
    keys: [TOOL],
    when: ({ call }) => call.name === "run_subagent",
    handle: ({ call: { id, rawInput } }, { task }) =>
      task({
        toolCallId: id,
        source: "subagent",
        title: digText(rawInput, "title"),
        detached: dig(rawInput, "is_background") === true,
      }),
  },

  on: {
    tool_call_update: {
      keys: [STARTED, COMPLETED],
      handle: ({ params }, context) => followSubagent(params, context),
    },
    agent_message_chunk: overwrites("agent_message"),
    agent_thought_chunk: overwrites("agent_thought"),
    usage_update: leavesOutSubagents,
    plan: leavesOutSubagents,
  },
});
