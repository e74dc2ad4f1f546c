import { expect, test } from "vitest";
import { listPlans, type AcpEvent } from "../../src/index.js";
import {
  answer,
  call,
  child,
  echo,
  endTurn,
  permission,
  prompt,
  request,
  result,
  say,
  update,
  v1,
} from "../wire.js";

const cursor = (cursorId: string, anchor?: object) => update("cursor_update", { cursorId, anchor });
const rewind = (cursorId: string, rewound = true) => [
  request(9, "_session/rewind", { cursorId }),
  result(9, { rewound }),
];
const plan = (content: string) =>
  update("plan", { entries: [{ content, priority: "low", status: "pending" }] });
const first = [prompt(1, "one"), cursor("c1"), say("1", "m1"), plan("a"), endTurn(1, "max_tokens")];
const second = [
  prompt(2, "two"),
  cursor("c2", { type: "agent_message", messageId: "m1", position: "after" }),
  call("t"),
  permission(7),
  answer(7, { outcome: { outcome: "selected", optionId: "yes" } }),
  child("kid", "idle"),
  plan("b"),
  say("2", "m2"),
  endTurn(2),
];
const shown = (...events: AcpEvent[]) => {
  const { sessions, tasks, state } = v1(...events);
  return { sessions, tasks, plans: listPlans(state, "s") };
};

test("a rewind leaves the session as it was before the cursor's turn", () => {
  expect(shown(...first, ...second, ...rewind("c2"))).toEqual(shown(...first));
});

test("the next prompt takes the place of the turn that went", () => {
  const { said, session } = v1(
    ...first,
    ...second,
    ...rewind("c2"),
    prompt(3, "three"),
    say("3"),
    endTurn(3),
  );
  expect(said).toEqual(["user: one", "agent: 1", "user: three", "agent: 3"]);
  expect(session.timeline.at(-1)?.turn).toBe(1);
  expect(session.turns[1]?.stopReason).toBe("end_turn");
});

test("the id of a prompt that went can name a new message", () => {
  const gone = [prompt(1, "one"), cursor("c1"), echo("one", "u1"), endTurn(1), ...rewind("c1")];
  const again = [echo("a", "u1"), say("1", "m1"), echo("b", "u1")];
  expect(v1(...gone, ...again).said).toEqual(["user: ab", "agent: 1"]);
  expect(v1(...gone, prompt(2, "two"), endTurn(2), ...again).said).toEqual([
    "user: two",
    "user: ab",
    "agent: 1",
  ]);
});

test("the first turn's cursor empties the history", () => {
  expect(v1(...first, ...second, ...rewind("c1")).session).toMatchObject({
    timeline: [],
    turns: [],
    plans: [],
  });
});

test("a replay's cursor stands before its prompt", () => {
  const replay = [
    echo("one", "u1"),
    cursor("c2", { type: "user_message", messageId: "u2", position: "before" }),
    echo("two", "u2"),
    say("2"),
  ];
  expect(v1(request(1, "session/load"), ...replay, result(1), ...rewind("c2")).said).toEqual(["user: one"]);
});

test("a rewind that is refused changes nothing, and one to an unknown cursor says so", () => {
  expect(shown(...first, ...rewind("c1", false))).toEqual(shown(...first));
  expect(v1(...first, ...rewind("other"))).toMatchObject({
    said: ["user: one", "agent: 1"],
    codes: ["extension-failed"],
  });
});
