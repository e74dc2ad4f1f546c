import { expect, test } from "vitest";
import type { AcpEvent } from "../../src/index.js";
import {
  answer,
  call,
  child,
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
  update,
} from "../wire.js";

const v1 = (...events: AcpEvent[]) => run({ protocolVersion: 1, replay: "replace" }, ...events);
const v2 = (...events: AcpEvent[]) => run({ protocolVersion: 2, replay: "replace" }, ...events);
const load = (id: number) => request(id, "session/load", { cwd: "/w" });
const resume = request(2, "session/resume", { cwd: "/w", replayFrom: { type: "start" } });
const delegated = host({ type: "task.delegated", taskId: "T", sessionId: "s", childId: "elsewhere" });
const live = [
  prompt(1, "one"),
  child("c", "running"),
  say("done", "m", "c"),
  child("c", "idle"),
  delegated,
  say("1"),
  endTurn(1),
];

test.each([
  ["fails", failure(2)],
  ["loses its connection", closed],
])("a replay that %s gives back the history, the children and the tasks", (_, ending) => {
  const before = v1(...live);
  const after = v1(...live, load(2), echo("o"), child("c", "running"), child("new", "running"), ending);
  expect(after.sessions.map((session) => ({ ...session, error: null }))).toEqual(before.sessions);
  expect(after.tasks).toEqual(before.tasks);
});

test("a replay keeps notices, pending requests and delegated tasks, and nothing else", () => {
  const { session, sessions, tasks, said } = v1(
    ...live,
    update("notice", { severity: "info", title: "N" }),
    permission(7),
    answer(7, { outcome: { outcome: "cancelled" } }),
    permission(8),
    load(2),
    echo("one"),
    result(2),
  );
  expect(said).toEqual(["user: one"]);
  expect(session).toMatchObject({
    notices: [{ title: "N" }],
    permissions: [{ requestId: 8 }],
    toolCalls: [],
    timeline: [{ type: "message" }, { type: "task", key: "T" }],
  });
  expect(sessions[1]!.messages).toEqual([]);
  expect(tasks.map(({ id }) => id)).toEqual(["T"]);
});

test("what is not history discards nothing", () => {
  expect(v2(say("1", "m"), resume, update("session_info_update", { title: "T" }), result(2))).toMatchObject({
    said: ["agent: 1"],
    session: { replaying: false },
  });
});

test("a resume without a cursor is no replay", () => {
  expect(v2(say("1", "a"), request(2, "session/resume"), say("2", "b"), result(2)).said).toEqual([
    "agent: 1",
    "agent: 2",
  ]);
});

test("a v1 agent may answer first and replay afterwards, until the next prompt", () => {
  const events = [prompt(1, "one"), endTurn(1), load(2), result(2), echo("one"), call("t")];
  expect(v1(...events).said).toEqual(["user: one"]);
  expect(v1(...events, prompt(3, "two"))).toMatchObject({
    said: ["user: one", "user: two"],
    calls: [{ status: "unresolved" }],
    session: { replaying: false },
  });
});

test("two loads at once do not double the history", () => {
  expect(
    v1(load(1), load(2), echo("one"), say("1"), result(1), echo("one"), say("1"), result(2)).said,
  ).toEqual(["user: one", "agent: 1"]);
});

test("the marker ends a replay, and what follows is live whatever the response says", () => {
  const { said, session } = v2(
    say("old", "a"),
    resume,
    say("new", "a"),
    update("replay_complete"),
    say("live", "b"),
    failure(2),
  );
  expect({ said, replaying: session.replaying }).toEqual({
    said: ["agent: new", "agent: live"],
    replaying: false,
  });
});

test("a replayed call's title is judged when the replay ends", () => {
  const events = [resume, patch("a"), patch("b"), patch("a", { title: "Found" })];
  expect(v2(...events).codes).toEqual([]);
  expect(v2(...events, result(2)).diagnostics).toMatchObject([
    { code: "untitled-tool-call", message: expect.stringContaining('"b"') },
  ]);
});
