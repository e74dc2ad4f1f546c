import { describe, expect, test } from "vitest";
import { readRecording, writeRecording } from "../../src/recording/index.js";
import { SHAPES } from "./shapes.js";
import { agent, ask, client, fixture, handshake, jsonLines, prompt, say, TURN } from "./traffic.js";

const read = (records, options?) => readRecording(jsonLines(records), options);
const messages = (events) => events.map(({ message }) => message);
const senders = (recording) => recording.events.map(({ from }) => from);
const hello = say("Hello").message.params;

describe("a log opens whatever surrounds its messages", () => {
  test.each(Object.entries(SHAPES))("%s", (_, shape) => {
    expect(readRecording(shape(TURN))).toMatchObject({ events: TURN, problems: [] });
  });

  test("a recording is written back as it was read", () => {
    const text = fixture("codex-acp/v2/mixed");
    expect(writeRecording(readRecording(text).events)).toBe(text);
  });

  test("host messages, batches and invalid messages survive a round trip", () => {
    const events = [
      { from: "host", message: { type: "connection.closed" }, at: 5 },
      { from: "agent", message: messages([say("a"), say("b")]) },
      { from: "agent", message: "Listening on stdio" },
    ] as const;
    expect(readRecording(writeRecording(events))).toEqual({ events, lines: [1, 2, 3], problems: [] });
  });

  test("a message that is JSON-RPC and invalid is left for the fold to report", () => {
    expect(read([say("a").message, { jsonrpc: "2.0", id: 1 }]).events).toEqual([say("a"), agent({ id: 1 })]);
  });

  test("each event has the line on which it starts", () => {
    const records = messages([say("a"), say("b")]);
    expect(readRecording(JSON.stringify(records, null, 2)).lines).toEqual([2, 16]);
    expect(readRecording(JSON.stringify({ log: records }, null, 2)).lines).toEqual([3, 17]);
  });

  test("headers and notes are passed over, even when they borrow ACP's keys", () => {
    const note = { dir: "note", event: "answered", stopReason: "end_turn", error: null };
    const recording = read([{ _meta: { agent: "x" } }, { method: "GET", data: {} }, say("a").message, note]);
    expect(recording).toMatchObject({ events: [say("a")], lines: [3], problems: [] });
  });

  test("map opens a shape that no rule knows, and skips what it returns nothing for", () => {
    const map = (record) => record.said && say(record.said);
    expect(read([{ said: "a" }, say("b")], { map }).events).toEqual([say("a")]);
  });

  test("a map that throws costs one record", () => {
    const recording = read([{}, { wrapped: { event: say("a") } }], { map: (record) => record.wrapped.event });
    expect(recording).toMatchObject({ events: [say("a")], problems: [{ line: 1 }] });
  });
});

describe("a message without its envelope gets one", () => {
  test.each([
    { kind: "sessionUpdate", payload: hello },
    { method: "sessionUpdate", args: [hello] },
    { method: "notify", args: ["session/update", hello] },
    { type: "session/update", data: hello },
    { method: "session/update", ...hello },
    { method: "session/update", sessionId: "s", params: hello.update },
    { session_id: "s", event: hello.update },
    { jsonrpc: "2.0", id: null, method: "session/update", params: hello, result: null, error: null },
    { from: "agent", message: hello },
    { id: "row-7", type: "response", method: "session/update", params: hello },
    { method: "session/update", params: JSON.stringify(hello) },
    { from: "agent", message: { method: "sessionUpdate", args: [hello] } },
    hello,
  ])("%j", (record) => {
    expect(read([record])).toMatchObject({ events: [say("Hello")], problems: [] });
  });

  test("an SDK's name for a method becomes the wire's", () => {
    const names = ["newSession", "read_text_file", "setSessionMode", "createTerminal"];
    expect(
      messages(read(names.map((method) => ({ method, args: [{}] }))).events).map(({ method }) => method),
    ).toEqual(["session/new", "fs/read_text_file", "session/set_mode", "terminal/create"]);
  });

  test("a bare update belongs to the session named last, with a warning if there was a choice", () => {
    expect(read([hello.update]).events).toEqual([say("Hello", "unnamed")]);
    expect(read([say("a", "x").message, hello.update])).toMatchObject({
      events: [{}, say("Hello", "x")],
      problems: [],
    });
    expect(read([...messages([say("a", "x"), say("b", "y")]), hello.update, hello.update])).toMatchObject({
      events: [{}, {}, say("Hello", "y"), say("Hello", "y")],
      problems: [{ line: 3, severity: "warning" }],
    });
  });

  test("a bare subagent_update is not put in the child that it names", () => {
    const announcement = { sessionUpdate: "subagent_update", sessionId: "child" };
    expect(read([hello, announcement]).events[1].message.params.sessionId).toBe("s");
  });

  test("an update that is logged raw and again parsed counts once", () => {
    expect(read([say("Hello").message, { handled: hello }])).toMatchObject({
      events: [say("Hello")],
      problems: [{ line: 2, severity: "warning" }],
    });
  });

  test("Zed's copy, where a response has its method and holds its result in params", () => {
    const error = { code: -32603, message: "No" };
    const zed = (_type, params) => ({ _direction: "x", _type, id: 2, method: "session/prompt", params });
    const request = zed("request", prompt(2).message.params);
    const log = [request, zed("response", { stopReason: "end_turn" }), request, zed("response", error)];
    expect(readRecording(JSON.stringify(log, null, 2)).events).toEqual([
      prompt(2),
      agent({ id: 2, result: { stopReason: "end_turn" } }),
      prompt(2),
      agent({ id: 2, error }),
    ]);
  });

  test("requests and responses without ids are given matching ones", () => {
    const { events, problems } = read([
      { frame: { kind: "request", method: "session/prompt", params: prompt(0).message.params } },
      { kind: "requestPermission", payload: ask(0).message.params },
      { frame: { kind: "response", method: "session/request_permission", result: {} } },
      { kind: "promptResponse", payload: { stopReason: "end_turn" } },
    ]);
    expect(problems).toEqual([]);
    expect(events.map(({ from, message }) => `${from} ${message.id}`)).toEqual([
      "client log-1",
      "agent log-2",
      "client log-2",
      "agent log-1",
    ]);
  });

  test.each([
    { way: "in", id: 1, method: "session/new", payload: { sessionId: "s" } },
    { type: "response", id: 1, body: { sessionId: "s" } },
    { _type: "response", id: 1, method: "[unknown]", params: { sessionId: "s" } },
    { id: 1, result: { sessionId: "s" } },
    { id: "row-7", type: "response", message: { id: 1, result: { sessionId: "s" } } },
  ])("%j is a response", (record) => {
    expect(read([handshake(1)[2].message, record]).events).toEqual(handshake(1).slice(2));
  });

  test("a record of a whole call gives its request and its response", () => {
    const { events } = read([{ method: "session/new", params: { cwd: "/" }, result: { sessionId: "s" } }]);
    expect(events).toEqual([
      client({ id: "log-1", method: "session/new", params: { cwd: "/" } }),
      agent({ id: "log-1", result: { sessionId: "s" } }),
    ]);
  });

  test("snake_case keys are reported, not guessed at", () => {
    const { problems } = read([hello, { update: { session_update: "tool_call", tool_call_id: "t" } }]);
    expect(problems).toMatchObject([
      { line: 2, severity: "error", message: expect.stringContaining("snake_case") },
    ]);
  });
});

