import { describe, expect, test } from "vitest";
import * as z from "zod";
import * as core from "../../src/index.js";
import {
  defineExtension,
  getExtension,
  initialState,
  listUnhandled,
  restore,
  snapshot,
} from "../../src/index.js";
import { compare, createHistory } from "../../src/recording/index.js";
import {
  agent,
  answer,
  ask,
  call,
  client,
  failure,
  host,
  patch,
  prompt,
  request,
  result,
  run,
  say,
  update,
} from "../wire.js";

const acme = defineExtension({
  name: "acme",
  initial: { credits: 0, seen: [] as string[] },
  on: {
    "acme/credits": ({ params }, { draft }) => void (draft.credits = params.left as number),
    "acme/todos": ({ params }, context) => context.update({ sessionUpdate: "plan", entries: params.todos }),
    acme_seen: {
      params: z.object({ name: z.string() }),
      handle: ({ params }, { draft }) => draft.seen.push(params.name),
    },
  },
});

const note = (method: string, params: object = {}) => agent({ method, params });
const credits = (left: unknown, sessionId = "s") => note("acme/credits", { sessionId, left });
const withAcme = (...events: core.AcpEvent[]) => run({ protocolVersion: 1, extensions: [acme] }, ...events);
const withOne = (
  definition: Omit<core.ExtensionDefinition<Record<string, unknown>, Record<string, unknown>>, "name">,
  ...events: core.AcpEvent[]
) => run({ protocolVersion: 1, extensions: [defineExtension({ name: "one", ...definition })] }, ...events);
const json = (value: unknown) => JSON.parse(JSON.stringify(value));

describe("an extension's data", () => {
  test("is one copy for each session, and starts as its initial value", () => {
    const { state } = withAcme(credits(5), credits(7, "other"), update("acme_seen", { name: "x" }));
    expect(["s", "other", "third"].map((id) => getExtension(state, acme, id))).toEqual([
      { credits: 5, seen: ["x"] },
      { credits: 7, seen: [] },
      { credits: 0, seen: [] },
    ]);
  });

  test("has a transition for each top-level property that changes, and so has blame", () => {
    const events = [credits(5), credits(5), update("acme_seen", { name: "x" }), credits(3)];
    const history = createHistory(events, initialState({ extensions: [acme] }));
    const ref = { entity: "extension", sessionId: "s", key: "acme" } as const;
    expect(history.blame(ref)).toMatchObject([
      { seq: 0, op: "create", after: { credits: 0, seen: [] } },
      { seq: 0, op: "set", field: "credits", before: 0, after: 5, rule: "extension-wrote" },
      { seq: 2, op: "set", field: "seen", before: [], after: ["x"] },
      { seq: 3, op: "set", field: "credits", before: 5, after: 3 },
    ]);
    expect(core.getEntity(history.stateAt(3), ref)).toEqual({ credits: 3, seen: ["x"] });
    expect(compare(history.stateAt(2), history.stateAt(3))).toEqual([
      { ...ref, field: "credits", a: 5, b: 3 },
    ]);
  });

  test("wakes its observable, and goes with its session", () => {
    const store = core.createStore(initialState({ extensions: [acme] }));
    const seen: number[] = [];
    store.extension$(acme, "s").subscribe((data) => seen.push(data.credits));
    for (const event of [
      credits(5),
      say("Hi"),
      credits(9, "other"),
      host({ type: "session.evicted", sessionId: "s" }),
    ])
      store.dispatch(event);
    expect(seen).toEqual([0, 5, 0]);
  });

  test("is in the snapshot, and is written out again by a state that lacks the extension, which says so once", () => {
    const stored = json(snapshot(withAcme(credits(5)).state));
    const without = restore(stored);
    expect(json(without)).toEqual(without);
    expect(snapshot(restore(snapshot(without)))).toMatchObject({
      sessions: stored.sessions,
      diagnostics: [{ code: "extension-missing", message: expect.stringContaining('"acme"') }],
    });
    const resumed = core.fold(
      [update("acme_seen", { name: "x" })],
      restore(snapshot(without), { extensions: [acme] }),
    );
    expect(getExtension(resumed, acme, "s")).toEqual({ credits: 5, seen: ["x"] });
  });

  test("is stored as JSON, and neither freezes nor changes the event", () => {
    const event = note("x", { sessionId: "s", inner: { a: 1 } });
    const write = (
      { params }: core.ExtensionMessage,
      { draft }: core.ExtensionContext<Record<string, unknown>>,
    ) => Object.assign(draft, { inner: params.inner, when: new Date(0), gone: undefined, list: [undefined] });
    const { session } = withOne({ on: { x: write } }, event);
    expect(session.extensions[0]!.data).toStrictEqual({
      inner: { a: 1 },
      when: "1970-01-01T00:00:00.000Z",
      list: [null],
    });
    expect(Object.isFrozen((event.message as { params: { inner: object } }).params.inner)).toBe(false);
  });
});

