import { expect, test } from "vitest";
import { fold, initialState, reduce, sessionUpdate, snapshot, type AcpEvent } from "../../src/index.js";
import {
  agent,
  call,
  child,
  client,
  closed,
  echo,
  endTurn,
  failure,
  host,
  patch,
  permission,
  prompt,
  request,
  result,
  run,
  say,
  state,
  text,
  update,
  v1,
  v2,
} from "../wire.js";

test("a request id is matched by its sender and its type", () => {
  const { session, codes } = v1(prompt(1), result("1"), client({ id: 1, result: {} }));
  expect(session.activity).toBe("running");
  expect(codes).toEqual(["unmatched-response", "unmatched-response"]);
});

test("a log of the agent's side alone still gives the handshake, the session and the turn's end", () => {
  const {
    protocolVersion,
    agent: info,
    session,
    calls,
  } = run(
    {},
    result(0, { protocolVersion: 1, agentInfo: { name: "demo", version: "3" } }),
    result(1, {
      sessionId: "s",
      modes: { currentModeId: "ask", availableModes: [{ id: "ask", name: "Ask" }] },
    }),
    call("t"),
    endTurn(2, "refusal"),
  );
  expect({ protocolVersion, info }).toEqual({
    protocolVersion: 1,
    info: { name: "demo", title: null, version: "3" },
  });
  expect(session).toMatchObject({
    modeId: "ask",
    modes: [{ id: "ask" }],
    stopReason: "refusal",
    turns: [{ stopReason: "refusal" }],
  });
  expect(calls[0]!.status).toBe("unresolved");
});

test("a prompt's response without its request is not guessed among several sessions", () => {
  expect(v1(call("t"), call("t", {}, "other"), endTurn(2)).calls[0]!.status).toBe("pending");
});

test("a failed handshake keeps the version, and a later one replaces it", () => {
  const first = [request(0, "initialize"), result(0, { protocolVersion: 2 }), request(0, "initialize")];
  expect(v1(...first, failure(0)).protocolVersion).toBe(2);
  expect(v2(...first, result(0, { protocolVersion: 1 })).protocolVersion).toBe(1);
});

test("an assumed version is reported once, and names the option", () => {
  const { diagnostics } = run({}, patch("a"), patch("b", { title: null }));
  expect(diagnostics.filter(({ code }) => code === "version-assumed")).toEqual([
    expect.objectContaining({ seq: 0, message: expect.stringContaining("protocolVersion") }),
  ]);
});

test("updates that waited under v1's rules create their calls when the stream turns out to be v2", () => {
  const { calls, session } = run(
    {},
    patch("t", { title: "Look" }),
    patch("t", { kind: "read" }),
    state("running"),
  );
  expect(calls).toMatchObject([{ title: "Look", kind: "read" }]);
  expect(session.orphans).toEqual([]);
});

test.each<[string, AcpEvent[]]>([
  ["state, chunk, response", [state("running"), echo("go", "u"), result(1, { messageId: "u" })]],
  [
    "message, response",
    [update("user_message", { messageId: "u", content: [text("go")] }), result(1, { messageId: "u" })],
  ],
  ["response, chunks", [result(1, { messageId: "u" }), echo("g", "u"), echo("o", "u")]],
  ["chunk, response, chunk", [echo("g", "u"), result(1, { messageId: "u" }), echo("o", "u")]],
  [
    "empty message, chunk",
    [update("user_message", { messageId: "u", content: [] }), echo("go", "u"), result(1, { messageId: "u" })],
  ],
])("a prompt sent before v2 was known is shown once: %s", (_, events) => {
  const { said, session, protocolVersion } = run({}, prompt(1), ...events);
  expect({ said, protocolVersion, id: session.messages[0]!.id }).toEqual({
    said: ["user: go"],
    protocolVersion: 2,
    id: "u",
  });
});

test("MCP secrets never enter a state, even while the request is open", () => {
  const mcpServers = [
    { name: "db", env: [{ name: "KEY", value: "hunter2" }], headers: [{ name: "A", value: "hunter2" }] },
  ];
  const stored = JSON.stringify(v1(request(1, "session/new", { cwd: "/w", mcpServers })).state);
  expect(stored).toContain('"db"');
  expect(stored).not.toContain("hunter2");
});

test("only successful responses apply modes and options, and a list creates no session", () => {
  const setMode = (id: number, modeId: string) => request(id, "session/set_mode", { modeId });
  const { sessions } = v1(
    setMode(1, "plan"),
    result(1),
    setMode(2, "yolo"),
    failure(2),
    request(3, "session/set_config_option"),
    result(3, { configOptions: [{ id: "m", name: "Model" }] }),
    client({ id: 4, method: "session/list" }),
    result(4, { sessions: [{ sessionId: "x", cwd: "/" }] }),
  );
  expect(sessions).toMatchObject([{ modeId: "plan", configOptions: [{ id: "m" }] }]);
});

