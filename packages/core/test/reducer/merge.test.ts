import { describe, expect, test } from "vitest";
import {
  defineExtension,
  getExtension,
  getItem,
  listConversation,
  listPlans,
  snapshotSession,
  step,
  textOf,
  type AcpEvent,
  type AcpState,
} from "../../src/index.js";
import {
  agent,
  answer,
  call,
  cancel,
  child,
  closed,
  echo,
  endTurn,
  failure,
  host,
  output,
  patch,
  permission,
  prompt,
  request,
  result,
  run,
  say,
  state,
  text,
  update,
  v1,
  v2,
} from "../wire.js";

const load = request("load", "session/load");
const resume = request("load", "session/resume", { replayFrom: { type: "start" } });
const loaded = result("load");
const plan = (content: string) =>
  update("plan", { entries: [{ content, priority: "low", status: "pending" }] });
const turn = (id: number, asked: string, ...events: AcpEvent[]) => [
  prompt(id, asked),
  ...events,
  endTurn(id),
];

/** Each exchange as a line. */
const drawn = ({ state: folded }: { state: AcpState }, sessionId = "s") =>
  listConversation(folded, sessionId).map(({ rows }) =>
    rows
      .map((row) => {
        if (row.type === "message") return textOf(getItem(folded, sessionId, row)!.content);
        return row.type === "toolCall" ? `${row.key}:${getItem(folded, sessionId, row)!.status}` : row.type;
      })
      .join(" | "),
  );
const keysOf = ({ state: folded }: { state: AcpState }) =>
  listConversation(folded, "s").map(({ key }) => key);

describe.each([
  ["before its response", (...pieces: AcpEvent[]) => [closed, load, ...pieces, loaded]],
  ["after its response", (...pieces: AcpEvent[]) => [closed, load, loaded, ...pieces]],
])("a replay that comes %s", (_, reload) => {
  test("puts the exchanges that were not seen in their places", () => {
    const live = [...turn(1, "two", call("t"), permission(7), say("2")), ...turn(2, "four", say("4"))];
    const [one, three, five] = ["one", "three", "five"].map((name) => [echo(name), say(name.toUpperCase())]);
    const after = v1(
      ...live,
      ...reload(...one, echo("two"), call("t"), say("2"), ...three, echo("four"), say("4"), ...five),
    );
    expect(drawn(after)).toEqual([
      "one | ONE",
      "two | t:unresolved | permission | 2",
      "three | THREE",
      "four | 4",
      "five | FIVE",
    ]);
    expect(after.said.join("")).toMatch(/one.*two.*three.*four.*five/);
    expect(keysOf(after)).toEqual(expect.arrayContaining(keysOf(v1(...live))));
  });

  test.each([[["Half of it."]], [["Half", " of", " ", "it", "."]], [["Half of ", "it."]]])(
    "completes a cut message from %j",
    (chunks) => {
      for (const seen of ["Half of", "Half of "]) {
        const after = v1(
          prompt(1),
          say(seen),
          ...reload(echo("go"), ...chunks.map((chunk) => say(chunk, "new"))),
        );
        expect(drawn(after)).toEqual(["go | Half of it."]);
      }
    },
  );

  test("adds the rest of a turn that was cut to that turn, though others came after it", () => {
    const live = [prompt(1, "one"), call("a"), closed, ...turn(2, "two", say("2"))];
    const rest = [call("x", { title: "a", status: "completed" }), call("b", { status: "failed" }), say("1")];
    expect(drawn(v1(...live, ...reload(echo("one"), ...rest, echo("two"), say("2"))))).toEqual([
      "one | a:completed | b:failed | 1",
      "two | 2",
    ]);
  });

  test("tells equal prompts apart by their answers, wherever it starts", () => {
    const live = ["A", "B", "C"].flatMap((said, id) => turn(id, "go on", say(said)));
    for (const replayed of ["ABCD", "BCD", "CD"])
      expect(
        drawn(v1(...live, ...reload(...replayed.split("").flatMap((said) => [echo("go on"), say(said)])))),
      ).toEqual(["A", "B", "C", "D"].map((said) => `go on | ${said}`));
  });

  test("keeps what a compaction has taken from the agent, and shows the summary where it stands", () => {
    const live = [...turn(1, "one", say("1")), ...turn(2, "two", say("2"))];
    expect(
      drawn(v1(...live, ...reload(echo("Summary"), echo("two", "u"), say("2"), echo("three"), say("3")))),
    ).toEqual(["one | 1", "Summary", "two | 2", "three | 3"]);
  });

  test("tells apart prompts that run together because the first got no answer", () => {
    const live = [prompt(1, "one"), cancel, endTurn(1, "cancelled"), ...turn(2, "two", say("2"))];
    expect(drawn(v1(...live, ...reload(echo("one"), echo("two"), say("2"))))).toEqual(["one", "two | 2"]);
  });

  test("gives an id that each turn uses to the call of its own turn", () => {
    const ran = (title: string) => call("call_0", { title, status: "completed" });
    const after = v1(...turn(1, "one", ran("ls")), ...reload(echo("one"), ran("ls"), echo("two"), ran("ls")));
    expect(drawn(after)).toEqual(["one | call_0:completed", "two | call_0#2:completed"]);
  });

  test("counts an extension's data once, and that of a turn made elsewhere too", () => {
    const on = { acme_cost: ({ params }, { draft }) => void (draft.total += params.amount) };
    const cost = defineExtension({ name: "acme", initial: { total: 0 }, on });
    const spent = (amount: number) => update("acme_cost", { amount });
    const events = [...turn(1, "one", spent(1), say("1"), spent(2))];
    const replayed = [echo("one"), spent(1), say("1"), spent(2), echo("two"), spent(4), say("2")];
    for (const replay of ["keep", "replace"] as const) {
      const after = run(
        { protocolVersion: 1, extensions: [cost], replay },
        ...events,
        ...reload(...replayed),
      );
      expect(getExtension(after.state, cost, "s").total).toBe(7);
    }
  });
});

