import {
  defineExtension,
  dig,
  digText,
  getSession,
  isObject,
  textOf,
  type Extension,
  type ExtensionContext,
  type JsonObject,
} from "../../toolkit.js";
import { finalStatus } from "../shared/calls.js";
import { killNotes } from "../shared/kill-notes.js";
import { subagentCalls } from "../shared/subagent-calls.js";
import { addsUsage } from "../shared/usage.js";
import { question } from "./questions.js";

interface Data {
  /** The tokens of the running turn, over its requests to the model. */
  usage?: Record<string, number>;
  /** A turn that Qwen started by itself is open. */
  inOwnTurn?: true;
}

/** An empty chunk carries the usage of each request to the model. */
function countUsage(meta: JsonObject, { draft, state, sessionId, update }: ExtensionContext<Data>): void {
  const { usage, parentToolCallId, backgroundTurn } = meta;
  const session = getSession(state, sessionId ?? "");
  if (!isObject(usage) || !session) return;
  if (!session.replaying && !backgroundTurn) {
    const sums = (draft.usage ??= {});
    for (const [name, count] of Object.entries(usage))
      if (name.endsWith("Tokens") && typeof count === "number") sums[name] = (sums[name] ?? 0) + count;
  }
  // A subagent has a context of its own.
  if (parentToolCallId) return;
  const model = session.models.find(({ modelId }) => modelId === session.modelId);
  update({
    sessionUpdate: "usage_update",
    used: usage["totalTokens"],
    size: dig(model, "_meta", "contextLimit"),
  });
}

function startTurn({ draft, update }: ExtensionContext<Data>): void {
  draft.inOwnTurn = true;
  update({ sessionUpdate: "state_update", state: "running" });
}

/** Qwen Code. */
export const qwen: Extension<Data> = defineExtension<Data>({
  name: "built-in:qwen",
  agent: {
    names: ["qwen"],
    marks: ["_qwencode/", "qwenDiscreteMessage", "qwenInteractionKind", "qwenTranscript"],
  },
  includes: [killNotes, subagentCalls],

  describeToolCall: {
    keys: ["provenance"],
    handle({ call }) {
      const { meta, rawOutput } = call;
      if (!meta?.["provenance"]) return undefined;
      const name = digText(meta, "toolName");
      const server = digText(meta, "serverId");
      const tool = name?.replace(`mcp__${server}__`, "").replace(/^mcp__.+?__/, "");
      const type = dig(rawOutput, "type");
      const outcome = dig(rawOutput, type === "shell_result" ? "outcome" : "status");
      const isOwn = type === "shell_result" || type === "task_execution";
      return {
        name,
        mcp: server && tool ? { server, tool } : undefined,
        parentId: digText(meta, "parentToolCallId"),
        status: isOwn && (outcome === "cancelled" || outcome === "failed") ? outcome : undefined,
        workId: outcome === "background" ? /^task_id: (\S+)/m.exec(textOf(call.content))?.[1] : undefined,
      };
    },
  },

  describeChunk: {
    keys: ["subagentType", "qwenDiscreteMessage", "qwenTranscript"],
    handle({ role, update: { _meta: meta } }) {
      if (!isObject(meta)) return undefined;
      const { subagentType, qwenDiscreteMessage, qwenTranscript, source } = meta;
      if (!subagentType && !qwenDiscreteMessage && !qwenTranscript) return undefined;
      // The model's reply to a notice is marked as the notice is, and may come in pieces.
      const isAlone = qwenDiscreteMessage === true && source !== "background_notification_response";
      return {
        parentId: digText(meta, "parentToolCallId"),
        messageId: digText(qwenTranscript, "segmentId"),
        starts: isAlone,
        ends: isAlone,
        hidden: role === "user" && source === "background_notification" ? true : undefined,
      };
    },
  },

  onResponse: addsUsage(() => qwen),

  on: {
    agent_message_chunk: {
      keys: ["backgroundTask", "usage"],
      when: ({ _meta: meta }) =>
        isObject(meta) &&
        Boolean(
          meta["backgroundTask"] ??
          (meta["usage"] && (meta["durationMs"] ?? meta["qwenTranscript"]) !== undefined),
        ),
      handle({ params: { _meta: meta } }, context) {
        if (isObject(meta)) countUsage(meta, context);
        const work = dig(meta, "backgroundTask");
        const status = finalStatus(dig(work, "status"));
        const toolCallId = digText(work, "toolUseId") ?? digText(work, "taskId");
        // The notice has the outcome, and not the result.
        if (status) context.task({ toolCallId, status, result: null });
      },
    },
    "session/request_permission": question,
    // As a request, it opens a turn only for a client that accepts it.
    "_qwencode/start_turn": {
      handle: ({ message }, context) => message["id"] === undefined && startTurn(context),
      response: ({ result }, context) => result && startTurn(context),
    },
    "_qwencode/end_turn": ({ params }, { draft, update }) => {
      if (draft.inOwnTurn)
        update({ sessionUpdate: "state_update", state: "idle", stopReason: params["reason"] });
      delete draft.inOwnTurn;
    },
  },

  words: {
    // The content of a command is a report for the model, with the output in its middle.
    describeOutput({ rawOutput }) {
      if (dig(rawOutput, "type") !== "shell_result") return undefined;
      const text = digText(rawOutput, "output") || (digText(rawOutput, "error") ?? "");
      return dig(rawOutput, "signal") ? { text, exitCode: null } : { text };
    },

    // Of a plan's two ways to approve once, the other restores a mode that may ask for nothing.
    defaultOptions: ["proceed_once"],
    // A subagent can go to the background without having been asked to.
    onToolCall: {
      keys: ["type"],
      when: ({ call: { rawOutput } }) => isObject(rawOutput) && rawOutput["type"] === "task_execution",
      handle: ({ call: { id, rawOutput } }, { task }) =>
        task({ toolCallId: id, source: "subagent", detached: dig(rawOutput, "status") === "background" }),
    },
  },
});