describe("who sent a message", () => {
  const failure = { id: 2, error: { code: -1, message: "No" } };

  test("a result's shape tells two open requests with one id apart", () => {
    const log = [prompt(2), ask(2), agent({ id: 2, result: { stopReason: "cancelled" } })];
    expect(read(messages(log))).toMatchObject({ events: log, problems: [] });
  });

  test("a response that fits both sides is a guess, and says so", () => {
    const recording = read(messages([prompt(2), ask(2), client(failure)]));
    expect(senders(recording)).toEqual(["client", "agent", "client"]);
    expect(recording.problems).toMatchObject([{ line: 3, severity: "warning" }]);
  });

  test.each([
    ["in", "out"],
    ["out", "in"],
  ])("labels are learned from known methods, so the client may be %s", (ofClient, ofAgent) => {
    const log = [prompt(2), ask(2), agent(failure), client({ id: 9, method: "_x/ping", params: {} })];
    const labelled = log.map(({ from, message }) => ({
      dir: from === "client" ? ofClient : ofAgent,
      message,
    }));
    expect(read(labelled)).toMatchObject({ events: log, problems: [] });
  });

  test("in the agent's side alone, an unanswered permission does not claim the agent's response", () => {
    expect(senders(read(messages([ask(2), agent({ id: 2, result: {} })])))).toEqual(["agent", "agent"]);
  });

  test("$/cancel_request comes from the side that made the request", () => {
    const cancel = (requestId) => ({ method: "$/cancel_request", params: { requestId } });
    const log = [prompt(1), ask(7), agent(cancel(7)), client(cancel(1))];
    expect(read(messages(log)).events).toEqual(log);
  });
});

describe("times", () => {
  const at = Date.UTC(2026, 0, 2, 3, 4, 5, 600);

  test.each([
    { at: "2026-01-02T03:04:05.600Z" },
    { time: "2026-01-02T04:04:05.6+01:00" },
    { timestamp: at / 1000 },
    { ts: at },
    { ts: String(at * 1000) },
  ])("%j", (fields) => {
    expect(read([{ ...fields, message: say("a").message }]).events[0].at).toBe(at);
  });

  test("a time in a prefix counts, as UTC if it has no zone", () => {
    expect(readRecording(`2026-01-02 03:04:05,600 ${JSON.stringify(hello)}`).events[0].at).toBe(at);
  });
});

describe("a file with no ACP says so", () => {
  const mcp = [
    {
      jsonrpc: "2.0",
      id: 1,
      method: "initialize",
      params: { protocolVersion: "2025-06-18", capabilities: {} },
    },
    { jsonrpc: "2.0", id: 1, result: { protocolVersion: "2025-06-18" } },
    { jsonrpc: "2.0", id: 2, method: "tools/list" },
  ];

  test.each([
    ["nothing", ""],
    ["prose", "Dear reader,\nthere is nothing here.\n"],
    ["other JSON", JSON.stringify({ name: "x", scripts: { test: "y" } }, null, 2)],
    ["MCP", jsonLines(mcp)],
    ["LSP", jsonLines([{ jsonrpc: "2.0", id: 1, method: "initialize", params: { capabilities: {} } }])],
  ])("%s", (_, text) => {
    const problems = [{ line: 1, severity: "error", message: expect.stringContaining("No ACP traffic") }];
    expect(readRecording(text)).toEqual({ events: [], lines: [], problems });
  });

  test("an MCP handshake in the same log does not restart the ACP connection", () => {
    expect(read([...messages(handshake(1)), ...mcp.slice(0, 2)]).events).toEqual(handshake(1));
  });
});