test("an older plan that a replay brings does not displace the current one", () => {
  const live = turn(1, "two", plan("new"), say("2"));
  const after = v1(...live, load, echo("one"), plan("old"), say("1"), echo("two"), say("2"), loaded);
  expect(drawn(after)).toEqual(["one | plan | 1", "two | plan | 2"]);
  expect(listPlans(after.state, "s")).toMatchObject([{ id: "default", entries: [{ content: "new" }] }]);
});

test("an exchange that was seen without its prompt gains it, and keeps its key", () => {
  const live = [say("The end of a long answer", "m2")];
  const after = v1(
    ...live,
    load,
    echo("go"),
    say("Its start", "m1"),
    say("The end of a long answer", "m2"),
    loaded,
  );
  expect(drawn(after)).toEqual(["go | Its start | The end of a long answer"]);
  expect(keysOf(after)).toEqual(keysOf(v1(...live)));
});

test("what only a replay has in the middle of a turn that was heard whole is its own rendering", () => {
  const thought = update("agent_thought_chunk", { content: text("Hm") });
  const after = v1(...turn(1, "go", say("Done")), load, echo("go"), thought, say("Done"), loaded);
  expect(drawn(after)).toEqual(["go | Done"]);
});

test("a replay that fails keeps what was seen and the news that it had brought", () => {
  const after = v1(
    ...turn(1, "one", say("1")),
    load,
    echo("one"),
    say("1"),
    echo("two"),
    call("t"),
    failure("load"),
  );
  expect(drawn(after)).toEqual(["one | 1", "two | t:unresolved"]);
  expect(after.session.replaying).toBe(false);
});

test("each thing that a replay brings or may not change has its rule", () => {
  const reject = { options: [{ optionId: "no", name: "No", kind: "reject_once" }] };
  const live = [
    prompt(1),
    call("t"),
    permission(7, reject),
    answer(7, { outcome: { outcome: "selected", optionId: "no" } }),
  ];
  let now = v1(...live, call("u"), say("Half"), closed, load).state;
  const pieces = [
    echo("go"),
    call("t", { status: "completed" }),
    call("u", { status: "completed" }),
    say("Half of it"),
    echo("more"),
  ];
  const rules = pieces.map((piece) => {
    const { state: next, transitions } = step(now, piece);
    now = next;
    return transitions.map(({ rule }) => rule).filter((rule) => /replay|seen-/.test(rule));
  });
  expect(rules).toEqual([
    ["replay-repeats"],
    ["seen-outranks"],
    ["replay-tells"],
    ["replay-completes"],
    ["replay-adds"],
  ]);
});

