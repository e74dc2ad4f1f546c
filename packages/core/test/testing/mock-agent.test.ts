import * as v1 from "@agentclientprotocol/sdk";
import * as v2 from "@agentclientprotocol/sdk/experimental/v2";
import { afterEach, describe, expect, it, vi } from "vitest";
import { createStore, fold, listMessages, listToolCalls, tap, type AcpEvent } from "../../src/index.js";
import { mockAgent, scenario, type MockAgent, type MockAgentOptions } from "../../src/testing/index.js";
import { filesIn, fixtures, readEvents } from "../wire.js";

type Body = { id?: unknown; method?: string; params?: Record<string, unknown>; result?: object };
const folder = new URL("recordings/", fixtures);
const bodiesOf = (events: AcpEvent[], side: string) =>
  events.filter(({ from }) => from === side).map(({ message }) => message as Body);
const text = (value: string) => [{ type: "text" as const, text: value }];

describe.each([1, 2] as const)("with the SDK's v%i client", (version) => {
  const events = readEvents(new URL(`claude-agent-acp/v${version}/permission-rejected.jsonl`, folder));

  async function open(optionId: string) {
    const mock = mockAgent(events);
    const store = createStore();
    const asked = vi.fn(() => ({ outcome: { outcome: "selected" as const, optionId } }));
    if (version === 1) {
      const { agent } = v1.client().onRequest("session/request_permission", asked).connect(tap(mock, store));
      await agent.request("initialize", { protocolVersion: 1 });
      const { sessionId } = await agent.request("session/new", { cwd: "/elsewhere", mcpServers: [] });
      const prompt = (id = sessionId) =>
        agent.request("session/prompt", { sessionId: id, prompt: text("Go") });
      return { mock, store, asked, sessionId, prompt };
    }
    const { agent } = v2.client().onRequest("session/request_permission", asked).connect(tap(mock, store));
    await agent.request("initialize", { protocolVersion: 2, info: { name: "test", version: "1" } });
    const { sessionId } = await agent.request("session/new", { cwd: "/elsewhere" });
    const prompt = (id = sessionId) => agent.request("session/prompt", { sessionId: id, prompt: text("Go") });
    return { mock, store, asked, sessionId, prompt };
  }

  it("the client is asked the recorded questions, and ends in the recorded state", async () => {
    const { mock, store, asked, sessionId, prompt } = await open("reject");
    await Promise.all([prompt(), mock.done]);
    const outcomes = (state = store.getState()) => [
      listToolCalls(state, sessionId).map(({ title, status }) => [title, status]),
      listMessages(state, sessionId).at(-1)?.content,
    ];
    expect(asked).toHaveBeenCalledTimes(2);
    expect(outcomes()).toEqual(outcomes(fold(events)));
  });

  it("allowing what the recording rejected is another way", async () => {
    const { mock, prompt } = await open("allow-once");
    await Promise.allSettled([prompt()]);
    await expect(mock.done).rejects.toThrow(
      /^At event \d+ the recording expects the answer .*"reject".* but the client sent the answer .*"allow-once"/,
    );
  });

  it("a request that goes another way is told what was expected", async () => {
    const { prompt } = await open("reject");
    await expect(prompt("other")).rejects.toThrow(
      /expects "session\/prompt" .* but the client sent .*"other"/,
    );
  });
});

/** Sends these messages without waiting, closes, and gives all that the agent said. */
async function talk(mock: MockAgent, messages: unknown[]) {
  const writer = mock.writable.getWriter();
  for (const message of messages) void writer.write(message);
  void writer.close();
  const said: Body[] = [];
  for await (const message of mock.readable) said.push(message as Body);
  return said;
}

it("every recording plays to its end, with the client's own request ids", async () => {
  const ownId = (body: Body, isRequest: boolean) =>
    "id" in body && "method" in body === isRequest ? { ...body, id: `mine-${String(body.id)}` } : body;
  for (const name of filesIn(folder, ".jsonl")) {
    const events = readEvents(new URL(name, folder));
    const said = await talk(
      mockAgent(events),
      bodiesOf(events, "client").map((body) => ownId(body, true)),
    );
    expect(JSON.stringify(said), name).toBe(
      JSON.stringify(bodiesOf(events, "agent").map((body) => ownId(body, false))),
    );
  }
});