describe("a message's session", () => {
  const second = request(2, "session/prompt", { sessionId: "b", prompt: [] });
  const creditsIn = (...events: core.AcpEvent[]) => {
    const { state } = withAcme(...events);
    return ["s", "b", null].filter((id) => getExtension(state, acme, id).credits === 5);
  };

  test("is that of the call that it names, before that of an open turn", () => {
    expect(creditsIn(call("t"), second, note("acme/credits", { toolCallId: "t", left: 5 }))).toEqual(["s"]);
  });

  test("is the only one with a turn open, also after a restore", () => {
    const state = restore(snapshot(withAcme(say("Hi"), second).state), { extensions: [acme] });
    expect(getExtension(core.reduce(state, note("acme/credits", { left: 5 })), acme, "b").credits).toBe(5);
  });

  test("is not guessed among two turns, and the connection's copy is written", () => {
    expect(creditsIn(prompt(1), second, note("acme/credits", { left: 5 }))).toEqual([null]);
    expect(withAcme(prompt(1), second, note("acme/todos")).diagnostics[0]?.message).toContain(
      "names no session",
    );
  });
});

describe("a handler", () => {
  test("speaks in updates of either version, which do not decide the stream's own", () => {
    const send = defineExtension({
      name: "send",
      on: {
        x: (_, context) =>
          context.update({
            sessionUpdate: "agent_message",
            messageId: "m",
            content: [{ type: "text", text: "Hi" }],
          }),
      },
    });
    expect(run({ extensions: [send] }, note("x", { sessionId: "s" }))).toMatchObject({
      said: ["agent: Hi"],
      protocolVersion: null,
    });
  });

  test("can send part of its draft, and a host message", () => {
    const { session, tasks } = withOne(
      {
        initial: { todos: [] },
        on: {
          x(_, context) {
            (context.draft.todos as object[]).push({ content: "Pack", status: "pending" });
            context.update({ sessionUpdate: "plan", entries: context.draft.todos });
            context.host({ type: "task.delegated", taskId: "T", sessionId: "s", childId: "c" });
          },
        },
      },
      note("x", { sessionId: "s" }),
    );
    expect([session.plans[0]?.entries, tasks[0]?.id]).toEqual([
      [{ content: "Pack", status: "pending" }],
      "T",
    ]);
  });

  test.each<[string, (context) => unknown, string]>([
    [
      "throws",
      () => {
        throw new Error("No luck");
      },
      "No luck",
    ],
    [
      "sends an unusable update",
      ({ update }) => update({ sessionUpdate: "plan_removed" }),
      "planId is missing",
    ],
    ["sends an unusable host message", ({ host }) => host({ type: "task.delegated" }), "taskId cannot be"],
    ["is async", () => Promise.reject(new Error("Later")), "cannot be async"],
  ])("that %s has none of its effects, and the fold goes on", (_, fail, cause) => {
    const tool_call = (_event: unknown, context: core.ExtensionContext<Record<string, unknown>>) => {
      context.draft.touched = true;
      context.update({ sessionUpdate: "notice", title: "Half" });
      context.preventDefault();
      return fail(context);
    };
    const { session, diagnostics } = withOne({ on: { tool_call } }, call("t"));
    expect(session).toMatchObject({ extensions: [], notices: [], toolCalls: [{ id: "t" }] });
    expect(diagnostics).toMatchObject([
      { code: "extension-failed", message: expect.stringContaining(cause) },
    ]);
  });

  test("whose rewind finds no place keeps its other effects, and the diagnostic does not deny them", () => {
    const x = (_, context) => [(context.draft.touched = true), context.rewind("nowhere")];
    const { session, diagnostics } = withOne({ on: { x } }, note("x", { sessionId: "s" }));
    expect(session.extensions).toMatchObject([{ data: { touched: true } }]);
    expect(diagnostics).toMatchObject([
      { message: expect.stringContaining("one thing that it asked for was left out") },
    ]);
  });

  test("is not run on params that its schema refuses, and the diagnostic names the place", () => {
    expect(withAcme(update("acme_seen", { name: 7 })).diagnostics).toMatchObject([
      {
        code: "extension-failed",
        message: expect.stringMatching(/"acme".*"acme_seen".*params\.name cannot be 7/),
      },
    ]);
  });

  test("is blamed for an update that cannot be used", () => {
    const { codes } = withOne(
      { on: { x: (_, context) => context.update({ sessionUpdate: "tool_call" }) } },
      note("x", { sessionId: "s" }),
    );
    expect(codes).toEqual(["extension-failed"]);
  });

  test("can replace an update, and does not hear its own", () => {
    const { calls } = withOne(
      {
        on: {
          tool_call({ params }, context) {
            context.preventDefault();
            context.update({ ...params, sessionUpdate: "tool_call", title: `${params.title as string}!` });
          },
        },
      },
      call("t"),
    );
    expect(calls).toMatchObject([{ title: "t!" }]);
  });

  test("sees a call's _meta with every report applied, and can say what it means", () => {
    const { calls, tasks } = withOne(
      {
        describeToolCall: ({ call: { meta } }) =>
          meta?.server && meta.tool
            ? { mcp: { server: meta.server as string, tool: meta.tool as string } }
            : undefined,
        onToolCall: {
          when: (event) => event.call.mcp !== null,
          handle: (event, { task }) => task({ toolCallId: event.call.id, source: "subagent" }),
        },
      },
      call("t", { _meta: { server: "docs" } }),
      patch("t", { _meta: { tool: "find" } }),
      patch("t", { status: "completed", rawOutput: "Found" }),
    );
    expect([calls[0]?.mcp, tasks]).toMatchObject([
      { server: "docs", tool: "find" },
      [{ status: "completed", result: "Found" }],
    ]);
  });
});

