import { describe, expect, test } from "vitest";
import * as core from "../../src/index.js";
import {
  createPermissionHandler,
  createStore,
  fold,
  initialState,
  restore,
  snapshot,
} from "../../src/index.js";
import {
  agent,
  answer,
  ask,
  call,
  child,
  endTurn,
  failure,
  host,
  permission,
  prompt,
  request,
  result,
  run,
  say,
  update,
  v1,
} from "../wire.js";

const evict = (sessionId = "s") => host({ type: "session.evicted", sessionId });
const times = (count: number, events: (n: number) => core.AcpEvent[]) =>
  Array.from({ length: count }, (_, n) => events(n)).flat();

test.each(["state$", "steps$"] as const)(
  "events that a subscriber of %s dispatches are folded though it empties its list",
  (name) => {
    const store = createStore();
    const buffer = [call("a"), call("b")];
    store[name].subscribe(() => {
      if (buffer.length === 0) return;
      store.dispatchAll(buffer);
      buffer.length = 0;
    });
    store.dispatch(say("Hi"));
    expect(core.listToolCalls(store.getState(), "s")).toHaveLength(2);
  },
);

test("a permission can still be answered after a reset to an equal state", async () => {
  const store = createStore(v1(prompt(1), permission(7)).state);
  const permissions = createPermissionHandler(store);
  const answered = permissions.handle({ requestId: 7 });
  const [shown] = core.listPendingRequests(store.getState());
  store.reset(restore(JSON.parse(JSON.stringify(snapshot(store.getState())))));
  permissions.select(shown, "yes");
  expect(await answered).toEqual({ outcome: { outcome: "selected", optionId: "yes" } });
});

test.each([
  ["session/load", {}],
  ["session/resume", {}],
  ["session/set_mode", { modeId: "plan" }],
  ["session/set_config_option", {}],
  ["session/prompt", { prompt: [] }],
  ["session/close", {}],
])("an evicted session stays gone when %s is answered, with a result or an error", (method, params) => {
  for (const response of [result(1, { stopReason: "end_turn", configOptions: [] }), failure(1)])
    expect(v1(request(1, method, params), evict(), response).sessions).toEqual([]);
});

test("an evicted session stays gone when the client answers for its terminal", () => {
  expect(
    v1(ask(1, "terminal/create", { command: "ls" }), evict(), answer(1, { terminalId: "x" })).sessions,
  ).toEqual([]);
});

test("evicted sessions leave nothing behind", () => {
  const cycle = (n: number) => [
    child(`kid${n}`, "running", undefined, `s${n}`),
    call("t", {}, `s${n}`),
    evict(`s${n}`),
  ];
  const size = (count: number) =>
    JSON.stringify(v1(call("kept"), child("own", "running"), ...times(count, cycle)).state).length;
  expect(size(1000)).toBeLessThan(size(10) + 100);
});

describe.each([
  ["the parent's first", [failure(1), failure(2)]],
  ["the child's first", [failure(2), failure(1)]],
])("when a parent's load and then its child's fail, %s", (_, failures) => {
  const history = [say("Parent"), child("kid", "running"), say("Child", undefined, "kid")];
  const load = (id: number, sessionId: string) => request(id, "session/load", { sessionId });
  const again = (sessionId: string) => say("Again", undefined, sessionId);
  test.each([
    ["nothing was replayed", [load(1, "s"), load(2, "kid")]],
    ["the parent's replay had begun", [load(1, "s"), again("s"), load(2, "kid")]],
    ["both had begun", [load(1, "s"), again("s"), again("kid"), load(2, "kid"), again("kid")]],
    ["both began late", [load(1, "s"), load(2, "kid"), again("s"), again("kid")]],
  ])("both keep their history, where %s", (_case, loads) => {
    const { sessions } = run({ protocolVersion: 1, replay: "replace" }, ...history, ...loads, ...failures);
    const said = sessions.map(({ messages, replaying }) => [
      replaying,
      ...messages.map(({ content }) => core.textOf(content)),
    ]);
    expect(said).toEqual([
      [false, "Parent"],
      [false, "Child"],
    ]);
  });
});

describe("what no eviction frees is bounded", () => {
  const limits = { requests: 5, unhandled: 5, diagnostics: 5 };
  const sizeAfter = (count: number, events: (n: number) => core.AcpEvent[]) =>
    JSON.stringify(
      snapshot(
        fold(
          times(count, (n) => events(1000 + n)),
          initialState({ protocolVersion: 1, limits }),
        ),
      ),
    ).length;
  const elicit = (id: number) => agent({ id, method: "elicitation/create", params: { message: "Name?" } });

  test.each<[string, (n: number) => core.AcpEvent[]]>([
    ["requests that are never answered", (n) => [ask(n, "fs/read_text_file")]],
    ["unanswered elicitations without a session", (n) => [elicit(n)]],
    ["answered ones", (n) => [elicit(n), answer(n, { action: "decline" })]],
    ["unknown update kinds", (n) => [update(`kind_${n}`)]],
    ["unknown methods", (n) => [agent({ method: `_acme/${n}` })]],
  ])("%s", (_, events) => {
    expect(sizeAfter(400, events)).toBeLessThan(sizeAfter(120, events) + 40);
  });

  test("a flood of requests does not cost a long prompt its answer", () => {
    const flood = times(20, (n) => [ask(n, "fs/read_text_file")]);
    const { session, codes } = run({ protocolVersion: 1, limits }, prompt(1), ...flood, endTurn(1));
    expect(session).toMatchObject({ activity: "idle", stopReason: "end_turn" });
    expect(codes).toEqual(["limit-exceeded"]);
  });

  test("a permission that is dropped at the limit does not stay pending", () => {
    const { session } = run({ protocolVersion: 1, limits }, ...times(6, (n) => [permission(n)]));
    expect(session.permissions.map(({ status }) => status)).toEqual([
      "cancelled",
      ...Array(5).fill("pending"),
    ]);
  });
});

test("a bug of ours is not blamed on the agent, and the fold goes on", () => {
  const broken = { ...v1(say("Hi")).state, board: undefined } as unknown as core.AcpState;
  const state = fold([host({ type: "task.cancelled", taskId: "T" }), call("t")], broken);
  expect(core.listDiagnostics(state)).toMatchObject([
    { code: "internal-error", message: expect.stringContaining("acp-fold itself") },
  ]);
  expect(core.listToolCalls(state, "s")).toHaveLength(1);
});
