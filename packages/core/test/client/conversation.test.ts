import { describe, expect, expectTypeOf, test } from "vitest";
import {
  createStore,
  fold,
  getItem,
  initialState,
  listConversation,
  listTimeline,
  reduce,
  textOf,
  type AcpEvent,
  type AcpState,
  type Exchange,
  type Message,
  type Permission,
  type ToolCall,
} from "../../src/index.js";
import {
  answer,
  ask,
  call,
  cancel,
  closed,
  echo,
  endTurn,
  failure,
  patch,
  permission,
  prompt,
  request,
  result,
  say,
  state,
  update,
  v1,
  v2,
} from "../wire.js";

/** Each exchange as its status and its rows, where a message is its text. */
function outline({ state: folded }: { state: AcpState }) {
  return listConversation(folded, "s").map(({ status, rows }) => {
    const shown = rows.map((row) =>
      row.type === "message" ? textOf(getItem(folded, "s", row)!.content) : row.type,
    );
    return `${status}: ${shown.join(" ")}`;
  });
}
const turn = (id: number) => [prompt(id, `q${id}`), say(`a${id}`), endTurn(id)];
const notice = update("notice", { title: "Note" });

describe("in v1", () => {
  test("each prompt is an exchange, with its requests and notices in their place", () => {
    const asked = ask(8, "elicitation/create", { mode: "form" });
    expect(outline(v1(notice, ...turn(1), prompt(2, "q2"), permission(7), notice, say("a2"), asked))).toEqual(
      ["ended: notice", "ended: q1 a1", "running: q2 toolCall permission notice a2 elicitation"],
    );
  });

  test("an exchange has its turn's outcome and times", () => {
    const timed = [prompt(1), failure(1), prompt(2), cancel, endTurn(2)].map((event, at) => ({
      ...event,
      at,
    }));
    expect(listConversation(v1(...timed).state, "s")).toMatchObject([
      { stopReason: "error", error: { message: "broken" }, startedAt: 0, endedAt: 1 },
      { stopReason: "end_turn", cancelled: true, error: null, startedAt: 2, endedAt: 4 },
    ]);
  });

  test("a prompt sent during a turn is queued, and if it is refused the turn goes on in its own exchange", () => {
    const queued = [prompt(1, "q1"), say("a", "m"), prompt(2, "q2")];
    expect(outline(v1(...queued))).toEqual(["running: q1 a", "queued: prompt"]);
    expect(outline(v1(...queued, endTurn(1)))).toEqual(["ended: q1 a", "running: q2"]);
    expect(outline(v1(...queued, failure(2), notice, call("t")))).toEqual([
      "running: q1 a notice toolCall",
      "rejected: q2",
    ]);
  });

  test("a user's message inside a turn steers it, and starts no exchange", () => {
    expect(outline(v1(prompt(1, "q"), say("a"), echo("left"), say("b")))).toEqual(["running: q a left b"]);
  });

  test("replayed prompts are exchanges too", () => {
    const replay = [request(9, "session/load"), echo("q1"), say("a1"), echo("q2"), call("t"), result(9)];
    expect(outline(v1(...replay, ...turn(3)))).toEqual([
      "ended: q1 a1",
      "ended: q2 toolCall",
      "ended: q3 a3",
    ]);
  });
});

describe("in v2", () => {
  const placed = (id: number) => [prompt(id, `q${id}`), result(id, { messageId: `u${id}` })];

  test("a prompt is queued until its turn starts, and ends with it though nothing was said", () => {
    const events = [...placed(1), state("running"), state("idle", { stopReason: "cancelled" })];
    expect(events.map((_, index) => outline(v2(...events.slice(0, index + 1)))[0])).toEqual([
      "queued: prompt",
      "queued: q1",
      "running: q1",
      "ended: q1",
    ]);
    expect(outline(v2(...placed(1), closed))).toEqual(["ended: q1"]);
  });

  test("a prompt that is let into a running turn takes the turn over", () => {
    expect(outline(v2(...placed(1), state("running"), say("a1"), ...placed(2), say("a2")))).toEqual([
      "ended: q1 a1",
      "running: q2 a2",
    ]);
  });

  test("a refused prompt keeps its content and its error", () => {
    const refused = v2(prompt(1, "q1"), failure(1), ...placed(2));
    const [first] = listConversation(refused.state, "s");
    expect(outline(refused)).toEqual(["rejected: rejectedPrompt", "queued: q2"]);
    expect(first!.error).toMatchObject({ message: "broken" });
    expect(getItem(refused.state, "s", first!.rows[0]!)).toMatchObject({ content: [{ text: "q1" }] });
  });

  test("a turn that no prompt started is an exchange", () => {
    const events = [...placed(1), state("running"), say("a1"), state("idle"), state("running"), say("woke")];
    expect(outline(v2(...events))).toEqual(["ended: q1 a1", "running: woke"]);
  });

  test("a permission that outlasts a replay stands after its call", () => {
    const replay = [
      request(9, "session/resume", { replayFrom: {} }),
      echo("q", "u"),
      patch("t", { title: "Run" }),
      say("a"),
      result(9),
    ];
    expect(outline(v2(echo("q", "u"), permission(7), ...replay))).toEqual(["ended: q toolCall permission a"]);
  });
});

