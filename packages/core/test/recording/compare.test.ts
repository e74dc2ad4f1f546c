import { expect, test } from "vitest";
import { fold } from "../../src/index.js";
import { compare, readRecording } from "../../src/recording/index.js";
import { call, fixture, FIXTURES, handshake, patch, say } from "./traffic.js";

const run = (...events) => fold([...handshake(1), ...events]);
const named = (id, title, fields = {}) => call(id, { title, ...fields });

test("every real recording equals itself with other ids and times", () => {
  const ID = /"(?:sessionId|toolCallId|messageId|terminalId)":"([\w-]{8,})"/g;
  for (const name of FIXTURES) {
    const text = fixture(name);
    const ids = new Map([...text.matchAll(ID)].map(([, id], n) => [id, `generated-${n}`]));
    const renamed = text.replace(/[\w-]{8,}/g, (word) => ids.get(word) ?? word);
    const later = readRecording(renamed).events.map((event, n) => ({ ...event, at: n }));
    expect(renamed).not.toBe(text);
    expect(compare(fold(readRecording(text).events), fold(later)), name).toEqual([]);
  }
});

test("a terminal is paired through its call", () => {
  const [v1, v2] = ["v1", "v2"].map((version) =>
    fold(readRecording(fixture(`codex-acp/${version}/mixed`)).events),
  );
  const unpaired = compare(v1, v2).filter(
    ({ entity, field }) => entity === "terminal" && field === undefined,
  );
  expect(unpaired).toMatchObject([{ a: { output: "alpha\nbeta\ngamma\n" } }]);
});

test("a reference to another call is a difference", () => {
  const inside = (parentToolUseId) => named("c", "Child", { _meta: { claudeCode: { parentToolUseId } } });
  const [a, b] = ["t", "u"].map((parent) => run(named("t", "One"), named("u", "Two"), inside(parent)));
  expect(compare(a, b)).toContainEqual(expect.objectContaining({ field: "parentId", a: "t", b: "u" }));
});

test("a changed field is named with both values, under the first run's ids", () => {
  const b = fold([...handshake(1, "z"), call("u", {}, "z"), patch("u", { rawOutput: "out" }, "z")]);
  expect(compare(run(call("t")), b)).toEqual([
    { entity: "toolCall", sessionId: "s", key: "t", field: "rawOutput", a: null, b: "out" },
  ]);
});

test("a lost call is one difference, although the ids after it shift", () => {
  const a = run(named("1", "Read"), named("2", "Edit"), named("3", "Test"));
  const b = run(named("1", "Read"), named("2", "Test"));
  expect(compare(a, b)).toMatchObject([{ key: "2", a: { title: "Edit" }, b: undefined }]);
  expect(compare(b, a)).toMatchObject([{ key: "2", a: undefined, b: { title: "Edit" } }]);
});

test("repeated messages are paired by their place", () => {
  const rest = [named("t", "Read"), say("ok"), named("u", "Edit"), say("ok")];
  expect(compare(run(say("ok"), ...rest), run(...rest))).toMatchObject([{ entity: "message", b: undefined }]);
});

test("a call with another id and title is paired by its place", () => {
  const differences = compare(
    run(say("a"), named("t", "ls"), say("b")),
    run(say("a"), named("u", "List"), say("b")),
  );
  expect(differences).toMatchObject([{ key: "t", field: "title", a: "ls", b: "List" }]);
});

test("another order is a difference", () => {
  const [read, edit] = [named("t", "Read"), named("u", "Edit")];
  expect(compare(run(read, edit), run(edit, read))).toMatchObject([
    { entity: "session", field: "timeline", a: { key: "t" }, b: { key: "u" } },
  ]);
});

test("a session that only one state has is one difference", () => {
  expect(compare(run(say("a")), run(say("a"), say("b", "other")))).toMatchObject([
    { entity: "session", key: "other", a: undefined },
  ]);
});

test("it shows what a real replay lost", () => {
  const [live, replayed] = ["mixed", "mixed.replay"].map((name) =>
    fold(readRecording(fixture(`claude-agent-acp/v1/${name}`)).events),
  );
  const lost = compare(live, replayed).filter(({ field }) => field === undefined);
  expect(lost).toContainEqual(expect.objectContaining({ entity: "permission", b: undefined }));
  expect(lost.filter(({ entity }) => entity === "toolCall")).toEqual([]);
});