describe("a response", () => {
  const balance = defineExtension({
    name: "balance",
    on: {
      "_acme/balance": {
        params: z.object({ account: z.string() }),
        response: ({ params, result: value, error }, { draft }) =>
          void (draft[params.account] = value?.left ?? error?.code),
      },
      "_acme/ask": {
        handle: ({ params }, context) => context.request("elicitation/create", { message: params.question }),
        response: ({ result: value }, { respond }) => respond({ action: value?.ok ? "accept" : "decline" }),
      },
    },
  });
  const options = { protocolVersion: 1, extensions: [balance] } as const;
  const asked = request(1, "_acme/balance", { account: "main", token: "secret" });

  test("comes with its request's params, also across a snapshot, which holds only what the schema kept", () => {
    const stored = JSON.stringify(snapshot(run(options, say("Hi"), asked).state));
    expect(stored).not.toContain("secret");
    const after = (response: core.AcpEvent) =>
      getExtension(core.reduce(restore(JSON.parse(stored), options), response), balance, "s");
    expect([after(result(1, { left: 4 })), after(failure(1))]).toEqual([{ main: 4 }, { main: -32603 }]);
  });

  test("does not bring back an evicted session", () => {
    expect(
      run(
        options,
        say("Hi"),
        asked,
        host({ type: "session.evicted", sessionId: "s" }),
        result(1, { left: 4 }),
      ).sessions,
    ).toEqual([]);
  });

  test("can end a question that was folded as an elicitation", () => {
    const question = [prompt(1), ask(9, "_acme/ask", { question: "Sure?" })];
    expect(run(options, ...question)).toMatchObject({
      session: { activity: "requires_action" },
      elicitations: [{ message: "Sure?", requestId: 9 }],
    });
    expect(run(options, ...question, answer(9, { ok: true }))).toMatchObject({
      session: { activity: "running" },
      elicitations: [{ status: "accepted" }],
    });
  });
});