test("closing a session cancels its work, background and children included, and resuming opens it", () => {
  const events = [
    state("running"),
    patch("t", { title: "Watch" }),
    child("c", "running"),
    permission(9),
    state("running", { background: [{ type: "tool_call", toolCallId: "t" }] }),
    request(1, "session/close"),
    result(1),
  ];
  const { session, tasks } = v2(...events);
  expect(session).toMatchObject({
    closed: true,
    activity: "idle",
    background: [],
    toolCalls: [{ status: "cancelled" }],
    permissions: [{ status: "cancelled" }],
  });
  expect(tasks.map(({ status }) => status)).toEqual(["cancelled", "cancelled"]);
  expect(v2(...events, request(2, "session/resume"), result(2)).session.closed).toBe(false);
});

test.each([
  ["deleting", [request(2, "session/delete"), result(2)]],
  ["evicting", [host({ type: "session.evicted", sessionId: "s" })]],
])("%s a session removes it with its children, and a late response does not bring it back", (_, events) => {
  const { sessions, tasks } = v1(
    prompt(1),
    child("c", "running"),
    say("hi", "m", "other"),
    ...events,
    endTurn(1),
  );
  expect(sessions.map(({ id }) => id)).toEqual(["other"]);
  expect(tasks).toEqual([]);
});

test("a new initialize ends what was in flight, and an idle session stays idle", () => {
  const { sessions } = v1(
    prompt(1),
    call("t"),
    say("hi", "m", "idle"),
    client({ id: 0, method: "initialize" }),
  );
  expect(sessions).toMatchObject([
    { activity: "unknown", toolCalls: [{ status: "unresolved" }] },
    { activity: "idle" },
  ]);
});

test("background work does not outlive the connection", () => {
  const listed = state("idle", { background: [{ type: "tool_call", toolCallId: "t" }] });
  expect(v2(patch("t", { title: "Watch" }), listed, closed)).toMatchObject({
    calls: [{ status: "unresolved" }],
    tasks: [{ status: "unknown" }],
  });
});

test("a bad frame in a batch costs no other", () => {
  const { said, codes, events } = v1(agent([say("a").message, 7, say("b").message]));
  expect({ said, codes, events }).toEqual({ said: ["agent: ab"], codes: ["invalid-event"], events: 1 });
});

test.each([
  [null, "An event is an object"],
  [{ from: "server", message: {} }, '"server"'],
  [agent('{"id":1}'), "parse it first"],
  [agent([]), "a list"],
  [agent({ method: 7 }), "method must be a string"],
  [agent({ id: {}, result: {} }), "id must be"],
  [agent({ sessionId: "s", update: {} }), "sessionUpdate()"],
  [update("tool_call"), "toolCallId is missing"],
  [update("terminal_output_chunk", { terminalId: "x", data: "%" }), "not base64"],
  [host({ type: "run.updated", childId: "c", runId: 7 }), "runId cannot be 7"],
  [
    {
      from: "agent",
      get message() {
        throw new Error("boom");
      },
    },
    "boom",
  ],
])("unusable event %# is an error that names its cause", (event, cause) => {
  const { diagnostics, events } = snapshot(reduce(initialState(), event as AcpEvent));
  expect(events).toBe(1);
  expect(diagnostics).toEqual([
    { code: "invalid-event", severity: "error", seq: 0, message: expect.stringContaining(cause) },
  ]);
});

test("an unknown kind is reported once, an extension's never, and neither makes a session", () => {
  expect(v1(update("weather"), update("weather"), update("_mine"), update("constructor"))).toMatchObject({
    codes: ["unknown-update", "unknown-update"],
    sessions: [],
  });
});

test("sessionUpdate makes an event of a notification's params", () => {
  const event = sessionUpdate({
    sessionId: "s",
    update: { sessionUpdate: "tool_call", toolCallId: "t", title: "Look" },
  });
  expect(snapshot(fold([event])).sessions[0]!.toolCalls).toMatchObject([{ title: "Look" }]);
});

test.each([
  [{ dialect: "zed" }, 'dialect must be "spec", "t3code" or an object, but is "zed"'],
  [{ dialect: { meta: "merge" } }, 'dialect.meta must be "patch" or "replace"'],
  [{ protocolVersion: "2" }, "protocolVersion must be 1 or 2"],
  [{ limits: { depth: 0 } }, "limits.depth must be a number from 1"],
])("a wrong option is refused by name: %j", (options, message) => {
  expect(() => initialState(options as never)).toThrow(message);
});

test("each end of a connection ends what has started since the one before", () => {
  const first = [call("t"), child("c", "running"), call("u", {}, "other"), closed];
  // The child alone speaks, while its task is held by the parent.
  const revived = [...first, state("running", {}, "c"), patch("u", { status: "in_progress" }, "other")];
  expect(v2(...revived).tasks).toMatchObject([{ status: "running" }]);
  const { tasks, sessions } = v2(...revived, closed);
  expect(tasks).toMatchObject([{ status: "unknown" }]);
  expect(sessions.flatMap(({ toolCalls }) => toolCalls.map(({ status }) => status))).toEqual([
    "unresolved",
    "unresolved",
  ]);
});
