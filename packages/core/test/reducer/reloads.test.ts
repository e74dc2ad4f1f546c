import { expect, test } from "vitest";
import { getItem, textOf, type AcpEvent } from "../../src/index.js";
import {
  call,
  closed,
  echo,
  endTurn,
  failure,
  prompt,
  request,
  result,
  run,
  say,
  state,
  update,
  v1,
  v2,
} from "../wire.js";

const load = request("load", "session/load");
const loaded = result("load");
const resume = request("load", "session/resume", { replayFrom: { type: "start" } });
const replacing = (...events: AcpEvent[]) => run({ protocolVersion: 1, replay: "replace" }, ...events);
const rows = ({ state: folded, session }: ReturnType<typeof run>) =>
  session.timeline.map(
    ({ type, key, turn }) =>
      `${turn} ${type === "message" ? textOf(getItem(folded, "s", { type, key })!.content) : key}`,
  );

const live = [prompt(1, "one"), say("1"), endTurn(1, "max_tokens"), prompt(2, "two"), say("2"), failure(2)];
const replayed = [echo("one"), say("1"), echo("two"), say("2")];

test.each([0, 1, 2, 3, 4])(
  "a reload that is answered after %i pieces keeps the turns with their rows",
  (count) => {
    const events = [...live, load, ...replayed.toSpliced(count, 0, loaded), prompt(3, "three"), say("3")];
    for (const after of [v1(...events), replacing(...events)]) {
      expect(rows(after)).toEqual(["0 one", "0 1", "1 two", "1 2", "2 three", "2 3"]);
      expect(after.session.turns.slice(0, 2)).toEqual(v1(...live).session.turns);
    }
  },
);

test("replayed prompts that were not seen live have no turn, and one that is left out keeps its own", () => {
  expect(rows(replacing(...live, load, echo("before"), say("0"), echo("two"), say("2"), loaded))).toEqual([
    "null before",
    "null 0",
    "1 two",
    "1 2",
  ]);
});

test("a v2 turn without a prompt gets its rows back by their ids, and the open turn goes on", () => {
  const history = [
    echo("go", "u"),
    state("running"),
    say("A", "a"),
    state("idle"),
    state("running"),
    say("B", "b"),
  ];
  const after = v2(...history, resume, echo("go", "u"), say("A", "a"), say("B", "b"), loaded, say("C", "c"));
  expect(rows(after)).toEqual(["0 go", "0 A", "1 B", "1 C"]);
  expect(after.session.turns).toHaveLength(2);
});

test.each([
  ["with a history", [echo("go", "u"), say("Hel", "m")]],
  ["without one", []],
])("a live chunk just before the replay is neither first nor doubled, %s", (_, history) => {
  expect(rows(v1(...history, load, say("lo", "m"), echo("go", "u"), say("Hello", "m"), loaded))).toEqual([
    "null go",
    "null Hello",
  ]);
});

test("a replay may start with the agent's words", () => {
  const history = [say("Hi", "m"), echo("go", "u")];
  expect(v1(...history, load, ...history, loaded).said).toEqual(["agent: Hi", "user: go"]);
});

test("replaying ends with the response, also where nothing was replayed", () => {
  expect(v1(load).session.replaying).toBe(true);
  expect(v1(load, loaded).session.replaying).toBe(false);
});

test("what the agent says after a replay, full or empty, is live", () => {
  for (const fold of [v1, replacing])
    for (const pieces of [replayed, []])
      expect(fold(...live, load, ...pieces, loaded, call("t"), say("News")).said).toEqual([
        ...v1(...live).said,
        "agent: News",
      ]);
});

test("a replay that the next prompt overtakes adds nothing", () => {
  const history = [call("t", { status: "completed" }), say("First", "m1")];
  const events = [prompt(1, "one"), ...history, endTurn(1), load, loaded, prompt(2, "two")];
  expect(rows(v1(...events, echo("one", "u1"), ...history, call("new"), say("Second", "m2")))).toEqual([
    "0 one",
    "0 t",
    "0 First",
    "1 two",
    "1 new",
    "1 Second",
  ]);
});

test("a prompt after an empty replay is answered as ever, even with the same words", () => {
  expect(v1(...live, load, loaded, prompt(3, "one"), echo("one"), say("1")).said.slice(4)).toEqual([
    "user: one",
    "agent: 1",
  ]);
});

test.each(["session/load", "session/resume"])(
  "a v1 session is idle once %s has opened it again",
  (method) => {
    const events = [prompt(1), closed, request(2, method)];
    expect(v1(...events).session.activity).toBe("unknown");
    expect(v1(...events, result(2)).session.activity).toBe("idle");
  },
);

test("a compaction that a replay leaves running is unresolved", () => {
  const compaction = update("compaction_update", { compactionId: "k", status: "in_progress" });
  expect(v1(load, compaction, loaded).session.compactions).toMatchObject([{ status: "unresolved" }]);
});