describe("a user's extension comes before a built-in one", () => {
  const spawned = update("async_task_spawned", { asyncTaskId: "job", name: "Built in" });
  const titles = ({ tasks }: core.Snapshot) => tasks.map(({ title }) => title);

  test("and takes a vendor's message by saying something of it", () => {
    expect(
      titles(
        withOne(
          {
            on: {
              async_task_spawned: (_, { task }) => task({ id: "job", source: "background", title: "Mine" }),
            },
          },
          spawned,
        ),
      ),
    ).toEqual(["Mine"]);
    expect(
      titles(withOne({ on: { async_task_spawned: (_, { draft }) => void (draft.seen = true) } }, spawned)),
    ).toEqual(["Built in"]);
  });

  test("in what it says of a call", () => {
    const mcp = { server: "mine", tool: "own" };
    expect(withOne({ describeToolCall: () => ({ mcp }) }, call("mcp__docs__find")).calls[0]?.mcp).toEqual(
      mcp,
    );
  });

  test("and a built-in one can be switched off", () => {
    expect(run({ without: ["jetbrains"] }, spawned)).toMatchObject({
      tasks: [],
      unhandled: [{ name: "async_task_spawned" }],
    });
  });
});

test("listUnhandled names what neither the core nor an extension knows", () => {
  const events = [
    credits(1),
    note("_acme/ping"),
    update("_weather"),
    ask(1, "fs/read_text_file"),
    note("_acme/ping"),
    client({ method: "acme/own" }),
  ];
  expect(listUnhandled(withAcme(...events).state)).toEqual([
    { name: "_acme/ping", from: "agent", count: 2, firstSeq: 1 },
    { name: "_weather", from: "agent", count: 1, firstSeq: 2 },
    { name: "acme/own", from: "client", count: 1, firstSeq: 5 },
  ]);
});

test.each<[string, () => unknown]>([
  ["name is missing", () => defineExtension({} as never)],
  ["initial cannot be a list", () => defineExtension({ name: "x", initial: [] })],
  ["on.x cannot be 7", () => defineExtension({ name: "x", on: { x: 7 } } as never)],
  ['unknown key "handlers"', () => defineExtension({ name: "x", handlers: {} } as never)],
  ['two that are named "acme"', () => initialState({ extensions: [acme, acme] })],
  ["a list of what defineExtension gives", () => initialState({ extensions: acme as never })],
  ["without must be a list of some of", () => initialState({ without: ["acme"] })],
])("a program's mistake is refused with its cause: %s", (cause, mistake) => {
  expect(mistake).toThrow(TypeError);
  expect(mistake).toThrow(cause);
});

test("onResponse sees a response whose request nothing kept", () => {
  const seen = defineExtension({
    name: "seen",
    onResponse: ({ method, result: value }, { draft }) => void (draft[method] = value?.stopReason),
  });
  const { state } = run({ extensions: [seen] }, prompt(1), result(1, { stopReason: "refusal" }));
  expect(getExtension(state, seen, "s")).toEqual({ "session/prompt": "refusal" });
});
