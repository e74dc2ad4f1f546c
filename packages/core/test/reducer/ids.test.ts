import { describe, expect, test } from "vitest";
import { getTerminal, listConversation, listTranscript } from "../../src/index.js";
import {
  answer,
  ask,
  call,
  closed,
  echo,
  endTurn,
  host,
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

const resumed = [closed, request("r", "session/resume"), state("idle"), result("r")];
const inTurn = (...events) => [state("running"), ...events, state("idle")];

test.each([
  ["whole", (asked) => update("user_message", { messageId: "u1", content: [text(asked)] })],
  ["as a chunk", (asked) => echo(asked, "u1")],
])("an echo that comes first, %s, leaves the prompt from before a restart alone", (_, echoed) => {
  const turn = (asked) => [
    prompt(1, asked),
    echoed(asked),
    result(1, { messageId: "u1" }),
    ...inTurn(say("ok")),
  ];
  expect(v2(...turn("one"), ...resumed, ...turn("two")).said).toEqual([
    "user: one",
    "agent: ok",
    "user: two",
    "agent: ok",
  ]);
});

test("a prompt that is echoed after its session's close keeps its exchange's key", () => {
  const keys = (...events) => listConversation(v2(...events).state, "s").map(({ key }) => key);
  const late = [request(2, "session/close"), result(2), echo("go", "u"), result(1, { messageId: "u" })];
  expect(keys(prompt(1), ...late)).toEqual(keys(prompt(1)));
});

test("in v2 a finished call of an earlier turn neither starts again nor becomes other work", () => {
  const ls = { title: "ls", rawInput: { path: "a" } };
  const after = (event) =>
    titles(v2(...inTurn(patch("t", { ...ls, status: "completed" })), state("running"), event));
  const rm = { title: "rm", rawInput: { path: "b" } };
  const subject = { type: "tool_call", toolCall: { toolCallId: "t", ...rm } };
  expect(after(patch("t", { ...ls, status: "in_progress" }))).toEqual(["ls completed", "ls in_progress"]);
  expect(after(patch("t", { ...rm, status: "failed" }))).toEqual(["ls completed", "rm failed"]);
  expect(after(permission(7, { title: "May I?", subject }))).toEqual(["ls completed", "rm pending"]);
});

test("in v2 a restarted agent's second try at a call is another call", () => {
  const start = [state("running"), patch("t", other)];
  const again = [prompt(1), result(1, { messageId: "u" }), ...start];
  expect(titles(v2(...start, ...resumed, ...again))).toEqual(["rm unresolved", "rm in_progress"]);
});

test("a compaction's id may come again in a later turn", () => {
  const compact = (...statuses) =>
    inTurn(...statuses.map((status) => update("compaction_update", { compactionId: "k", status })));
  const { session } = v2(
    ...compact("completed"),
    ...compact("in_progress", "failed"),
    ...resumed,
    ...compact("completed"),
  );
  expect(session.compactions.map(({ id, status }) => `${id} ${status}`)).toEqual([
    "k completed",
    "k#2 failed",
    "k#3 completed",
  ]);
});

describe("a terminal's id that comes again", () => {
  const outputs = ({ state: folded }) =>
    listTranscript(folded, "s").flatMap(({ items }) =>
      items.flatMap((item) => (item.type === "toolCall" ? item.output.text : [])),
    );
  const shows = { title: "Run", content: [{ type: "terminal", terminalId: "T" }] };
  const terminal = (fields) => update("terminal_update", { terminalId: "T", ...fields });
  const prints = (data) => update("terminal_output_chunk", { terminalId: "T", data: btoa(data) });
  const exits = terminal({ exitStatus: { exitCode: 0 } });
  const starts = (id, printed) => [terminal({ command: "make" }), patch(id, shows), prints(printed)];
  const runs = (id, printed) => [...starts(id, printed), exits, patch(id, { status: "completed" })];
  const feed = (output) => host({ type: "terminal.output", sessionId: "s", terminalId: "T", output });
  const [create, created] = [ask(9, "terminal/create", { command: "make" }), answer(9, { terminalId: "T" })];
  const replay = (...history) => [
    closed,
    request("r", "session/resume", { replayFrom: { type: "start" } }),
    ...history,
    result("r"),
  ];

  test("from terminal/create is a new terminal, which the id then means", () => {
    const folded = v1(
      prompt(1),
      create,
      created,
      call("a", shows),
      feed("one"),
      create,
      created,
      call("b", shows),
      feed("two"),
    );
    expect(outputs(folded)).toEqual(["one", "two"]);
    expect(folded.calls.map(({ terminalIds }) => terminalIds)).toEqual([["T@1"], ["T"]]);
    expect(getTerminal(folded.state, "s", "T")).toMatchObject({ output: "two", epoch: 1 });
  });

  test("gets the output that is fed before the client has answered", () => {
    const before = [prompt(1), create, created, call("a", shows), feed("one"), closed];
    expect(
      outputs(v1(...before, prompt(1), create, feed("t"), created, call("b", shows), feed("wo"))),
    ).toEqual(["one", "two"]);
  });

  test("in v2 is a new terminal, whether it or its call comes first", () => {
    const callFirst = [patch("c", shows), terminal({ command: "make" }), prints("three")];
    expect(
      outputs(
        v2(
          ...inTurn(...runs("a", "one")),
          ...inTurn(...starts("b", "two")),
          ...resumed,
          ...inTurn(...callFirst),
        ),
      ),
    ).toEqual(["one", "two", "three"]);
  });

  test("in _meta is a new terminal, also if the first never ended", () => {
    const turn = (id, data) => [
      prompt(id),
      call("t", { _meta: { terminal_info: { terminal_id: "t" } } }),
      patch("t", { _meta: { terminal_output: { terminal_id: "t", data } } }),
      endTurn(id),
    ];
    expect(outputs(v1(...turn(1, "one"), ...turn(2, "two"), ...turn(3, "three")))).toEqual([
      "one",
      "two",
      "three",
    ]);
  });

  test("is the same terminal while that runs on and a later call shows it", () => {
    expect(
      outputs(v2(...inTurn(...starts("a", "one")), ...inTurn(patch("b", shows), prints("two"), exits))),
    ).toEqual(["onetwo", "onetwo"]);
  });

  test("means each exchange's own terminal in a replay", () => {
    const live = [
      echo("A", "1"),
      ...inTurn(...runs("a", "the first")),
      echo("C", "3"),
      state("running"),
      ...starts("c", "th"),
    ];
    const history = replay(
      echo("A", "1"),
      ...runs("a", "the first"),
      echo("B", "2"),
      ...runs("b", "two"),
      echo("C", "3"),
      ...runs("c", "three"),
    );
    expect(outputs(v2(...live, ...history))).toEqual(["the first", "two", "three"]);
    expect(outputs(v2(...live, ...history, ...history))).toEqual(["the first", "two", "three"]);
  });

  test("loses no live output while its session is being reopened", () => {
    const live = [state("running"), ...starts("a", "one"), closed, request("r", "session/resume")];
    expect(outputs(v2(...live, prints("two"), result("r")))).toEqual(["onetwo"]);
    const fed = [prompt(1), create, created, call("a", shows), feed("one"), endTurn(1)];
    expect(outputs(v1(...fed, request("r", "session/load"), echo("go"), feed("two"), result("r")))).toEqual([
      "onetwo",
    ]);
  });

  test("stays with the turn that started it when a later one is rewound", () => {
    const later = [prompt(2), update("cursor_update", { cursorId: "c" }), call("b", shows), endTurn(2)];
    const rewind = [request(3, "_session/rewind", { cursorId: "c" }), result(3, { rewound: true })];
    expect(
      outputs(v1(prompt(1), create, created, call("a", shows), feed("one"), endTurn(1), ...later, ...rewind)),
    ).toEqual(["one"]);
  });
});