describe("in v2", () => {
  const asked = [prompt(1), result(1, { messageId: "u" }), state("running")];
  const terminal = (fields: object) => update("terminal_update", { terminalId: "x", ...fields });
  const printed = (value: string) => update("terminal_output_chunk", { terminalId: "x", data: btoa(value) });

  test("a terminal that was cut gets the rest of its output and its exit, and one that had ended nothing", () => {
    const live = [...asked, patch("t", { title: "Run" }), printed("one ")];
    const again = [
      resume,
      echo("go", "u"),
      terminal({ output: { data: "" } }),
      printed("one"),
      printed(" two"),
    ];
    const exit = terminal({ exitStatus: { exitCode: 0 } });
    expect(v2(...live, closed, ...again, exit, loaded).session.terminals).toMatchObject([
      { output: "one two", exitStatus: { exitCode: 0 } },
    ]);
    expect(v2(...live, exit, closed, ...again, loaded).session.terminals).toMatchObject([{ output: "one " }]);
  });

  test("a call's chunks are not doubled when the replay tells its outcome", () => {
    const chunk = (value: string) =>
      update("tool_call_content_chunk", { toolCallId: "t", content: output(value) });
    const begun = [patch("t", { title: "Run" }), chunk("a")];
    const after = v2(
      ...asked,
      ...begun,
      closed,
      resume,
      echo("go", "u"),
      ...begun,
      chunk("b"),
      patch("t", { status: "completed" }),
      loaded,
    );
    expect(after.calls).toMatchObject([{ status: "completed", content: [output("a"), output("b")] }]);
  });

  test.each([
    ["that saw it begin", [...asked, patch("t", { title: "Run", status: "in_progress" }), closed]],
    ["that is new", []],
  ])("resuming into a running turn gives one running exchange, in a state %s", (_, live) => {
    const replayed = [
      echo("go", "u"),
      patch("t", { title: "Run", status: "in_progress" }),
      update("replay_complete"),
    ];
    const after = v2(...live, resume, ...replayed, state("running"), loaded, say("More", "m"));
    expect(drawn(after)).toEqual(["go | t:in_progress | More"]);
    expect(listConversation(after.state, "s")[0]?.status).toBe("running");
  });

  test("what was missed in the middle of a turn goes into its place", () => {
    const live = [
      ...asked,
      say("One", "a"),
      closed,
      request(2, "session/resume"),
      state("running"),
      result(2),
      say("Three", "c"),
      state("idle", { stopReason: "end_turn" }),
    ];
    const after = v2(
      ...live,
      resume,
      echo("go", "u"),
      say("One", "a"),
      say("Two", "b"),
      say("Three", "c"),
      loaded,
    );
    expect(drawn(after)).toEqual(["go | One | Two | Three"]);
  });

  test.each(["kid", "renamed"])("a child that was cut is finished by its replay as %s", (id) => {
    const live = [...asked, child("kid", "running"), say("Half", "m", "kid"), closed];
    const replayed = [
      echo("go", "u"),
      child(id, "running"),
      say("Half of it", "m", id),
      child(id, "idle", "end_turn"),
    ];
    const after = v2(...live, resume, ...replayed, loaded);
    expect(after.sessions.map(({ id: one }) => one)).toEqual(["s", "kid"]);
    expect(after.tasks).toMatchObject([{ id: "kid", status: "completed", result: "Half of it" }]);
    expect(drawn(after, "kid")).toEqual(["Half of it"]);
  });

  test("a child's run that came while nobody listened is a follow-up, and the one that was seen is not", () => {
    const runOf = (said: string) => [
      child("kid", "running"),
      say(said, said, "kid"),
      child("kid", "idle", "end_turn"),
    ];
    const live = [...asked, ...runOf("First"), closed];
    for (const replayed of [[...runOf("First"), ...runOf("Second")], runOf("Second")])
      expect(
        v2(...live, resume, echo("go", "u"), ...replayed, loaded).tasks.map(({ result: said }) => said),
      ).toEqual(["First", "Second"]);
  });

  test("a prompt that was lost and had arrived becomes its message, under the same key", () => {
    const sent = [prompt(1), closed];
    const after = v2(...sent, resume, echo("go", "u"), say("Done", "m"), loaded);
    expect([drawn(after), keysOf(after)]).toEqual([["go | Done"], keysOf(v2(prompt(1)))]);
  });

  test("a prompt that is sent after a restore cannot take the key of an earlier one", () => {
    const saved = snapshotSession(v2(agent({ method: "_x" }), ...asked).state, "s");
    const after = v2(host({ type: "session.restored", snapshot: saved }), prompt(1, "again"));
    expect(new Set(keysOf(after)).size).toBe(2);
  });
});

test("history that follows the response to a plain v1 resume is not doubled", () => {
  const reopened = [closed, request("load", "session/resume"), loaded, echo("one"), say("A")];
  expect(drawn(v1(...turn(1, "one", say("A")), ...reopened, ...turn(2, "two", say("B"))))).toEqual([
    "one | A",
    "two | B",
  ]);
});

test("the reply to a prompt that was answered at once can be cut, and is completed", () => {
  const live = [prompt(1, "one"), say("A"), ...turn(2, "two"), endTurn(1), say("Half"), closed];
  const history = [echo("one"), say("A"), echo("two"), say("Half of it")];
  expect(drawn(v1(...live, load, ...history, loaded))).toEqual(["one | A", "two | Half of it"]);
});

test("a call that was cut amid its input gets the rest of it", () => {
  const rawInput = { description: "Count", prompt: "Count the lines" };
  const live = [prompt(1), call("t", { rawInput: { description: "Count" } }), closed];
  const { calls } = v1(...live, load, echo("go"), call("t", { rawInput, status: "completed" }), loaded);
  expect(calls).toMatchObject([{ rawInput }]);
});

test("a renamed call whose input is a list is known by that, and not by a later call's title", () => {
  const todo = (id, title, step) => call(id, { title, rawInput: { todos: [{ step }] }, status: "completed" });
  const history = [closed, load, echo("go"), todo("x", "Todo", "a"), todo("y", "Todo", "b"), loaded];
  expect(drawn(v1(prompt(1), todo("t", "Updating", "a"), ...history, ...history))).toEqual([
    "go | t:completed | y:completed",
  ]);
});

test("what a replay adds before a child's end stays after that child", () => {
  const start = [echo("one", "u"), child("c", "running")];
  const history = [...start, say("A", "m"), child("c", "idle", "end_turn")];
  expect(drawn(v2(resume, ...start, closed, resume, ...history, loaded))).toEqual(["one | task | A"]);
});
