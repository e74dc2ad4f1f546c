import fc from "fast-check";
import type { HostMessage, ProtocolVersion } from "../../../src/index.js";
import { Calls } from "../../../src/testing/builders/calls.js";
import { initialize, newSession, requestReplay } from "../../../src/testing/builders/setup.js";
import { t3Reports, wakePrompt } from "../../../src/testing/builders/t3code.js";
import type { Reply, Wire } from "../../../src/testing/builders/wire.js";
import { ACME_METHODS } from "./acme.js";
import * as updates from "./updates.js";
import { childId, few, id, json, key, maybe, pick, sessionId, shape, taskId, text } from "./values.js";

/** Writes a few frames. A request joins `open`, where it waits for a later move to answer it. */
export type Move = (wire: Wire, open: { reply: Reply; result: Record<string, unknown> }[]) => unknown;

type Fields = fc.Arbitrary<Record<string, unknown>>;

const update = (fields: Fields) =>
  fc.tuple(sessionId, fields).map(
    ([session, sent]): Move =>
      (wire) =>
        wire.update(session, sent),
  );

const notify = (from: "client" | "agent", method: string, params: Fields) =>
  params.map(
    (sent): Move =>
      (wire) =>
        wire.notify(from, method, sent),
  );

const request = (
  from: "client" | "agent",
  method: string,
  params: Record<string, unknown>,
  results: Fields = shape({}),
) =>
  fc.tuple(shape({ sessionId, ...params }), results).map(
    ([sent, result]): Move =>
      (wire, open) =>
        open.push({ reply: wire.request(from, method, sent), result }),
  );

const host = (fields: Record<string, unknown>) =>
  shape(fields).map(
    (message): Move =>
      (wire) =>
        wire.host(message as HostMessage),
  );

const answer = fc
  .tuple(pick(1, 1, 2, 3), pick(true, true, false), pick(-32603, -32800, -32002, -32000))
  .map(([age, succeeds, code]): Move => (_, open) => {
    const [oldest] = open.splice(-age, 1);
    return succeeds ? oldest?.reply.resolve(oldest.result) : oldest?.reply.reject("No.", code);
  });

const finalStatus = pick("completed", "completed", "failed", "cancelled");
const taskReport = shape({
  taskId,
  childThreadId: childId,
  status: fc.oneof(pick("queued", "running"), finalStatus),
  workState: maybe(pick("waiting_for_children")),
  summary: text,
  hasPendingChildRuns: fc.boolean(),
  latestTerminalSummary: maybe(text),
});
const t3Result = fc.oneof(
  fc.tuple(pick("delegate_task", "task_status"), taskReport),
  fc.tuple(
    pick("t3_thread_send"),
    shape({ threadId: childId, runId: id, status: pick("queued", "running"), taskId: maybe(taskId) }),
  ),
  fc.tuple(pick("task_cancel"), shape({ taskId, status: pick("cancel_requested", "cancelled") })),
);
const t3Call = fc
  .tuple(sessionId, t3Result, pick("claude", "codex", "opencode"), maybe(id))
  .map(([session, [tool, result], agent, reusedId]): Move => (wire) => {
    const callId = reusedId ?? `t3-${wire.next("call")}`;
    const [announcement, outcome] = t3Reports(tool, result, { agent });
    const calls = new Calls(wire, session);
    calls.announce(callId, announcement);
    calls.update(callId, outcome);
  });
const wake = shape({
  type: "text",
  text: few(fc.record({ taskId, status: finalStatus, result: text })).map(wakePrompt),
});

