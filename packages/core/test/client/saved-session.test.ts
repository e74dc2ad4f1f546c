import { expect, test } from "vitest";
import {
  fold,
  getItem,
  listConversation,
  listPendingRequests,
  restore,
  snapshot,
  snapshotSession,
  type AcpEvent,
} from "../../src/index.js";
import { answer, ask, call, child, endTurn, host, permission, prompt, say, update, v1 } from "../wire.js";

const notice = (title: string) => update("notice", { title });
const elicit = (id: number, sessionId = "s") =>
  ask(id, "elicitation/create", { sessionId, message: sessionId });
const delegate = (sessionId: string, childId: string) =>
  host({ type: "task.delegated", taskId: "T", sessionId, childId });
const lived = [
  notice("first"),
  elicit(6),
  answer(6, { action: "decline" }),
  prompt(1),
  child("kid", "running"),
  say("done", "k", "kid"),
  child("kid", "idle"),
  delegate("s", "far"),
  say("a"),
  endTurn(1),
];
const save = (...events: AcpEvent[]) => JSON.parse(JSON.stringify(snapshotSession(v1(...events).state, "s")));
const restored = (saved: unknown) => host({ type: "session.restored", snapshot: saved });

test("a session comes back with its children, tasks and conversation, and nothing of any other", () => {
  const before = v1(...lived);
  const saved = save(...lived, say("private", "m", "other"));
  const after = v1(restored(saved));
  expect(JSON.stringify(saved)).not.toContain("private");
  expect(after).toMatchObject({
    sessions: before.sessions,
    tasks: before.tasks,
    elicitations: before.elicitations,
    codes: [],
  });
  expect(listConversation(after.state, "s")).toEqual(listConversation(before.state, "s"));
  expect(snapshot(restore(snapshot(after.state)))).toEqual(snapshot(after.state));
});

test("there is no snapshot of a session that the state does not have", () => {
  expect(snapshotSession(v1(say("a")).state, "other")).toBeUndefined();
});

test("what comes after it stands after it, under keys of its own, also after a second trip", () => {
  const long = [say("a"), say("b"), notice("old"), call("t"), notice("older")];
  const once = v1(restored(save(...long)), prompt(1), notice("new"), say("c"));
  const twice = v1(restored(snapshotSession(once.state, "s")), notice("newest"));
  expect(twice.session.notices.map(({ title }) => title)).toEqual(["old", "older", "new", "newest"]);
  expect(
    listConversation(twice.state, "s").map(({ rows }) => rows.map(({ type }) => type).join(" ")),
  ).toEqual(["message notice toolCall notice", "message notice message notice"]);
});

test("a task or an elicitation whose key is taken gets another, and its row follows", () => {
  const { state, tasks, elicitations } = v1(
    delegate("other", "near"),
    elicit(6, "other"),
    restored(save(...lived)),
  );
  expect(tasks.map(({ id, sessionId }) => `${id} ${sessionId}`)).toEqual([
    "T other",
    expect.any(String),
    "T#2 s",
  ]);
  expect(elicitations).toMatchObject([
    { key: "1", status: "pending" },
    { key: "1#2", status: "declined" },
  ]);
  const items = listConversation(state, "s").flatMap(({ rows }) =>
    rows.filter(({ type }) => type === "task" || type === "elicitation"),
  );
  expect(items.map((row) => getItem(state, "s", row))).toMatchObject([
    { sessionId: "s" },
    { sessionId: "s" },
    { sessionId: "s" },
  ]);
});

test("what was in flight has ended, and takes no answer that is meant for a live request", () => {
  const live = v1(permission(7, { sessionId: "other" }), restored(save(prompt(1), permission(7))));
  expect(live.sessions[1]).toMatchObject({
    activity: "unknown",
    toolCalls: [{ status: "unresolved" }],
    permissions: [{ status: "cancelled" }],
  });
  expect(listPendingRequests(live.state)).toMatchObject([{ sessionId: "other" }]);
  expect(snapshot(fold([prompt(2), endTurn(2)], live.state)).sessions[1]!.turns).toHaveLength(2);
});

test("a delegated task goes on, and its later run gives the result", () => {
  const run = (runId: string, fields: object) =>
    host({ type: "run.updated", childId: "far", runId, taskId: "T", ...fields });
  const saved = save(
    ...lived,
    run("1", { status: "running" }),
    run("2", { status: "queued" }),
    run("1", { status: "completed", result: "handoff" }),
  );
  const { tasks } = v1(restored(saved), run("2", { status: "completed", result: "FINAL" }));
  expect(tasks.at(-1)).toMatchObject({ id: "T", status: "completed", result: "FINAL" });
});

test("a child can be saved alone", () => {
  const { sessions } = v1(restored(snapshotSession(v1(...lived).state, "kid")));
  expect(sessions).toMatchObject([{ id: "kid", parentId: null, messages: [{}] }]);
});

test.each([
  ["a live session", save(...lived), 'already holds session "kid"'],
  ["JSON text", "{}", "Parse the JSON text first"],
  ["nothing", undefined, "A snapshot is an object"],
  ["a newer format", { ...save(say("a")), format: 99 }, "upgrade"],
  ["a damaged one", { ...save(say("a")), sessions: [{ id: "s" }] }, "sessions.0.parentId is missing"],
  ["a whole state's", snapshot(v1(say("a")).state), "sessionId"],
])("%s is refused with the reason, and nothing is lost", (_, saved, reason) => {
  const held = say("mine", "m", "kid");
  const after = v1(held, restored(saved));
  expect(after.diagnostics).toMatchObject([
    { code: "restore-refused", message: expect.stringContaining(reason) },
  ]);
  expect(after.transitions).toEqual([]);
  expect(after.sessions).toEqual(v1(held).sessions);
});
