import { expect, test } from "vitest";
import { defineExtension, fold, listRejectedPrompts, restore, snapshot } from "../../src/index.js";
import { createLinter } from "../../src/recording/index.js";
import {
  agent,
  ask,
  call,
  cancel,
  closed,
  echo,
  endTurn,
  failure,
  permission,
  prompt,
  request,
  result,
  run,
  say,
  state,
  text,
  v1,
  v2,
} from "../wire.js";

const turnsOfRows = ({ session }: ReturnType<typeof run>) => session.timeline.map(({ turn }) => turn);
const running = [prompt(1, "one"), call("t", { status: "in_progress" }), prompt(2, "two")];

test("a v1 prompt sent during a turn waits, splits no reply, and has its row where its turn starts", () => {
  const events = [prompt(1, "one"), say("A"), prompt(2, "two"), say("a")];
  expect(v1(...events)).toMatchObject({
    said: ["user: one", "agent: Aa"],
    session: { pendingPrompts: [{ requestId: 2 }] },
  });
  const after = v1(...events, endTurn(1), say("B"), endTurn(2, "max_tokens"));
  expect(after).toMatchObject({
    said: ["user: one", "agent: Aa", "user: two", "agent: B"],
    session: { pendingPrompts: [], turns: [{ stopReason: "end_turn" }, { stopReason: "max_tokens" }] },
  });
  expect(turnsOfRows(after)).toEqual([0, 0, 1, 1]);
});

test("the echo of a prompt that waits is absorbed", () => {
  expect(v1(...running, echo("tw"), echo("o"), endTurn(1)).said).toEqual(["user: one", "user: two"]);
});

test.each([
  ["an error", failure(2), "error"],
  ["a refusal", endTurn(2, "refusal"), "refusal"],
])("a second prompt that gets %s is a rejected turn, and ends nothing", (_, refusal, stopReason) => {
  const events = [...running, say("A"), refusal, say("a")];
  expect(v1(...events)).toMatchObject({
    said: ["user: one", "agent: Aa", "user: two"],
    calls: [{ status: "in_progress" }],
    session: { activity: "running", stopReason: null, pendingPrompts: [] },
  });
  expect(v1(...events, endTurn(1)).session.turns).toMatchObject([
    { stopReason: "end_turn", error: null, rejected: false },
    { stopReason, rejected: true },
  ]);
});

test("a second prompt that is answered first takes the reply that came since, and the first goes on", () => {
  const after = v1(...running, say("Second."), endTurn(2), say("First."), endTurn(1, "cancelled"));
  expect(after.session.turns.map(({ stopReason }) => stopReason)).toEqual(["cancelled", "end_turn"]);
  expect(after.session.timeline.map(({ key, turn }) => `${key} ${turn}`)).toEqual([
    "user#0 0",
    "t 0",
    "2 1",
    "agent#1 1",
    "agent#3 0",
  ]);
});

test("a second prompt that is answered at once gets the reply that follows the first turn", () => {
  expect(turnsOfRows(v1(...running, endTurn(2), say("First."), endTurn(1), say("Second.")))).toEqual([
    0, 0, 1, 0, 1,
  ]);
});

test("a prompt that is answered with -32800 was cancelled", () => {
  expect(v1(prompt(1), call("t"), agent({ id: 1, error: { code: -32800, message: "" } }))).toMatchObject({
    calls: [{ status: "cancelled" }],
    session: { stopReason: "cancelled", turns: [{ cancelled: true }] },
  });
});

test("a cancel that is answered with end_turn keeps that reason, and marks its own turn alone", () => {
  expect(v1(...running, cancel, call("late"), endTurn(1), endTurn(2))).toMatchObject({
    calls: [{ status: "cancelled" }, { status: "cancelled" }],
    session: { turns: [{ stopReason: "end_turn", cancelled: true }, { cancelled: false }] },
  });
});

test("a held v2 prompt outlasts other user messages, and goes with its own echo", () => {
  const events = [state("running"), prompt(1, "first"), prompt(2, "second"), echo("use tabs", "steer")];
  expect(v2(...events).session.pendingPrompts).toHaveLength(2);
  expect(v2(...events, echo("sec", "u")).session.pendingPrompts).toMatchObject([{ requestId: 1 }]);
});

