import {
  defineExtension,
  dig,
  digText,
  getExtension,
  getSession,
  isObject,
  textOf,
  type Extension,
  type ExtensionContext,
  type ExtensionMessage,
  type Handle,
  type JsonObject,
  type MessageHandler,
} from "../../toolkit.js";
import { completes, finalStatus } from "../shared/calls.js";
import { spend, type Spending } from "../shared/spending.js";
import { reportChild } from "../shared/child.js";
import {
  announceEarly,
  answerFor,
  interject,
  privateUpdates,
  type Interjections,
  type Reader,
} from "../shared/updates.js";
import { plan, question } from "./questions.js";
import { subagentCalls } from "../shared/subagent-calls.js";
import { addsUsage } from "../shared/usage.js";

interface Data extends Spending, Interjections {
  /** The newest turn's. */
  promptId?: string | undefined;
  /** That of a prompt's turn, until the response that ends it. */
  usage?: unknown;
}

type Context = ExtensionContext<Data>;

const TICKS_PER_DOLLAR = 1e10;
const TURN_OPENERS = new Set<unknown>(["agent_message_chunk", "agent_thought_chunk", "tool_call"]);

/** Gives whether this is the first sign of a turn that no prompt of this client's has opened. */
function notePrompt(context: Context, promptId: string | undefined): boolean {
  const { state, sessionId, update } = context;
  // Every chunk comes here, and a draft would cost more than folding it.
  if (promptId === undefined || promptId === getExtension(state, grok, sessionId).promptId) return false;
  context.draft.promptId = promptId;
  const { activity, replaying } = getSession(state, sessionId ?? "") ?? {};
  // A replay need not mark the end of its last turn.
  if (replaying || activity === "running" || activity === "requires_action") return false;
  update({ sessionUpdate: "state_update", state: "running" });
  return true;
}

function endTurn(context: Context, promptId: string | undefined, stopReason: unknown, usage?: unknown): void {
  const { draft, state, sessionId, update } = context;
  draft.promptId = promptId ?? draft.promptId;
  update({ sessionUpdate: "state_update", state: "idle", stopReason, usage });
  // A turn that a subagent's end has started shows that it has ended, though not how.
  const childId = /^subagent-completed-(.+)/.exec(promptId ?? "")?.[1];
  const child = getSession(state, childId ?? "");
  if (child?.parentId && child.parentId === sessionId && child.activity !== "idle")
    reportChild(context, sessionId, child.id, { status: "unknown" });
}

function subagent(report: (update: JsonObject) => Parameters<typeof reportChild>[3]): Reader<Data> {
  return (update, context) => {
    const id = digText(update, "subagent_id");
    const childId = digText(update, "child_session_id") ?? id;
    const parentId =
      digText(update, "parent_session_id") ??
      getSession(context.state, childId ?? "")?.parentId ??
      context.sessionId;
    if (childId && parentId)
      reportChild(context, parentId, childId, { id: id ?? childId, ...report(update) });
  };
}

const privateUpdate = privateUpdates<Data>({
  subagent_spawned: subagent((update) => ({ status: "running", title: digText(update, "description") })),
  subagent_finished: subagent((update) => ({
    status: finalStatus(update["status"]) ?? "unknown",
    result: digText(update, "output") || digText(update, "error"),
  })),
  subagent_progress(
    { child_session_id: id, tokens_used: used, context_window_tokens: size },
    { state, update },
  ) {
    if (typeof id === "string" && getSession(state, id))
      update({ sessionUpdate: "usage_update", used, size }, id);
  },
  task_backgrounded: (update, { task }) =>
    task({
      id: digText(update, "task_id"),
      toolCallId: digText(update, "tool_call_id"),
      source: "background",
      title: digText(update, "command"),
    }),
  task_completed({ task_snapshot: ended }, { task }) {
    const code = dig(ended, "exit_code");
    const status = code || dig(ended, "signal") ? "failed" : code === 0 ? "completed" : "unknown";
    task({ id: digText(ended, "task_id"), status, result: digText(ended, "output") });
  },
  turn_completed(update, context) {
    const { usage, stop_reason: stopReason } = update;
    const ticks = dig(usage, "costUsdTicks");
    if (typeof ticks === "number") {
      const amount = spend(context.draft, ticks) / TICKS_PER_DOLLAR;
      context.update({ sessionUpdate: "usage_update", cost: { amount, currency: "USD" } });
    }
    context.draft.usage = usage;
    endTurn(context, digText(update, "prompt_id"), stopReason, usage);
  },
  model_changed: ({ model_id: currentModelId }, { update }) =>
    update({ sessionUpdate: "current_model_update", currentModelId }),
  tool_call_delta_chunk: ({ tool_call_id: id, name }, context) => announceEarly(context, id, name),
  // It mirrors a request.
  pending_interaction: null,
  // It does not say what the answer was.
  interaction_resolved: ({ tool_call_id: id }, context) => answerFor(context, id, {}),
});

