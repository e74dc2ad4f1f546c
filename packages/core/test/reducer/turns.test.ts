import { expect, test } from "vitest";
import {
  call,
  child,
  echo,
  endTurn,
  failure,
  prompt,
  request,
  result,
  say,
  state,
  text,
  update,
  v1,
  v2,
} from "../wire.js";

test("a v1 turn has its times, its usage and its rows", () => {
  const usage = { totalTokens: 3 };
  const { session } = v1(
    { ...prompt(1), at: 10 },
    say("hi"),
    { ...result(1, { stopReason: "end_turn", usage }), at: 20 },
    call("late"),
  );
  expect(session.turns).toMatchObject([
    { startedAt: 10, endedAt: 20, stopReason: "end_turn", error: null, usage },
  ]);
  expect(session.timeline.map(({ turn }) => turn)).toEqual([0, 0, null]);
});

test("an error response ends a v1 turn, and removes a v2 prompt", () => {
  expect(v1(prompt(1), failure(1)).session).toMatchObject({
    activity: "idle",
    stopReason: "error",
    turns: [{ error: { message: "broken" } }],
  });
  expect(v2(prompt(1), failure(1)).session).toMatchObject({ pendingPrompts: [], messages: [], turns: [] });
});

test("a v1 session runs until its last open prompt is answered", () => {
  const events = [prompt(1, "one"), prompt(2, "two"), say("1"), endTurn(1), echo("two")];
  expect(v1(...events)).toMatchObject({
    session: { activity: "running" },
    said: ["user: one", "agent: 1", "user: two"],
  });
  expect(v1(...events, endTurn(2)).session).toMatchObject({ activity: "idle", turns: [{}, {}] });
});

test("a user chunk after the turn's first output is a message of its own", () => {
  expect(v1(prompt(1), call("t"), echo("stop")).said).toEqual(["user: go", "user: stop"]);
});

test("only the response binds a v2 prompt to a message", () => {
  expect(v2(prompt(1), echo("someone else", "x"), result(1, { messageId: "u" })).said).toEqual([
    "user: someone else",
    "user: go",
  ]);
});

test("a repeated idle updates the stop reason and the background, and ends nothing", () => {
  const { session } = v2(
    state("running"),
    state("idle", { stopReason: "end_turn" }),
    call("t"),
    state("idle", { stopReason: "cancelled", background: [] }),
  );
  expect(session).toMatchObject({
    stopReason: "cancelled",
    background: [],
    turns: [{ stopReason: "end_turn" }],
    toolCalls: [{ status: "pending" }],
  });
});

test("an unrecognised state is unknown, and the turn goes on through it", () => {
  expect(v2(state("running"), state("_dreaming")).session.activity).toBe("unknown");
  expect(v2(state("running"), state("unknown"), state("running"), state("idle")).session.turns).toHaveLength(
    1,
  );
});

test("a message keeps the keys of its chunks' _meta, which patch nothing", () => {
  const chunk = (_meta) => update("agent_message_chunk", { content: text("a"), messageId: "m", _meta });
  const whole = update("agent_message", { messageId: "m", _meta: { own: 1 } });
  const events = [
    whole,
    chunk({ own: 2, phase: "commentary" }),
    chunk({ phase: null, late: 1 }),
    chunk(null),
  ];
  expect(v2(...events).session.messages[0]!.meta).toEqual({ own: 1, phase: "commentary", late: 1 });
});

test("only plain text is joined", () => {
  const marked = { ...text("b"), annotations: { priority: 1 } };
  const chunk = update("agent_message_chunk", { content: marked, _meta: { a: 1 } });
  expect(v1(say("a"), chunk, say("c"), say("c")).session.messages).toMatchObject([
    { content: [text("a"), marked, text("cc")], meta: { a: 1 } },
  ]);
});

test("interleaved chunks go to their own messages", () => {
  expect(v2(say("a", "1"), say("b", "2"), say("c", "1")).said).toEqual(["agent: ac", "agent: b"]);
});

test("the kinds whose v1 schema says so clear on null", () => {
  const { session, sessions } = v1(
    update("session_info_update", { title: "T", _meta: { a: 1 } }),
    update("session_info_update", { title: null, _meta: null }),
    update("session_message", { messageId: "m", senderSessionId: "c", recipientSessionId: "s" }),
    update("session_message", { messageId: "m", senderSessionId: null }),
    update("compaction_update", { compactionId: "k", status: "failed", error: "E" }),
    update("compaction_update", { compactionId: "k", status: null, error: null }),
    child("c", "running"),
    update("subagent_update", { sessionId: "c", state: null }),
  );
  expect(session).toMatchObject({
    title: null,
    meta: null,
    messages: [{ role: "session", senderId: null, recipientId: "s" }],
    compactions: [{ status: "in_progress", error: null }],
  });
  expect(sessions[1]!.activity).toBe("unknown");
});

test("a compaction's chunks append to its summary", () => {
  const chunk = (value: string) =>
    update("compaction_summary_chunk", { compactionId: "k", content: text(value) });
  expect(v2(chunk("a"), chunk("b")).session).toMatchObject({
    compactions: [{ summary: [text("ab")] }],
    timeline: [{ type: "compaction" }],
  });
});

test("the cost stays until v2 clears it", () => {
  const cost = { amount: 1, currency: "EUR" };
  const events = [
    update("usage_update", { used: 1, size: 9, cost }),
    update("usage_update", { used: 2, size: 9 }),
  ];
  const cleared = update("usage_update", { used: 2, size: 9, cost: null });
  expect(v1(...events, cleared).session.usage).toMatchObject({ used: 2, size: 9, cost });
  expect(v2(...events, cleared).session.usage!.cost).toBeNull();
});

test("a usage without a count of tokens invents none", () => {
  expect(v2(update("usage_update", { used: "1", size: "9" })).session.usage).toBeNull();
});

test("a plan is replaced whole when its type changes, and removed with its row", () => {
  const events = [
    update("plan_update", {
      plan: { type: "items", planId: "p", entries: [{ content: "A", status: "pending" }] },
    }),
    update("plan_update", { plan: { type: "markdown", planId: "p", content: "# Plan" } }),
    update("plan_removed", { planId: "unknown" }),
  ];
  expect(v2(...events).session.plans).toMatchObject([
    { id: "p", type: "markdown", entries: [], content: "# Plan", path: null },
  ]);
  expect(v2(...events, update("plan_removed", { planId: "p" })).session).toMatchObject({
    plans: [],
    timeline: [],
  });
});

test("a child inherits each directory until it reports its own", () => {
  const events = [
    child("c"),
    child("g", undefined, undefined, "c"),
    request(1, "session/resume", { cwd: "/w", additionalDirectories: ["/x"] }),
    result(1),
  ];
  const moved = update("subagent_update", { sessionId: "c", cwd: "/c" });
  expect(v2(...events, moved).sessions[2]).toMatchObject({ cwd: "/c", additionalDirectories: ["/x"] });
  expect(
    v2(...events, moved, update("subagent_update", { sessionId: "c", cwd: null })).sessions[2]!.cwd,
  ).toBe("/w");
});
