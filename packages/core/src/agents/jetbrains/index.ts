import * as z from "zod/mini";
import {
  defineExtension,
  dig,
  digText,
  getConnection,
  getExtension,
  getSession,
  getToolCall,
  isEqual,
  isObject,
  type Extension,
  type ExtensionContext,
  type JsonObject,
  type MessageHandler,
  type RunStatus,
} from "../../toolkit.js";
import { notify } from "../shared/updates.js";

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

interface Data {
  /** In the connection's copy: the client has declared JetBrains' capabilities. */
  isDeclared?: boolean;
}

const initial: Data = {};
const text = z.string();

function airOf(meta: unknown): unknown {
  return isObject(meta) && meta["jetbrains"] ? dig(meta, "jetbrains", "air") : undefined;
}

/** In v1 such a client is sent only the keys that have changed. v2 sends them all, and removes one by leaving it out. */
function mergesKeys(state: ExtensionContext["state"]): boolean {
  return (
    getExtension(state, jetbrains, null).isDeclared === true && getConnection(state).protocolVersion !== 2
  );
}

function mergeKeys(before: unknown, sent: unknown): unknown {
  if (!isObject(before) || !isObject(sent)) return sent;
  return Object.fromEntries(Object.entries({ ...before, ...sent }).filter(([key]) => sent[key] !== null));
}

/** Folds an update with the keys that it has left out of `claudeCode` and `jetbrains.air`. */
function mergeMeta(
  sent: JsonObject,
  before: unknown,
  { update, preventDefault }: ExtensionContext<Data>,
): void {
  const { sessionUpdate, _meta: meta } = sent;
  if (!isObject(meta)) return;
  const merged = { ...meta };
  const { claudeCode, jetbrains: own } = meta;
  if (claudeCode) merged["claudeCode"] = mergeKeys(dig(before, "claudeCode"), claudeCode);
  if (isObject(own) && own["air"])
    merged["jetbrains"] = { ...own, air: mergeKeys(airOf(before), own["air"]) };
  if (isEqual(merged, meta)) return;
  preventDefault();
  update({ ...sent, sessionUpdate: String(sessionUpdate), _meta: merged });
}

const callUpdate: MessageHandler<unknown, Data> = {
  when: (update, _, state) => update["_meta"] !== undefined && mergesKeys(state),
  handle({ params }, context) {
    const call = getToolCall(context.state, context.sessionId ?? "", digText(params, "toolCallId") ?? "");
    mergeMeta(params, call?.meta, context);
  },
};

/** The extensions that Claude and Codex use with a client that declares JetBrains' capabilities. */
export const jetbrains: Extension<Data> = defineExtension({
  name: "built-in:jetbrains",
  initial,
  // In v1 a turn that has failed is answered with `end_turn`.
  onResponse: {
    keys: ["jetbrains"],
    when: ({ result }) => result?.["stopReason"] === "end_turn" && airOf(result["_meta"]) !== undefined,
    handle({ result }, { respond }) {
      const failure = dig(airOf(result?.["_meta"]), "sessionFailure");
      if (dig(failure, "severity") === "error")
        respond({ ...result, stopReason: "error", error: { message: dig(failure, "title"), data: failure } });
    },
  },
  on: {
    initialize({ params }, { state, draftOf }) {
      if (airOf(dig(params, "clientCapabilities", "_meta"))) draftOf(null).isDeclared = true;
      else if (getExtension(state, jetbrains, null).isDeclared) delete draftOf(null).isDeclared;
    },
    tool_call_update: callUpdate,
    session_info_update: {
      keys: ["jetbrains"],
      when: (update) => airOf(update["_meta"]) !== undefined,
      handle({ params }, context) {
        const air = airOf(params["_meta"]);
        const before = getSession(context.state, context.sessionId ?? "")?.meta;
        if (mergesKeys(context.state)) mergeMeta(params, before, context);
        if (dig(air, "loadReplayEnd") === true) context.update({ sessionUpdate: "replay_complete" });
        const failure = dig(air, "sessionFailure");
        const shown = dig(airOf(before), "sessionFailure");
        if (!isObject(failure)) return;
        const { id, revision, severity, title, details } = failure;
        if (id === dig(shown, "id") && Number(revision) < Number(dig(shown, "revision"))) return;
        const rest = {
          noticeId: id,
          description: details,
          _meta: { jetbrains: { air: { sessionFailure: failure } } },
        };
        notify(context, severity === "error" ? severity : "warning", title, rest);
      },
    },
    plan_update: {
      keys: ["jetbrains"],
      when: (update) => digText(airOf(update["_meta"]), "contentDelta") !== undefined,
      handle({ params: { plan, _meta: meta } }, { update, preventDefault }) {
        preventDefault();
        update({ sessionUpdate: "plan_update", plan, contentDelta: dig(airOf(meta), "contentDelta") });
      },
    },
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