/** Every kind of move, by topic. Each frame is valid by itself, and their order need make no sense. */
export function movesOf(version: ProtocolVersion) {
  const isV2 = version === 2;
  const promptResult = isV2 ? shape({ messageId: id }) : shape({ stopReason: pick("end_turn", "cancelled") });
  const toolCall = shape(updates.callFields(version));
  const asked = isV2 ? { title: text, subject: maybe(shape({ type: "tool_call", toolCall })) } : { toolCall };
  const outcome = pick<object>(
    { outcome: "selected", optionId: "yes" },
    { outcome: "selected", optionId: "no" },
    { outcome: "cancelled" },
  );
  const form = { mode: "url", message: text, url: "https://example.com", elicitationId: id };
  const choices = [{ value: "a", name: "A" }];
  const configOptions = few(
    shape({
      [isV2 ? "configId" : "id"]: pick("mode", "model"),
      name: "",
      category: maybe(pick("mode", "model")),
      type: "select",
      currentValue: id,
      options: choices,
    }),
  );

  return {
    answers: [answer],
    messages: [update(updates.messageUpdates(version))],
    calls: [update(updates.callUpdates(version))],
    children: [update(updates.childUpdates(version))],
    others: [update(updates.otherUpdates(version))],
    turns: [
      request(
        "client",
        "session/prompt",
        { prompt: fc.array(updates.block, { minLength: 1, maxLength: 2 }) },
        promptResult,
      ),
      notify("client", "session/cancel", shape({ sessionId })),
      isV2 ? update(updates.stateUpdates) : answer,
    ],
    terminals: isV2
      ? [
          update(updates.terminalUpdates),
          update(updates.stateUpdates),
          request("client", "terminal/cancel", { terminalId: id }),
        ]
      : [
          request("agent", "terminal/create", { command: text }, shape({ terminalId: id })),
          request(
            "agent",
            "terminal/output",
            { terminalId: id },
            shape({ output: text, truncated: fc.boolean() }),
          ),
          request("agent", "terminal/release", { terminalId: id }),
          request("agent", "terminal/wait_for_exit", { terminalId: id }, updates.exitStatus),
        ],
    requests: [
      request(
        "agent",
        "session/request_permission",
        {
          ...asked,
          options: [
            { optionId: "yes", name: "Yes", kind: "allow_once" },
            { optionId: "no", name: "No", kind: "reject_once" },
          ],
        },
        shape({ outcome }),
      ),
      request("agent", "elicitation/create", form, shape({ action: pick("accept", "decline") })),
      fc.oneof(
        notify("agent", "elicitation/complete", shape({ elicitationId: id })),
        notify("agent", "$/cancel_request", shape({ requestId: pick(1, 2) })),
      ),
    ],
    replays: [
      sessionId.map(
        (session): Move =>
          (wire, open) =>
            open.push({ reply: requestReplay(wire, session), result: {} }),
      ),
    ],
    lifecycle: [
      sessionId.map(
        (session): Move =>
          (wire) =>
            newSession(wire, session),
      ),
      request("client", "session/close", {}),
      request("client", "session/delete", {}),
      host({ type: "session.evicted", sessionId }),
      fc.boolean().map((closes): Move => (wire, open) => {
        open.length = 0;
        if (closes) wire.host({ type: "connection.closed" });
        initialize(wire);
      }),
    ],
    settings: [
      update(shape({ sessionUpdate: "config_option_update", configOptions })),
      request(
        "client",
        "session/set_config_option",
        { configId: "mode", type: isV2 ? "id" : undefined, value: id },
        shape({ configOptions }),
      ),
      request("client", isV2 ? "auth/login" : "authenticate", { methodId: id }),
      request(
        "client",
        "session/list",
        {},
        shape({ sessions: few(shape({ sessionId, cwd: "/", title: maybe(text) })) }),
      ),
      ...(isV2
        ? []
        : [
            request("client", "session/set_mode", { modeId: id }),
            update(shape({ sessionUpdate: "current_mode_update", currentModeId: id })),
          ]),
    ],
    unstable: [
      request(
        "client",
        "_session/steering",
        { prompt: fc.tuple(updates.block) },
        shape({ outcome: pick("injected", "startedNewTurn", "failed") }),
      ),
      request("client", "session/fork", { cwd: "/" }, shape({ sessionId })),
      request("client", "session/set_model", { modelId: id }),
      request("agent", "acme/ask", { text }),
      fc
        .constantFrom(...ACME_METHODS)
        .chain((method) =>
          notify(
            "agent",
            method,
            shape({ sessionId: maybe(sessionId), left: pick(1, 2), text: key, value: json }),
          ),
        ),
    ],
    hostTasks: [
      host({ type: "task.delegated", taskId, sessionId, childId, title: maybe(text) }),
      host({
        type: "run.updated",
        childId,
        runId: id,
        status: pick("queued", "running"),
        taskId: maybe(taskId),
        held: maybe(fc.boolean()),
      }),
      host({ type: "run.updated", childId, runId: id, status: finalStatus, result: text }),
      host({ type: pick("task.delivered", "task.acknowledged", "task.cancelled"), taskId }),
    ],
    t3Tasks: [t3Call, t3Call, request("client", "session/prompt", { prompt: fc.tuple(wake) }, promptResult)],
  };
}
