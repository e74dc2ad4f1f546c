import assert from "node:assert";
import { describe, expect, it } from "vitest";
import { defineExtension, type AcpEvent } from "../../src/index.js";
import { compareReducer, formatDivergences, scenario, type Divergence } from "../../src/testing/index.js";
import { filesIn, fixtures, readEvents } from "../wire.js";
import { chatReducer, type ChatFault } from "./chat-reducer.js";
import { acpFold, plainReducer } from "./reducers.js";

const folder = new URL("recordings/", fixtures);
const recording = (name: string) => readEvents(new URL(name, folder));
const places = (found: Divergence[]) => found.map(({ entity, field }) => `${entity} ${field}`);
const reasons = (found: Divergence[]) => found.map(({ reason }) => reason);

const chunk = (text: string) => ({ sessionUpdate: "agent_message_chunk", content: { type: "text", text } });

/** Shows the title that each call was first given. */
function staleTitles() {
  const plain = plainReducer();
  return {
    initial: (options: Parameters<typeof plain.initial>[0]) => ({
      inner: plain.initial(options),
      titles: new Map(),
    }),
    reduce(
      { inner, titles }: { inner: ReturnType<typeof plain.initial>; titles: Map<string, unknown> },
      event: AcpEvent,
    ) {
      plain.reduce(inner, event);
      for (const [id, { title }] of inner.calls) if (!titles.has(id)) titles.set(id, title);
    },
    toolCalls: ({ titles }: { titles: Map<string, unknown> }) =>
      Array.from(titles, ([id, title]) => ({ id, title })),
  };
}

describe("on real recordings", () => {
  const names = filesIn(folder, ".jsonl").filter((name) =>
    /(mixed|plan|cancel|rejected|native)[\w.]*$/.test(name),
  );

  it("reducers that do no more than the protocol demands have no divergence", () => {
    const found = names.flatMap((name) =>
      [
        ...compareReducer(plainReducer(), recording(name)),
        ...compareReducer(chatReducer(), recording(name)),
      ].map(({ reason }) => `${name}: ${reason}`),
    );
    expect(found).toEqual([]);
  });

  it.each([1, 2])("acp-fold agrees with itself in v%i, also strictly", (version) => {
    const events = recording(`claude-agent-acp/v${version}/subagent-native.jsonl`);
    expect(compareReducer(acpFold, events, { strict: true })).toEqual([]);
  });

  it.each([1, 2])(
    "a stale title in v%i is found where it starts, and shown in four events at most",
    (version) => {
      const events = recording(`claude-agent-acp/v${version}/mixed.jsonl`);
      const [found, ...others] = compareReducer(staleTitles(), events);
      expect(others).toEqual([]);
      expect(found).toMatchObject({ entity: "toolCall", field: "title", rule: "replace" });
      expect(events[found!.seq]).toMatchObject({
        message: { params: { update: { toolCallId: found!.key, title: found!.expected } } },
      });
      expect(compareReducer(staleTitles(), events.slice(0, found!.seq))).toEqual([]);
      expect(found!.events.length).toBeLessThanOrEqual(4);
      expect(compareReducer(staleTitles(), found!.events)).toMatchObject([
        { field: "title", actual: found!.actual },
      ]);
    },
  );
});

