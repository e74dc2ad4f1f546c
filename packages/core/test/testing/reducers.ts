import { dig, isObject } from "../../src/model/json.js";
import * as core from "../../src/index.js";
import type { AcpEvent, ProtocolVersion } from "../../src/index.js";
import type { ReducerUnderTest } from "../../src/testing/index.js";

export const acpFold = {
  initial: core.initialState,
  reduce: core.reduce,
  toolCalls: (state, sessionId) => core.listToolCalls(state, sessionId),
  tasks: (state) => core.listTasks(state),
  messages: core.listMessages,
  session: core.getSession,
  permissions: core.listPermissions,
  plans: core.listPlans,
} satisfies ReducerUnderTest<core.AcpState>;

type Fields = Record<string, unknown>;
type Run = { status: string; result?: string | null | undefined; started: boolean };
type State = {
  version: ProtocolVersion | undefined;
  calls: Map<string, Fields>;
  tasks: Map<string, { childId: string; runs: Map<string, Run>; outcome?: Run }>;
};

type Projections = Record<"toolCalls" | "tasks", (state: State) => Iterable<object>>;

export type Fault =
  | "merges rawInput"
  | "ignores v2's null"
  | "clears on v1's null"
  | "appends content"
  | "settles a task on its first run"
  | "ignores falsy values"
  | "merges _meta deeply"
  | "ignores content chunks"
  | "waits for an announcement in v2";

/**
 * A client's own reducer, which shares nothing with acp-fold's. It mutates its state, keeps the wire's
 * names, deletes what is cleared, and does no more than the protocol demands, but for the given fault.
 */
export function plainReducer(
  fault?: Fault,
): Pick<ReducerUnderTest<State>, "initial" | "reduce"> & Projections {
  function patch(call: Fields, field: string, value: unknown, version: State["version"]) {
    const old = call[field];
    if (value === null) {
      if (version === 2 ? fault !== "ignores v2's null" : fault === "clears on v1's null") delete call[field];
    } else if (field === "_meta" && isObject(value)) {
      const meta = { ...(old as Fields), ...value };
      if (fault === "merges _meta deeply")
        meta["nested"] = { ...(dig(old, "nested") as Fields), ...(value["nested"] as Fields) };
      call[field] = Object.fromEntries(Object.entries(meta).filter(([, kept]) => kept !== null));
    } else if (field === "rawInput" && fault === "merges rawInput" && isObject(value)) {
      call[field] = { ...(old as Fields), ...value };
    } else if (field === "content" && fault === "appends content") {
      call[field] = [old ?? [], value].flat();
    } else if (value || fault !== "ignores falsy values") call[field] = value;
  }

  function applyUpdate({ calls, version }: State, { sessionUpdate: kind, ...report }: Fields) {
    const id = report["toolCallId"];
    if (typeof id !== "string" || !String(kind).startsWith("tool_call")) return;
    const creates = kind === "tool_call" || (version === 2 && fault !== "waits for an announcement in v2");
    if (creates && !calls.has(id)) calls.set(id, {});
    const call = calls.get(id);
    if (!call) return;
    if (kind !== "tool_call_content_chunk") {
      for (const [field, value] of Object.entries(report)) patch(call, field, value, version);
    } else if (version === 2 && fault !== "ignores content chunks") {
      ((call["content"] ??= []) as unknown[]).push(report["content"]);
    }
  }

  function applyHost({ tasks }: State, message: Extract<AcpEvent, { from: "host" }>["message"]) {
    if (message.type === "task.delegated")
      tasks.set(message.taskId, { childId: message.childId, runs: new Map() });
    if (message.type !== "run.updated") return;
    const { childId, runId, status = "queued", result } = message;
    const task = [...tasks.values()].findLast((candidate) => candidate.childId === childId)!;
    const run = { status, result, started: status === "running" || task.runs.get(runId)?.started === true };
    task.runs.set(runId, run);
    if (run.started && status !== "running") task.outcome = run;
  }

  return {
    initial: ({ protocolVersion }) => ({ version: protocolVersion, calls: new Map(), tasks: new Map() }),
    reduce(state, event) {
      if (event.from === "host") return applyHost(state, event.message);
      const update = dig(event.message, "params", "update");
      if (isObject(update)) applyUpdate(state, update);
    },
    toolCalls: (state) => state.calls.values(),
    tasks: (state) =>
      Array.from(state.tasks, ([id, { runs, outcome }]) => {
        const isBusy = [...runs.values()].some(({ status }) => status === "queued" || status === "running");
        const isSettled = outcome && (!isBusy || fault === "settles a task on its first run");
        return {
          id,
          status: isSettled ? outcome.status : "running",
          result: isSettled ? outcome.result : null,
        };
      }),
  };
}
