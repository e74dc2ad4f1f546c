import * as z from "zod/mini";
import {
  answerTo,
  defineExtension,
  dig,
  digList,
  digText,
  formOf,
  isList,
  isObject,
  listPlans,
  type ExtensionContext,
  type ExtensionResponse,
  type Handle,
  type JsonObject,
  type Question,
  type Reply,
} from "../../toolkit.js";
import { hasCall, proposePlan } from "../shared/updates.js";
import { cursorChoices, webRequest } from "./permissions.js";

interface Data {
  /** This build sends `cursor/update_todos`, which says more than the call beside it. */
  sendsTodos?: boolean;
}

const ACTIONS = new Map<unknown, string>([
  ["answered", "accept"],
  ["accepted", "accept"],
  ["skipped", "decline"],
  ["rejected", "decline"],
]);

const response: Handle<ExtensionResponse, Data> = ({ result }, { respond }) =>
  result && respond({ action: ACTIONS.get(dig(result, "outcome", "outcome")) ?? "cancel" });

function refusal(reply: Reply, outcome: string): JsonObject {
  return {
    outcome: reply.action === "decline" ? { outcome, reason: reply.feedback } : { outcome: "cancelled" },
  };
}

function questionsOf(params: JsonObject): Question[] {
  return digList(params, "questions").map((question, index) => ({
    id: digText(question, "id") ?? String(index),
    text: digText(question, "prompt"),
    isMultiple: dig(question, "allowMultiple") === true,
    choices: digList(question, "options").map((option) => ({
      value: dig(option, "id"),
      label: dig(option, "label"),
    })),
  }));
}

/** Without `merges`, a list is merged if it names only todos that the plan has. */
function reportTodos(
  { state, sessionId, update }: ExtensionContext<Data>,
  todos: readonly unknown[],
  merges: unknown,
): void {
  const shown = listPlans(state, sessionId ?? "").find(({ id }) => id === "default")?.entries ?? [];
  const entries = new Map<unknown, object>(shown.map((entry) => [entry["id"] ?? entry, entry]));
  if (!(merges ?? (todos.length > 0 && todos.every((todo) => entries.has(dig(todo, "id")))))) entries.clear();
  for (const todo of todos) {
    const id = digText(todo, "id");
    const known = entries.get(id);
    const content = digText(todo, "content") || dig(known, "content");
    const status = digText(todo, "status")?.replace("TODO_STATUS_", "").toLowerCase() ?? dig(known, "status");
    entries.set(id ?? todo, { id, content, status: status ?? "pending" });
  }
  update({ sessionUpdate: "plan", entries: [...entries.values()] });
}

/** Cursor. Its methods name no session, so each is placed by its call. */
export const cursor = defineExtension<Data>({
  name: "built-in:cursor",
  agent: { names: ["cursor"], marks: ["cursor/", "cursor_login"] },
  includes: [cursorChoices],

  on: {
    "cursor/ask_question": {
      handle({ params }, { request }) {
        const form = formOf(questionsOf(params));
        request("elicitation/create", {
          ...form,
          message: params["title"] ?? form["message"],
          toolCallId: params["toolCallId"],
        });
      },
      answer(reply, params) {
        if (reply.action !== "accept") return refusal(reply, "skipped");
        const answers = questionsOf(params)
          .map((asked) => ({
            questionId: asked.id,
            selectedOptionIds: answerTo(asked, reply.content).chosen,
          }))
          .filter(({ selectedOptionIds }) => selectedOptionIds.length > 0);
        return { outcome: { outcome: "answered", answers } };
      },
      response,
    },
    "cursor/create_plan": {
      handle({ params }, context) {
        proposePlan(context, params, params["name"] ?? params["overview"], params["plan"]);
        const todos = [params, ...digList(params, "phases")].flatMap((part) => digList(part, "todos"));
        if (todos.length > 0 && context.sessionId !== null) reportTodos(context, todos, false);
      },
      answer: (reply) =>
        reply.action === "accept" ? { outcome: { outcome: "accepted" } } : refusal(reply, "rejected"),
      response,
    },
    "cursor/update_todos": {
      params: z.looseObject({ todos: z.array(z.unknown()) }),
      handle({ params }, context) {
        context.draft.sendsTodos = true;
        reportTodos(context, digList(params, "todos"), params["merge"] === true);
      },
    },
    // It follows its call's end, and has no result: none reaches the wire.
    "cursor/task": ({ params }, context) =>
      hasCall(context, params["toolCallId"]) &&
      context.task({
        toolCallId: digText(params, "toolCallId"),
        source: "subagent",
        title: digText(params, "description"),
      }),
    "cursor/generate_image": ({ params: { toolCallId, filePath: path } }, context) =>
      path &&
      hasCall(context, toolCallId) &&
      context.update({ sessionUpdate: "tool_call_update", toolCallId, locations: [{ path }] }),
  },

  words: {
    on: { "session/request_permission": webRequest },

    describeToolCall: {
      keys: ["_toolName", "providerIdentifier"],
      handle({ call: { rawInput, rawOutput } }) {
        if (!isObject(rawInput)) return undefined;
        const { providerIdentifier: server, toolName: tool, _toolName: name } = rawInput;
        if (typeof name === "string") return { name };
        if (typeof server !== "string" || typeof tool !== "string") return undefined;
        return {
          mcp: { server, tool, sources: ["rawInput"] },
          status: dig(rawOutput, "rejected") === true ? "failed" : undefined,
        };
      },
    },

    onToolCall: {
      keys: ["_toolName"],
      when: ({ call: { rawInput } }) => isObject(rawInput) && rawInput["_toolName"] !== undefined,
      handle({ call: { id, rawInput, rawOutput }, before }, context) {
        const tool = dig(rawInput, "_toolName");
        const todos = dig(rawInput, "todos");
        if (tool === "task")
          context.task({
            toolCallId: id,
            source: "subagent",
            detached: dig(rawOutput, "isBackground") === true,
          });
        else if (
          tool === "updateTodos" &&
          isList(todos) &&
          rawInput !== before.rawInput &&
          !context.draft.sendsTodos
        )
          reportTodos(context, todos, dig(rawInput, "merge"));
      },
    },
  },
});
