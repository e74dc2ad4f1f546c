import {
  defineExtension,
  dig,
  digList,
  digText,
  getConnection,
  getToolCall,
  isList,
  isObject,
  questionAsPermission,
  type ExtensionContext,
  type JsonObject,
} from "../../toolkit.js";
import { completes } from "../shared/calls.js";
import { spend, sumOf, type Spending } from "../shared/spending.js";
import { userInput } from "./questions.js";
import { answerFor, hasCall, interject, notify, type Interjections } from "../shared/updates.js";
import { reportCompaction } from "./compactions.js";

type Data = Spending & Interjections;

function kiroOf(meta: unknown): JsonObject | undefined {
  const said = isObject(meta) ? meta["kiro"] : undefined;
  return isObject(said) ? said : undefined;
}

type Reader = (said: JsonObject, context: ExtensionContext<Data>) => void;

function summarization(stage: string): Reader {
  return (said, context) => {
    const summary =
      said["conversationSummary"] ?? dig(said, "summarization", "summary", "conversationSummary");
    reportCompaction(context, stage, summary, said["error"]);
  };
}

/** By `_meta.kiro.kind`. A `pending_interaction` only mirrors a request. */
const EVENTS = new Map<unknown, Reader>(
  Object.entries<Reader>({
    turn_start: (_, { update }) => update({ sessionUpdate: "state_update", state: "running" }),
    turn_end: ({ stopReason }, { update }) =>
      update({ sessionUpdate: "state_update", state: "idle", stopReason }),
    context_usage: (said, { update }) =>
      update({
        sessionUpdate: "usage_update",
        percent: said["usagePercentage"] ?? dig(said, "contextUsage", "usagePercentage"),
      }),
    turn_completion(said, { draft, update }) {
      const metered = digList(said, "promptTurnSummaries");
      const currency = digText(metered[0], "unit");
      if (!currency) return;
      const amount = spend(draft, sumOf(metered, "usage"));
      update({ sessionUpdate: "usage_update", cost: { amount, currency } });
    },
    interaction_resolved: ({ toolCallId, outcome, selectedOption: optionId }, context) =>
      answerFor(context, toolCallId, { outcome: { outcome, optionId } }),
    summarization_started: summarization("started"),
    summarization_completed: summarization("completed"),
    summarization_failed: summarization("failed"),
    steering_injected({ messageId, content }, context) {
      if (String(messageId).startsWith("steer-")) interject(context, content, messageId);
      else notify(context, "info", content, { noticeId: messageId });
    },
    display_error: (said, context) =>
      notify(context, "error", said["message"] ?? dig(said, "displayError", "message")),
  }),
);

/** Kiro's second engine, other than its workflows. */
export const kiroKas = defineExtension<Data>({
  name: "built-in:kiro-kas",
  on: {
    session_info_update: {
      keys: ["kiro"],
      when: (update) => kiroOf(update["_meta"]) !== undefined,
      handle({ params }, context) {
        const said = kiroOf(params["_meta"]) ?? {};
        EVENTS.get(said["kind"])?.(said, context);
      },
    },
    "_kiro/session/compact": {},

    // A subagent's response is never announced.
    tool_call_update: {
      keys: ["kiro"],
      when: (update) =>
        kiroOf(update["_meta"])?.["agentSubtaskId"] !== undefined && update["title"] !== undefined,
      handle({ params }, context) {
        if (hasCall(context, params["toolCallId"])) return;
        context.preventDefault();
        context.update({ ...params, sessionUpdate: "tool_call" });
      },
    },
    "_kiro/tools/content_chunk": ({ params: { toolCallId, content } }, context) =>
      hasCall(context, toolCallId) &&
      context.update({ sessionUpdate: "tool_call_content_chunk", toolCallId, content }),

    "session/request_permission": questionAsPermission(
      // Only its call says that the request is a question.
      (params, _, state) => {
        if (!getConnection(state).marks.includes("kiro")) return false;
        const call = getToolCall(
          state,
          digText(params, "sessionId") ?? "",
          digText(params, "toolCall", "toolCallId") ?? "",
        );
        return kiroOf(call?.meta)?.["toolId"] === "user_input";
      },
      (params) => [
        {
          id: "optionId",
          text: digText(params, "toolCall", "title"),
          choices: digList(params, "options").map((option) => ({
            value: dig(option, "optionId"),
            label: dig(option, "name"),
          })),
        },
      ],
    ),
    "_kiro/userInput": userInput,
  },

  describeChunk: {
    keys: ["kiro"],
    handle({ update }) {
      const said = kiroOf(update["_meta"]);
      return (
        said && {
          messageId: digText(said, "messageId") ?? digText(said, "replayId"),
          insideWork: digText(said, "agentSubtaskId"),
        }
      );
    },
  },

  describeToolCall: {
    keys: ["kiro"],
    handle({ call: { meta } }) {
      const said = kiroOf(meta);
      if (!said) return undefined;
      const id = digText(said, "agentSubtaskId");
      if (said["kind"] === "agent-subtask") return { workId: id, insideWork: `stage ${id}` };
      const stages = digList(said, "pipeline", "stages").map(
        (stage) => `stage ${digText(stage, "agentSubtaskId")}`,
      );
      return { workId: stages, insideWork: id };
    },
  },

  onToolCall: {
    keys: ["kiro"],
    when: ({ call: { meta } }) => kiroOf(meta) !== undefined,
    handle(event, { task, update }) {
      const { id, meta, title, rawOutput } = event.call;
      if (kiroOf(meta)?.["kind"] === "agent-subtask") task({ toolCallId: id, source: "subagent" });
      const todos = title === "Task List" && completes(event) && dig(rawOutput, "tasks");
      if (!isList(todos)) return;
      const entries = todos.map((todo) => ({
        content: dig(todo, "task_description"),
        status: dig(todo, "completed") ? "completed" : "pending",
      }));
      update({ sessionUpdate: "plan", entries });
    },
  },
});