describe("a client", () => {
  const events = scenario(
    (s) =>
      s
        .prompt("Go")
        .askPermission("a")
        .askPermission("b")
        .answerPermission("allow")
        .say("A")
        .answerPermission("reject")
        .endTurn(),
    { handshake: false },
  ).events(1);
  const [prompt, allow, reject] = bodiesOf(events, "client") as [Body, Body, Body];
  const otherPrompt = { ...prompt, params: { ...prompt.params, prompt: text("Stop") } };
  const play = (messages: unknown[], options?: MockAgentOptions) =>
    talk(mockAgent(events, options), messages);

  it("may answer in another order, send a batch, and word its prompt differently", async () => {
    expect(await play([otherPrompt, [reject, allow]])).toEqual(bodiesOf(events, "agent"));
  });

  it.each<[string, unknown[], MockAgentOptions?]>([
    ['"text":"Stop"', [otherPrompt], { strict: true }],
    ['sent "session/cancel"', [prompt, { method: "session/cancel", params: {} }]],
    ['sent the error {"code":-32601}', [prompt, { id: allow.id, error: { code: -32601 } }]],
    ['sent "nonsense"', ["nonsense"]],
    ["closed the connection", [prompt, allow]],
    [
      'The recording has ended, but the client sent "session/prompt"',
      [prompt, allow, reject, { ...prompt, id: 9 }],
    ],
  ])("that goes another way is told: %s", async (reason, messages, options) => {
    await expect(play(messages, options)).rejects.toThrow(reason);
  });

  it("that leaves early fails done, unless it had nothing more to say", async () => {
    const early = mockAgent(events);
    await early.readable.cancel();
    await expect(early.done).rejects.toThrow('expects "session/prompt"');
    const late = mockAgent(events);
    await late.writable.getWriter().write([prompt, allow, reject]);
    await late.readable.cancel();
    await expect(late.done).resolves.toBeUndefined();
  });

  it("of v1 is refused by a v2 recording, but one of v2 is offered v1", async () => {
    const handshake = (version: 1 | 2) =>
      scenario(() => {})
        .events(version)
        .slice(0, 2);
    await expect(talk(mockAgent(handshake(2)), bodiesOf(handshake(1), "client"))).rejects.toThrow(
      '"protocolVersion":1',
    );
    expect(await talk(mockAgent(handshake(1)), bodiesOf(handshake(2), "client"))).toHaveLength(1);
  });

  it("hears of a v1 terminal under the id that it gave it", async () => {
    const ran = scenario((s) => s.terminal("old", "ls").terminalExit("old"), { handshake: false }).events(1);
    const answers = JSON.parse(JSON.stringify(bodiesOf(ran, "client")).replace("old", "new"));
    expect((await talk(mockAgent(ran), answers))[1]?.params).toMatchObject({ terminalId: "new" });
  });
});

describe("an answer", () => {
  const pick = (optionId: string) => ({ outcome: { outcome: "selected", optionId } });
  const kinds = { yes: "allow_once", always: "allow_always", revise: "reject_once", exit: "reject_once" };
  const options = Object.entries(kinds).map(([optionId, kind]) => ({ optionId, kind, name: optionId }));
  const PERMISSION = "session/request_permission";
  const failure = new Error("No such file");

  /** `undefined` if the recording plays to its end. */
  async function departure(method: string, recorded: object, given: object, strict: boolean) {
    const [events, sent] = [recorded, given].map((result) =>
      scenario((s) => s.request("agent", method, { options }, result).say("On"), { handshake: false }).events(
        1,
      ),
    );
    return talk(mockAgent(events, { strict }), bodiesOf(sent, "client")).then(
      () => undefined,
      ({ message }) => message,
    );
  }

  it.each<[string, object, object, string]>([
    ["_x.ai/exit_plan_mode", { outcome: "approved" }, { outcome: "abandoned" }, 'result.outcome: "approved"'],
    [
      "_x.ai/ask_user_question",
      { outcome: "accepted", answers: { "Port?": ["80"] } },
      { outcome: "accepted", answers: { "Port?": "80" } },
      'result.answers["Port?"]',
    ],
    [PERMISSION, { ...pick("yes"), answers: { 0: "80" } }, pick("yes"), "result.answers"],
    [PERMISSION, pick("revise"), pick("exit"), "result.outcome.optionId"],
    ["_kiro/userInput", { action: "answered", answer: "main" }, { action: "answered" }, "result.answer"],
    [
      "cursor/ask_question",
      { outcome: { outcome: "answered", answers: [{ selectedOptionIds: ["a"] }] } },
      { outcome: { outcome: "answered", answers: [{ selectedOptionIds: ["b"] }] } },
      "result.outcome.answers[0].selectedOptionIds[0]",
    ],
    ["cursor/create_plan", { outcome: { outcome: "accepted" } }, { outcome: "accepted" }, "result.outcome"],
    ["_acme/confirm", { approved: true }, { approved: false }, "result.approved"],
  ])("to %s that is %j may not be %j", async (method, recorded, given, place) => {
    expect(await departure(method, recorded, recorded, true)).toBeUndefined();
    expect(await departure(method, recorded, given, false)).toContain(`They differ in ${place}`);
  });

  it("is not quoted if it is a secret", async () => {
    const reason = await departure(
      "_acme/token",
      { accessToken: "swordfish1" },
      { accessToken: "tunafish22" },
      true,
    );
    expect(reason).toContain("They differ in result.accessToken");
    expect(reason).not.toContain("fish");
  });

  it.each<[string, object, object]>([
    [PERMISSION, pick("yes"), pick("always")],
    [
      "elicitation/create",
      { action: "accept", content: { port: 80 } },
      { action: "accept", content: { port: 443 } },
    ],
    ["_x.ai/exit_plan_mode", { outcome: "cancelled", feedback: "Too wide" }, { outcome: "cancelled" }],
    ["fs/read_text_file", { content: "a" }, { content: "b" }],
    ["fs/read_text_file", { content: "a" }, failure],
    ["fs/read_text_file", failure, { content: "a" }],
    ["terminal/create", { terminalId: "t" }, failure],
    ["terminal/output", { output: "", truncated: false }, { output: "", truncated: true }],
  ])("to %s that is %j may be %j, unless strict", async (method, recorded, given) => {
    expect(await departure(method, recorded, given, false)).toBeUndefined();
    expect(await departure(method, recorded, given, true)).toContain("the recording expects");
  });
});

