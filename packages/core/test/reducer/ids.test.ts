import { expect, test } from "vitest";
import {
  answer,
  call,
  closed,
  echo,
  endTurn,
  patch,
  permission,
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

const first = [prompt(1, "one"), call("t", { title: "ls", kind: "read", rawInput: { path: "a" } })];
const other = { title: "rm", kind: "delete", rawInput: { path: "b" }, status: "in_progress" };
const titles = ({ calls }) => calls.map(({ title, status }) => `${title} ${status}`);

test("a call that its turn left open is not overwritten by the next turn's with the same id", () => {
  expect(titles(v1(...first, endTurn(1), prompt(2), call("t", other)))).toEqual([
    "ls unresolved",
    "rm in_progress",
  ]);
});

test("an update still reaches an earlier turn's call, unless it starts other work in full", () => {
  const turns = [
    state("running"),
    patch("t", { title: "ls", rawInput: { path: "a" } }),
    state("idle"),
    state("running"),
  ];
  expect(titles(v2(...turns, patch("t", { title: "Listed", status: "completed" })))).toEqual([
    "Listed completed",
  ]);
  expect(titles(v2(...turns, patch("t", other)))).toEqual(["ls unresolved", "rm in_progress"]);
});

test("a rejection does not undo a call that completed in an earlier turn", () => {
  const options = [{ optionId: "no", name: "No", kind: "reject_once" }];
  const asked = (toolCall: object) => [
    ...first,
    patch("t", { status: "completed" }),
    endTurn(1),
    prompt(2),
    permission(7, { toolCall: { toolCallId: "t", ...toolCall }, options }),
    answer(7, { outcome: { outcome: "selected", optionId: "no" } }),
  ];
  expect(titles(v1(...asked({})))).toEqual(["ls completed"]);
  expect(titles(v1(...asked({ title: "ls" })))).toEqual(["ls completed", "ls failed"]);
});

test("a chunk's id holds within its turn, also where only prompts mark the turns", () => {
  const said = ["user: one", "agent: A", "user: two", "agent: BC"];
  expect(
    v1(prompt(1, "one"), say("A", "m"), endTurn(1), prompt(2, "two"), say("B", "m"), say("C", "m")).said,
  ).toEqual(said);
  expect(v1(echo("one"), say("A", "m"), echo("two"), say("B", "m"), say("C", "m")).said).toEqual(said);
});

test("a whole message replaces an earlier turn's, unless the agent has restarted since", () => {
  const whole = (value: string) => update("agent_message", { messageId: "m", content: [text(value)] });
  const turn = [state("running"), whole("A"), state("idle")];
  expect(v2(...turn, state("running"), whole("B")).said).toEqual(["agent: B"]);
  expect(v2(...turn, closed, state("running"), whole("B")).said).toEqual(["agent: A", "agent: B"]);
});

test("a restarted agent may give a new prompt the id of an old one", () => {
  const turn = (asked: string) => [
    prompt(1, asked),
    result(1, { messageId: "u1" }),
    state("running"),
    echo(asked, "u1"),
    state("idle"),
  ];
  const after = v2(
    ...turn("one"),
    closed,
    request(2, "session/resume"),
    state("idle"),
    result(2),
    ...turn("two"),
  );
  expect(after.said).toEqual(["user: one", "user: two"]);
});