describe("a fault in the conversation", () => {
  const talk = scenario((s) => {
    s.prompt("One")
      .plan([["Look", "pending"]])
      .say("Hello", " world")
      .say("Ha", "Ha");
    s.update({ sessionUpdate: "session_info_update", title: "Talk" });
    s.update({ sessionUpdate: "session_info_update", updatedAt: "2026-01-01T00:00:00Z" });
    s.toolCall("a", { title: "A" }).toolCall("b", { title: "B" }).askPermission("a").askPermission("b");
    s.answerPermission("allow")
      .answerPermission("allow")
      .plan([["Look", "completed"]])
      .endTurn();
    s.prompt("Two").endTurn("error");
  });

  it.each<[ChatFault, 1 | 2, string, number]>([
    ["trims chunks", 1, "message text", 1],
    ["ignores message ids", 2, "message text", 4],
    ["drops a repeated chunk", 1, "message text", 2],
    ["shows a v2 prompt and its echo", 2, "message null", 5],
    ["spins after an error", 1, "session activity", 2],
    ["forgets the title on an update without one", 1, "session title", 2],
    ["holds one permission at a time", 1, "permission null", 2],
    ["keeps an answered permission", 2, "permission status", 4],
    ["appends a plan's entries", 1, "plan entries", 2],
  ])("is found when a reducer %s", (fault, version, place, most) => {
    expect(compareReducer(chatReducer(), talk.events(version))).toEqual([]);
    const found = compareReducer(chatReducer(fault), talk.events(version));
    expect(places(found)).toEqual([place]);
    expect(found[0]!.events.length).toBeLessThanOrEqual(most);
    expect(places(compareReducer(chatReducer(fault), found[0]!.events))).toEqual([place]);
  });

  it("is found when a replay doubles the history", () => {
    const events = scenario((s) => s.say("Hello").replay(() => s.say("Hello"))).events(1);
    expect(compareReducer(chatReducer(), events)).toEqual([]);
    expect(places(compareReducer(chatReducer("doubles a replay"), events))).toEqual(["message null"]);
  });

  it("says so when messages are glued or torn", () => {
    const events = scenario((s) => s.say("One.").say("Two.")).events(1);
    expect(compareReducer(chatReducer("ignores message ids"), events)).toMatchObject([
      {
        rule: "first-seen",
        actual: "One.Two.",
        reason: expect.stringContaining('"Two." starts another message'),
      },
    ]);
    const usage = { sessionUpdate: "usage_update", used: 1, size: 2 };
    const torn = scenario((s) => s.update(chunk("Hel")).update(usage).update(chunk("lo"))).events(1);
    expect(reasons(compareReducer(chatReducer("tears a message at any other update"), torn))[0]).toContain(
      "The rest is shown",
    );
  });

  it("is found when text is glued across a new call, but not across an old call's progress", () => {
    const chat = chatReducer();
    const blindToCalls = {
      ...chat,
      reduce: (...[state, event]: Parameters<typeof chat.reduce>) =>
        JSON.stringify(event).includes("tool_call") ? undefined : chat.reduce(state, event),
    };
    const events = scenario((s) => {
      s.toolCall("old", { title: "T" }).update(chunk("Look"));
      s.updateToolCall("old", { status: "completed" }).update(chunk("ing."));
      s.toolCall("new", { title: "T" }).update(chunk("Done."));
    }).events(1);
    expect(compareReducer(chat, events)).toEqual([]);
    expect(compareReducer(blindToCalls, events)).toMatchObject([
      { expected: "Looking.", actual: "Looking.Done." },
    ]);
  });

  it("shows the place in a long text at which it differs", () => {
    const events = scenario((s) => s.say("x".repeat(1000), " end")).events(1);
    expect(reasons(compareReducer(chatReducer("trims chunks"), events))[0]).toMatch(/x end".*xend"/);
  });
});

describe("what the protocol leaves open", () => {
  it.each<[string, Parameters<typeof scenario>[0]]>([
    ["a call that its turn leaves open", (s) => s.prompt("Go").toolCall("t", { title: "T" }).endTurn()],
    ["a call at a cancel", (s) => s.prompt("Go").toolCall("t", { title: "T" }).cancel()],
    ["a call in a v1 permission request", (s) => s.askPermission("t", { title: "T" })],
    [
      "an update before its call",
      (s) => s.updateToolCall("t", { status: "failed" }).toolCall("t", { title: "T" }),
    ],
    [
      "an id of an earlier turn",
      (s) =>
        s
          .prompt("One")
          .toolCall("t", { title: "A", status: "completed" })
          .endTurn()
          .prompt("Two")
          .askPermission("t", { title: "B" }),
    ],
    [
      "a reused id",
      (s) => s.toolCall("t", { title: "A", status: "completed" }).toolCall("t", { title: "B" }),
    ],
  ])("is judged only when strict: %s", (_, write) => {
    const events = scenario(write).events(1);
    expect(compareReducer(plainReducer(), events)).toEqual([]);
    expect(compareReducer(plainReducer(), events, { strict: true })).not.toEqual([]);
  });

  it("includes whether a cost outlives an update without one, which only v2 demands", () => {
    const chat = chatReducer();
    const whole = {
      initial: chat.initial,
      session: ({ session }) => ({ usage: session.usage && { ...session.usage, cost: session.cost } }),
    };
    const replacing = {
      ...whole,
      reduce(state, event) {
        chat.reduce(state, event);
        const update = event.message.params?.update;
        if (update?.sessionUpdate === "usage_update") state.session.cost = update.cost ?? null;
      },
    };
    const [v1, v2] = [1, 2].map((version) => recording(`claude-agent-acp/v${version}/mixed.jsonl`));
    expect(compareReducer(replacing, v1)).toEqual([]);
    expect(places(compareReducer(replacing, v1, { strict: true }))).toEqual(["session usage"]);
    expect(places(compareReducer(replacing, v2))).toEqual(["session usage"]);
  });

  it("includes a vendor's forms, unless an extension of the user's names them", () => {
    const acme = defineExtension({
      name: "acme",
      on: {
        "acme/todos": ({ params }, { update }) => update({ sessionUpdate: "plan", entries: params["todos"] }),
      },
    });
    const todos = [{ content: "Look", status: "pending", priority: "low" }];
    const events = scenario((s) => s.notify("agent", "acme/todos", { sessionId: s.sessionId, todos })).events(
      1,
    );
    expect(compareReducer(chatReducer(), events)).toEqual([]);
    expect(compareReducer(acpFold, events, { extensions: [acme] })).toEqual([]);
    const found = compareReducer(chatReducer(), events, { extensions: [acme] });
    expect(places(found)).toEqual(["plan null"]);
    expect(formatDivergences(found)).toContain('], {"extensions":extensions});');
  });

  it("is decided by the dialect", () => {
    const events = scenario((s) =>
      s.toolCall("t", { title: "T" }).updateToolCall("t", { title: null }),
    ).events(1);
    const clearing = plainReducer("clears on v1's null");
    expect(compareReducer(clearing, events)).toMatchObject([{ field: "title", rule: "null-keeps" }]);
    expect(compareReducer(clearing, events, { dialect: "t3code" })).toEqual([]);
  });
});