describe("the error names the cause", () => {
  const long = "word ".repeat(200);
  const events = scenario((s) => s.prompt(`${long}recorded`).endTurn()).events(1);

  async function open(mock: MockAgent) {
    const { agent } = v1.client().connect(mock);
    await agent.request("initialize", { protocolVersion: 1 });
    const { sessionId } = await agent.request("session/new", { cwd: "/", mcpServers: [] });
    return (words: string) => agent.request("session/prompt", { sessionId, prompt: text(words) });
  }

  it("for a v2 client on a v1 recording", async () => {
    const mock = mockAgent(events);
    const { agent } = v2.client().connect(mock);
    await expect(
      agent.request("initialize", { protocolVersion: 2, info: { name: "test", version: "1" } }),
    ).rejects.toThrow("only supports protocol version 2");
    await expect(mock.done).rejects.toThrow("The recording is of ACP v1, and the client asked for v2");
  });

  it("and no secret of the client's", async () => {
    const mcpServers = [
      { name: "db", command: "db", args: [], env: [{ name: "DB_PASSWORD", value: "swordfish" }] },
    ];
    const early = { id: 1, method: "session/new", params: { cwd: "/", mcpServers } };
    await expect(talk(mockAgent(events), [early])).rejects.toThrow('"value":"[redacted]"');
  });

  it("for a strict prompt that differs late", async () => {
    const prompt = await open(mockAgent(events, { strict: true }));
    await expect(prompt(`${long}typed`)).rejects.toThrow(
      /params\.prompt\[0\]\.text: "….*word recorded" .*word typed"/,
    );
  });

  it("for a prompt after the recording's end, or after its last prompt", async () => {
    const mock = mockAgent(events);
    const prompt = await open(mock);
    await Promise.all([prompt("One"), mock.done]);
    await expect(prompt("Two")).rejects.toThrow("The recording has ended");
    const closing = await open(mockAgent(scenario((s) => s.close()).events(1)));
    await expect(closing("One")).rejects.toThrow('The recording has no more "session/prompt"');
  });
});

describe("the clock", () => {
  afterEach(() => void vi.useRealTimers());
  const events = scenario((s) => s.prompt("Go").wait(1000).say("A").wait(3000).endTurn(), {
    handshake: false,
  }).events(1);

  it.each([
    [undefined, [500, 500]],
    [1, [1500, 4500]],
    [2, [1000, 2500]],
  ])("at speed %s runs from the client's message", async (speed, times) => {
    vi.useFakeTimers({ now: 0 });
    const mock = mockAgent(events, { speed });
    const heard: number[] = [];
    void mock.readable.pipeTo(new WritableStream({ write: () => void heard.push(Date.now()) }));
    setTimeout(() => void mock.writable.getWriter().write(events[0]!.message), 500);
    await vi.runAllTimersAsync();
    expect(heard).toEqual(times);
  });

  it("gives up on a silent client after the timeout", async () => {
    const { readable } = mockAgent(events, { timeout: 1 });
    await expect(readable.getReader().read()).rejects.toThrow("but the client sent nothing for 1 ms");
  });
});

describe("a recording", () => {
  const events = scenario((s) => s.reconnect().prompt("Go").endTurn()).events(1);

  it("of several connections plays one", async () => {
    const sent = bodiesOf(events, "client");
    expect(await talk(mockAgent(events), sent.slice(0, 2))).toHaveLength(2);
    expect((await talk(mockAgent(events, { connection: 2 }), sent.slice(2))).at(-1)?.result).toEqual({
      stopReason: "end_turn",
    });
    expect(() => mockAgent(events, { connection: 3 })).toThrow("the recording has 2");
  });

  it("that cannot be played is refused at once, as is a wrong option", () => {
    expect(() => mockAgent(events.filter(({ from }) => from === "agent"))).toThrow("only the agent's side");
    expect(() => mockAgent(events.slice(1))).toThrow("Event 0 answers a request that the recording lacks");
    expect(() => mockAgent(events, { speed: 0 })).toThrow("speed must be a number above 0");
  });
});