test("a rejected v2 prompt keeps its content and error, and is no message and no turn", () => {
  const after = v2(prompt(1, "hello"), failure(1));
  expect(after.session).toMatchObject({ messages: [], turns: [], pendingPrompts: [] });
  expect(listRejectedPrompts(after.state, "s")).toMatchObject([
    { requestId: 1, content: [text("hello")], error: { code: -32603 }, seq: 1 },
  ]);
});

test("a prompt that still waits when the connection ends is not lost", () => {
  expect(v1(...running, closed).session).toMatchObject({
    pendingPrompts: [],
    rejectedPrompts: [{ content: [text("two")], error: null }],
  });
});

test("a turn that is overtaken goes on from a snapshot", () => {
  const [before, after] = [
    [...running, failure(2), prompt(3, "three")],
    [say("A"), endTurn(1), endTurn(3)],
  ];
  const resumed = fold(after, restore(JSON.parse(JSON.stringify(snapshot(v1(...before).state)))));
  expect(snapshot(resumed)).toEqual(snapshot(v1(...before, ...after).state));
});

const handshake = [
  request(0, "initialize"),
  result(0, { protocolVersion: 2, agentCapabilities: { loadSession: true } }),
];

test.each([
  ["a chunk without an id", [say("A")]],
  ["a tool_call", [call("t")]],
  ["a stop reason", []],
])("a handshake that says 2 is corrected by %s", (_, traffic) => {
  const after = run({}, ...handshake, prompt(1, "one"), ...traffic, endTurn(1));
  expect(after).toMatchObject({
    protocolVersion: 1,
    codes: ["version-corrected"],
    session: { turns: [{ stopReason: "end_turn" }] },
  });
  expect(after.said[0]).toBe("user: one");
  expect(new Set(turnsOfRows(after))).toEqual(new Set([0]));
});

test("a v2 agent that has reported its state stays v2, whatever else it sends", () => {
  expect(run({}, ...handshake, state("running"), prompt(1), say("A"), call("t")).protocolVersion).toBe(2);
});

const marks = defineExtension({
  name: "marks",
  on: {
    "_x/start": (_, { update }) => update({ sessionUpdate: "state_update", state: "running" }),
    "_x/end": (_, { update }) =>
      update({ sessionUpdate: "state_update", state: "idle", stopReason: "end_turn" }),
  },
});
const [start, end] = [ask(undefined, "_x/start"), ask(undefined, "_x/end")];
const marked = (...events: Parameters<typeof v1>) =>
  run({ protocolVersion: 1, extensions: [marks] }, ...events);

test("an extension starts and ends a v1 turn that no prompt started", () => {
  expect(marked(start, call("t")).session.activity).toBe("running");
  expect(marked(start, permission(7)).session.activity).toBe("requires_action");
  expect(marked(start, call("t"), end)).toMatchObject({
    protocolVersion: 1,
    calls: [{ status: "unresolved" }],
    session: { activity: "idle", turns: [{ stopReason: "end_turn" }] },
  });
});

test("its marks do nothing to a prompt's own turn, even in a log that lacks the prompt", () => {
  const events = [start, say("A"), end, endTurn(1, "max_tokens")];
  expect(marked(prompt(1), ...events).session.turns).toMatchObject([{ stopReason: "max_tokens" }]);
  expect(marked(...events).session.turns).toHaveLength(1);
});

test("a prompt waits for a turn that the agent started", () => {
  const after = marked(start, say("A"), prompt(1, "one"), end, say("B"), endTurn(1));
  expect(after.said).toEqual(["agent: A", "user: one", "agent: B"]);
  expect(turnsOfRows(after)).toEqual([0, 1, 1]);
});

test("a reload makes no second turn of its marks", () => {
  const turn = [start, say("A"), end];
  const after = marked(
    prompt(1, "one"),
    ...turn,
    endTurn(1),
    request(2, "session/load"),
    echo("one"),
    ...turn,
    result(2),
  );
  expect(after.session.turns).toHaveLength(1);
  expect(turnsOfRows(after)).toEqual([0, 0]);
});

test.each([
  ["wrong-stop-reason", [prompt(1), cancel, endTurn(1)]],
  ["early-response", [prompt(1), prompt(2), endTurn(2), endTurn(1)]],
  [undefined, [prompt(1), prompt(2), failure(2), cancel, endTurn(1, "cancelled")]],
])("the linter's finding on a prompt's response is %s", (code, events) => {
  expect(
    createLinter()
      .push(events)
      .map((finding) => finding.code),
  ).toEqual(code ? [code] : []);
});