const METHODS = Object.entries<Handle<ExtensionMessage, Data> | MessageHandler<unknown, Data>>({
  session_notification: privateUpdate,
  "session/update": privateUpdate,
  task_backgrounded: privateUpdate,
  task_completed: privateUpdate,
  "session/prompt_complete": ({ params }, context) =>
    endTurn(context, digText(params, "promptId"), params["stopReason"]),
  "queue/changed": ({ params }, context) => notePrompt(context, digText(params, "runningPromptId")),
  // Its echo shows it.
  interject: {},
  "session/interjection": ({ params }, context) =>
    interject(context, params["text"], params["interjectionId"]),
  exit_plan_mode: plan,
  ask_user_question: question,
});

/** Grok. */
export const grok: Extension<Data> = defineExtension<Data>({
  name: "built-in:grok",
  agent: { names: ["grok"], marks: ["_x.ai/", "x.ai/"] },
  includes: [subagentCalls],

  on: {
    // The wire has the underscore, and its source does not.
    ...Object.fromEntries(
      METHODS.flatMap(([name, handler]) => ["_x.ai/", "x.ai/"].map((start) => [start + name, handler])),
    ),
    "session/update": {
      keys: ["eventId"],
      when: ({ _meta: meta }) =>
        isObject(meta) && meta["promptId"] !== undefined && meta["eventId"] !== undefined,
      handle({ params: { update, _meta: meta } }, context) {
        const { state, sessionId } = context;
        const kind = digText(update, "sessionUpdate");
        if (
          kind &&
          isObject(update) &&
          TURN_OPENERS.has(kind) &&
          notePrompt(context, digText(meta, "promptId"))
        ) {
          // The update belongs inside the turn.
          context.preventDefault();
          context.update({ ...update, sessionUpdate: kind });
        }
        const used = dig(meta, "totalTokens");
        if (used && used !== getSession(state, sessionId ?? "")?.usage?.used)
          context.update({ sessionUpdate: "usage_update", used });
      },
    },
  },

  describeChunk: {
    keys: ["promptIndex", "hideFromScrollback"],
    handle({ role, update: { _meta: meta } }) {
      if (role !== "user" || !isObject(meta)) return undefined;
      const { promptIndex: index, hideFromScrollback } = meta;
      if (hideFromScrollback === true) return { hidden: true };
      return typeof index === "number" ? { messageId: `prompt-${index}` } : undefined;
    },
  },

  describeToolCall: {
    keys: ["x.ai/tool"],
    handle({ call: { meta, rawInput } }) {
      const said = meta?.["x.ai/tool"];
      if (said === undefined) return undefined;
      const name = digText(said, "name");
      const [, server, tool] =
        (name === "use_tool" && /^(.+?)__(.+)/.exec(digText(rawInput, "tool_name") ?? "")) || [];
      return { name, mcp: server && tool ? { server, tool, sources: ["rawInput"] } : undefined };
    },
  },

  words: {
    // No other agent has collected any, so none need be asked.
    onResponse: addsUsage(() => grok),
    on: {
      // What came after the last response is not this turn's.
      "session/prompt": {
        when: (params, _, state) =>
          getExtension(state, grok, digText(params, "sessionId") ?? null).usage !== undefined,
        handle: (_, { draft }) => delete draft.usage,
      },
    },
    onToolCall: {
      when: ({ call: { name, rawOutput } }) =>
        name === "spawn_subagent" || (isObject(rawOutput) && rawOutput["type"] === "Text"),
      handle(event, { state, task, preventDefault }) {
        const { id: toolCallId, meta, rawInput, rawOutput, content } = event.call;
        const isLaunch = dig(meta, "x.ai/tool", "kind") === "task";
        // Its updates tell of the subagent, so the call must not be taken for another.
        if (isLaunch) preventDefault();
        if (!completes(event) || !(isLaunch || digText(rawInput, "subagent_type"))) return;
        const output = digText(rawOutput, "text") ?? textOf(content);
        const title = digText(rawInput, "description");
        // A receipt names the subagent in its second line, and the older form's result in its last.
        const id = isLaunch ? /^.*\nsubagent_id: (\S+)/.exec(output)?.[1] : undefined;
        const end = output.lastIndexOf("\n\nAgent ID: ");
        const childId = end < 0 ? undefined : /ID: (\S+)/.exec(output.slice(end))?.[1];
        const result = output.slice(0, end);
        if (id && dig(rawInput, "run_in_background") !== false)
          task({ id, toolCallId, source: "subagent", title });
        else if (childId && !getSession(state, childId)?.parentId)
          task({
            toolCallId,
            source: "subagent",
            childId,
            adopts: getSession(state, childId) !== undefined,
            title,
            status: "completed",
            result,
          });
      },
    },
  },
});