it("a task that settles on its first run is found", () => {
  const events = scenario((s) =>
    s
      .delegate("T", "c")
      .run("c", "a", { status: "running" })
      .run("c", "b", { status: "queued" })
      .run("c", "a", { status: "completed", result: "Handoff" }),
  ).events(1);
  expect(compareReducer(plainReducer(), events)).toEqual([]);
  expect(places(compareReducer(plainReducer("settles a task on its first run"), events))).toEqual([
    "task status",
    "task result",
  ]);
});

describe("a stream", () => {
  it("of several sessions is judged one session at a time", () => {
    const events = scenario((s) => {
      s.prompt("Go").say("Hello");
      s.session("other").prompt("Go").say("Hello", " there").endTurn();
    }).events(2);
    expect(compareReducer(chatReducer(), events)).toEqual([]);
    expect(compareReducer(chatReducer("trims chunks"), events)).toMatchObject([
      { sessionId: "other", expected: "Hello there", actual: "Hellothere" },
    ]);
  });

  describe("of several sessions, given to a reducer that tells them apart,", () => {
    const events = scenario((s) => {
      const other = s.session("other");
      s.prompt("Go").toolCall("t", { title: "Mine" }).update(chunk("Hel"));
      other.prompt("Go").toolCall("t", { title: "Yours" }).update(chunk("Hi"));
      s.update(chunk("lo")).updateToolCall("t", { status: "completed" }).endTurn();
    }).events(1);
    const chat = chatReducer();

    /** `route` picks the session that an update goes to. */
    const routing = (route: (named: string, lastPrompted: string | undefined) => string) => ({
      initial: (options) => ({ options, chats: new Map(), prompted: undefined }),
      reduce(state, event) {
        const named = event.message.params?.sessionId;
        if (event.message.method === "session/prompt") state.prompted = named;
        if (!named) return;
        const id = route(named, state.prompted);
        if (!state.chats.has(id)) state.chats.set(id, chat.initial(state.options));
        chat.reduce(state.chats.get(id), event);
      },
      messages: ({ chats }, id) => chats.get(id)?.messages ?? [],
    });

    it("shows text that goes to the wrong one", () => {
      expect(
        compareReducer(
          routing((named) => named),
          events,
        ),
      ).toEqual([]);
      const wrong = routing((named, prompted) => prompted ?? named);
      const [found] = compareReducer(wrong, events);
      expect(found).toMatchObject({ field: "text", reason: expect.stringContaining("mixes the session") });
      expect(places(compareReducer(wrong, found!.events))).toContain("message text");
    });

    it("shows calls that share an id", () => {
      const byIdAlone = {
        initial: () => new Map(),
        reduce(calls, { message: { params } }) {
          const id = params?.update?.toolCallId;
          if (id) calls.set(id, { sessionId: params.sessionId, ...calls.get(id), ...params.update });
        },
        toolCalls: (calls, id) => [...calls.values()].filter(({ sessionId }) => sessionId === id),
      };
      expect(compareReducer(byIdAlone, events)).toContainEqual(
        expect.objectContaining({ sessionId: "session", expected: "Mine", actual: "Yours" }),
      );
    });

    it("does not hold one that shows only its first session to the others", () => {
      const first = {
        ...routing(() => "session"),
        reduce: (state, event) =>
          event.message.params?.sessionId === "other"
            ? undefined
            : routing(() => "session").reduce(state, event),
      };
      expect(compareReducer(first, events)).toEqual([]);
    });
  });

  it("that is long has a fault found at its event, although that event is about another call", () => {
    const events = scenario((s) => {
      for (let call = 0; call < 200; call++)
        s.toolCall(`t${call}`, { title: call === 150 ? "Spill" : "Read" });
    }).events(1);
    const plain = plainReducer();
    const spills: typeof plain = {
      ...plain,
      reduce(state, event) {
        plain.reduce(state, event);
        if (JSON.stringify(event).includes("Spill"))
          Object.assign(state.calls.get("t3") ?? {}, { title: "Spill" });
      },
    };
    const [found] = compareReducer(spills, events);
    expect(found).toMatchObject({ seq: 154, key: "t3", expected: "Read", actual: "Spill" });
    expect(found!.events).toEqual([events[7], events[154]]);
  });

  it("whose handshake says v2 and whose traffic is v1 is judged as v1", () => {
    const events = readEvents(new URL("agents/goose/mixed-asks-v2.jsonl", fixtures));
    expect(compareReducer(chatReducer(), events)).toEqual([]);
    expect(places(compareReducer(staleTitles(), events))).toEqual(["toolCall title"]);
  });

  it("may be empty or hold what is no message, but must be a list", () => {
    expect(compareReducer(acpFold, [])).toEqual([]);
    expect(
      compareReducer(acpFold, [
        { from: "agent", message: 7 },
        { from: "client", message: [null] },
      ]),
    ).toEqual([]);
    // @ts-expect-error
    expect(() => compareReducer(acpFold, "{}")).toThrow("Use readRecording(text).events");
  });
});

