import { expect, test } from "vitest";
import {
  defineExtension,
  getItem,
  listPlans,
  textOf,
  type AcpEvent,
  type ChunkFacts,
} from "../../src/index.js";
import {
  call,
  closed,
  echo,
  endTurn,
  patch,
  prompt,
  request,
  result,
  run,
  say,
  text,
  update,
  v1,
  v2,
} from "../wire.js";

const speakers = defineExtension({
  name: "speakers",
  initial: { heard: "" },
  describeChunk: ({ update: { facts } }) => facts as ChunkFacts | undefined,
  describeToolCall: ({ update: { inside } }) =>
    typeof inside === "string" ? { parentId: inside } : undefined,
  onToolCall: ({ call: { id } }, { task }) => id === "helper" && task({ toolCallId: id, source: "subagent" }),
  onUserMessage: ({ content }, { draft }) => void (draft.heard = textOf(content)),
});
const heard = (...events: AcpEvent[]) => run({ protocolVersion: 1, extensions: [speakers] }, ...events);
const sayAs = (value: string, facts: object, kind = "agent_message_chunk") =>
  update(kind, { content: text(value), facts });

test("speakers who take turns each go on with their own message", () => {
  const [a, b] = [{ parentId: "a" }, { parentId: "b" }];
  const { said, session } = heard(
    say("P"),
    sayAs("A", a),
    sayAs("B", b),
    say("p"),
    sayAs("a", a),
    call("t", { inside: "a" }),
    sayAs("A2", a),
    sayAs("b", b),
    say("."),
  );
  expect(said).toEqual(["agent: Pp.", "agent: Aa", "agent: Bb", "agent: A2"]);
  expect(session.messages.map(({ parentId }) => parentId)).toEqual([null, "a", "b", "a"]);
});

test("the end of a subagent's call ends a message, and that of another call does not", () => {
  const around = (id: string) => heard(call(id), say("A"), patch(id, { status: "completed" }), say("B")).said;
  expect(around("helper")).toEqual(["agent: A", "agent: B"]);
  expect(around("read")).toEqual(["agent: AB"]);
});

test("what the agent says after a turn's end is a new message", () => {
  const { said, transitions } = v1(prompt(1), say("A"), endTurn(1), say("B"));
  expect(said).toEqual(["user: go", "agent: A", "agent: B"]);
  expect(transitions[0]?.rule).toBe("message-split");
});

test("an extension says where a message starts and ends, or gives its id", () => {
  expect(heard(say("A"), sayAs("B", { starts: true }), sayAs("b", { ends: true }), say("C")).said).toEqual([
    "agent: A",
    "agent: Bb",
    "agent: C",
  ]);
  const { session } = heard(
    sayAs("A", { messageId: "1" }),
    sayAs("B", { messageId: "2" }),
    sayAs("a", { messageId: "1" }),
  );
  expect(session.messages).toMatchObject([{ id: "1", content: [text("Aa")] }, { id: "2" }]);
});

test("facts of the wrong type are reported, and the chunk is kept", () => {
  expect(heard(sayAs("A", { parentId: 1 }))).toMatchObject({
    said: ["agent: A"],
    codes: ["extension-failed"],
  });
});

test("an empty chunk makes no message and tears none", () => {
  expect(v1(say("", "m"), say("A"), echo(""), say("a")).said).toEqual(["agent: Aa"]);
  expect(v1(say("A"), say("")).transitions).toMatchObject([{ op: "keep", rule: "empty-skipped" }]);
});

test("hidden text is in no message, has its rule, and still reaches onUserMessage", () => {
  const events = [
    say("A"),
    sayAs("[marker]", { hidden: true }),
    say("a"),
    sayAs("wake", { hidden: true }, "user_message_chunk"),
  ];
  expect(heard(...events).transitions).toContainEqual(
    expect.objectContaining({ op: "keep", rule: "text-hidden" }),
  );
  expect(heard(...events, say("B"))).toMatchObject({
    said: ["agent: Aa", "agent: B"],
    session: { extensions: [{ data: { heard: "wake" } }] },
  });
});

test.each([
  [["assistant"], []],
  [["assistant", "user"], ["user: x"]],
  [[], ["user: x"]],
])("text for the audience %j gives %j", (audience, said) => {
  expect(
    v1(update("user_message_chunk", { content: { ...text("x"), annotations: { audience } } })).said,
  ).toEqual(said);
});

const plan = (content: string) =>
  update("plan", { entries: [{ content, priority: "low", status: "pending" }] });
const planRows = ({ state, session }: ReturnType<typeof run>) =>
  session.timeline.flatMap(({ type, key, turn }) =>
    type === "plan" ? [[turn, getItem(state, "s", { type, key })?.entries[0]?.content]] : [],
  );

test("each turn that changes the plan has a row, and listPlans has the latest", () => {
  const after = v1(
    prompt(1),
    plan("a"),
    plan("b"),
    endTurn(1),
    prompt(2),
    plan("b"),
    endTurn(2),
    prompt(3),
    plan("c"),
    plan("d"),
  );
  expect(planRows(after)).toEqual([
    [0, "b"],
    [2, "d"],
  ]);
  expect(listPlans(after.state, "s")).toMatchObject([{ id: "default", entries: [{ content: "d" }] }]);
});

test("so has each replayed prompt", () => {
  expect(
    planRows(v1(request(1, "session/load"), echo("one"), plan("a"), plan("b"), echo("two"), plan("c"))),
  ).toEqual([
    [null, "b"],
    [null, "c"],
  ]);
});

test("a plan of a custom type is kept whole", () => {
  const sent = { planId: "p", type: "_graph", nodes: [1] };
  expect(v2(update("plan_update", { plan: sent })).session.plans).toMatchObject([{ payload: sent }]);
});

test("a compaction outlasts its turn, and ends with its session or its connection", () => {
  const events = [
    prompt(1),
    update("compaction_update", { compactionId: "k", status: "in_progress" }),
    endTurn(1),
  ];
  const statusAfter = (...more: AcpEvent[]) => v1(...events, ...more).session.compactions[0]?.status;
  expect(statusAfter()).toBe("in_progress");
  expect(statusAfter(closed)).toBe("unresolved");
  expect(statusAfter(request(2, "session/close"), result(2))).toBe("cancelled");
});