describe("identity and windows", () => {
  test("a token changes nothing, and a row only its own exchange", () => {
    const before = v1(...turn(1), prompt(2), say("a")).state;
    const first = listConversation(before, "s");
    expect(listConversation(reduce(before, say("b")), "s")).toBe(first);
    const grown = listConversation(reduce(before, call("t")), "s");
    expect(grown[0]).toBe(first[0]);
    expect(grown[1]!.rows).toHaveLength(3);
    expect(first[1]!.rows).toHaveLength(2);
    expect(listConversation(before, "s")[0]).toBe(first[0]);
  });

  test("in a long session every new row is seen, also where the reader goes back in time", () => {
    let folded = v1(...Array.from({ length: 1100 }, (_, id) => turn(id)).flat()).state;
    const start = folded;
    for (let id = 1100; id < 1140; id++) {
      folded = fold(turn(id), folded);
      expect(listConversation(folded, "s", { from: id, count: 2 })).toMatchObject([
        { status: "ended", rows: [{}, {}] },
      ]);
    }
    expect(listConversation(start, "s")).toHaveLength(1100);
  });

  test("a window is a part of the whole, queued prompts included", () => {
    const { state: folded } = v1(...turn(1), ...turn(2), prompt(3), prompt(4), prompt(5));
    const whole = listConversation(folded, "s");
    expect(whole).toHaveLength(5);
    expect(listConversation(folded, "s", { last: 3 })).toEqual(whole.slice(-3));
    expect(listConversation(folded, "s", { from: 1, count: 3 })).toEqual(whole.slice(1, 4));
    expect(listConversation(folded, "s", { from: 4, count: 9 })).toEqual(whole.slice(4));
  });

  test("conversation$ emits only when its window changes, and item$ follows a permission's row", () => {
    const store = createStore(fold([...turn(1), prompt(2)], initialState({ protocolVersion: 1 })));
    const early: unknown[] = [];
    const late: (readonly Exchange[])[] = [];
    store.conversation$("s", { from: 0, count: 1 }).subscribe((list) => early.push(list));
    store.conversation$("s", { last: 1 }).subscribe((list) => late.push(list));
    for (const event of [say("a"), say("b"), permission(7)] as AcpEvent[]) store.dispatch(event);
    const row = late.at(-1)![0]!.rows.find((one) => one.type === "permission")!;
    const statuses: unknown[] = [];
    store.item$("s", row).subscribe((asked) => statuses.push(asked?.status));
    store.dispatch(answer(7, { outcome: { outcome: "selected", optionId: "yes" } }));
    store.dispatch(endTurn(2));
    expect(early).toHaveLength(1);
    expect(late.map(([one]) => `${one!.status} ${one!.rows.length}`)).toEqual([
      "running 1",
      "running 2",
      "running 4",
      "ended 4",
    ]);
    expect(statuses).toEqual(["pending", "selected"]);
  });
});

test("a check of a row's type narrows its item", () => {
  const { state: folded } = v1(prompt(1), permission(7));
  for (const row of listConversation(folded, "s")[0]!.rows) {
    if (row.type === "permission")
      expectTypeOf(getItem(folded, "s", row)).toEqualTypeOf<Permission | undefined>();
    if (row.type === "message") expectTypeOf(getItem(folded, "s", row)).toEqualTypeOf<Message | undefined>();
    expect(getItem(folded, "s", row)).toBeDefined();
  }
  for (const row of listTimeline(folded, "s"))
    if (row.type === "toolCall")
      expectTypeOf(getItem(folded, "s", row)).toEqualTypeOf<ToolCall | undefined>();
});