describe("a reducer that throws", () => {
  const events = recording("claude-agent-acp/v1/mixed.jsonl");

  it("is a finding, after those that came before", () => {
    const plain = plainReducer("appends content");
    const found = compareReducer(
      {
        ...plain,
        reduce(state, event) {
          if (JSON.stringify(event).includes('"stopReason"')) throw new Error("no ends");
          return plain.reduce(state, event);
        },
      },
      events,
    );
    expect(reasons(found)).toEqual([expect.stringContaining("Expected content"), "reduce() failed: no ends"]);
    expect(found[1]!.events).toHaveLength(2);
  });

  it.each(["initial", "messages"])("in %s is told so", (name) => {
    const broken = { ...chatReducer(), [name]: () => assert.fail("broken") };
    expect(reasons(compareReducer(broken, events))).toEqual([`${name}() failed: broken`]);
  });
});

describe("the report", () => {
  /** Runs the text as a user's file would. */
  const paste = (text: string, reducer: object) =>
    // oxlint-disable-next-line typescript/no-implied-eval
    new Function("test", "assert", "compareReducer", "reducer", text)(
      (_: string, body: () => void) => body(),
      assert,
      compareReducer,
      reducer,
    );

  it("is a test that fails until the reducer is mended", () => {
    const text = formatDivergences(
      compareReducer(staleTitles(), recording("claude-agent-acp/v2/mixed.jsonl")),
    );
    expect(() => paste(text, staleTitles())).toThrow("Expected title of tool call");
    expect(() => paste(text, plainReducer())).not.toThrow();
  });

  it("has no secret, and still shows the fault", () => {
    const events = scenario((s) =>
      s.toolCall("t", { title: "Run" }).updateToolCall("t", { title: "API_KEY=swordfish make" }),
    ).events(1);
    const text = formatDivergences(compareReducer(staleTitles(), events));
    expect(text).not.toContain("swordfish");
    expect(() => paste(text, staleTitles())).toThrow("Expected title");
  });

  it("keeps the options, and a stream's text as text", () => {
    const id = "\u2028throw 1;\n*/`\u009b";
    const events = scenario((s) => s.prompt("Go").toolCall(id, { title: "T" }).endTurn()).events(1);
    const text = formatDivergences(compareReducer(plainReducer(), events, { strict: true }));
    expect(text).not.toMatch(/[\u2028\u009b]/);
    expect(() => paste(text, plainReducer())).toThrow("unresolved");
  });
});
