import { describe, expect, onTestFinished, test, vi } from "vitest";
import {
  createStore,
  defineExtension,
  fold,
  initialState,
  listTranscript,
  reduce,
  snapshotSession,
  textOf,
  type TranscriptItem,
} from "../../src/index.js";
import { Outline } from "../../src/views/conversation/outline.js";
import {
  ask,
  call,
  child,
  closed,
  echo,
  endTurn,
  host,
  patch,
  permission,
  prompt,
  result,
  say,
  state,
  text,
  update,
  v1,
  v2,
} from "../wire.js";
import { flatten } from "./transcript-laws.js";

const inside = (parentToolUseId) => ({ _meta: { claudeCode: { parentToolUseId } } });
const sayInside = (words, id) => update("agent_message_chunk", { content: text(words), ...inside(id) });
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n)).flat();
const delegate = (taskId, sessionId, childId) => host({ type: "task.delegated", taskId, sessionId, childId });
const run = (childId, runId, status) => host({ type: "run.updated", childId, runId, status });

function sketch({ type, value, children }: TranscriptItem): string {
  const name =
    type === "message" || type === "prompt"
      ? textOf(value.content)
      : type === "toolCall" || type === "task"
        ? value.id
        : type;
  return children.length > 0 ? `${name}(${children.map(sketch).join(" ")})` : name;
}
const drawn = (folded, sessionId = "s") =>
  listTranscript(folded.state ?? folded, sessionId).map(({ items }) => items.map(sketch).join(" "));

describe("what stands inside a call", () => {
  test("is what was said, done and asked there, and its task", () => {
    const folded = v1(
      prompt(1),
      call("agent", { name: "Agent", rawInput: { prompt: "Look" } }),
      sayInside("looking", "agent"),
      call("t", inside("agent")),
      permission(7),
      ask(8, "elicitation/create", { mode: "form", message: "Which?", toolCallId: "agent" }),
      say("done"),
    );
    expect(drawn(folded)).toEqual(["go agent(s/agent looking t(permission) elicitation) done"]);
  });

  test("stands at its own place until that call is there", () => {
    const early = [prompt(1), call("t", inside("late")), say("meanwhile")];
    const before = v1(...early).state;
    expect(drawn(before)).toEqual(["go t meanwhile"]);
    expect(drawn(reduce(before, call("late")))).toEqual(["go meanwhile late(t)"]);
  });

  test("goes there from a later turn too, and a window without the call leaves it out", () => {
    const { state: after } = v1(
      prompt(1),
      call("a", { status: "completed" }),
      endTurn(1),
      prompt(2, "next"),
      sayInside("late", "a"),
    );
    expect(drawn(after)).toEqual(["go a(late)", "next"]);
    expect(listTranscript(after, "s", { last: 1 })[0]!.items.map(sketch)).toEqual(["next"]);
  });

  test("goes to the call that had the id at the time", () => {
    const turn = (id) => [
      prompt(id),
      call("t"),
      permission(10 + id),
      patch("t", { status: "completed" }),
      endTurn(id),
    ];
    expect(drawn(v1(...turn(1), ...turn(2)))).toEqual(["go t(permission)", "go t(permission)"]);
  });
});

describe("a task has its child's items", () => {
  test("under keys that its parent's do not share", () => {
    const { state: after } = v2(call("t"), child("c", "running"), call("t", {}, "c"), say("found", "m", "c"));
    expect(drawn(after)).toEqual(["t c(t found)"]);
    const calls = flatten(listTranscript(after, "s")).filter(({ type }) => type === "toolCall");
    expect(calls.map(({ key, sessionId }) => [key, sessionId])).toEqual([
      ["s/toolCall/t", "s"],
      ["c/toolCall/t", "c"],
    ]);
  });

  const told = (words) => update("user_message_chunk", { content: text(words), messageId: words }, "c");
  const twice = [
    child("c", "running"),
    say("one", "1", "c"),
    child("c", "idle"),
    say("trailing", "2", "c"),
    told("again"),
    child("c", "running"),
    say("two", "3", "c"),
  ];

  test("and a follow-up those from its instruction on", () => {
    expect(drawn(v2(...twice))).toEqual(["c(one trailing) c#2(again two)"]);
  });

  test("also across saved sessions, whose events are each numbered in another log", () => {
    let at = 0;
    const launch = (before, ...events) => {
      const restored = before
        ? [host({ type: "session.restored", snapshot: snapshotSession(before.state, "s") })]
        : [];
      return v2(...[...restored, ...events].map((event) => ({ ...event, at: at++ })));
    };
    const task = (words) => [child("c", "running"), say(words, words, "c"), child("c", "idle")];
    const first = launch(null, ...times(9, () => state("idle")), ...twice, child("c", "idle"));
    expect(drawn(launch(launch(first, ...task("three")), ...task("four")))).toEqual([
      "c(one trailing) c#2(again two) c#3(three) c#4(four)",
    ]);
  });

  test("and a queued task none until it starts", () => {
    const events = [
      delegate("A", "s", "c"),
      run("c", "1", "running"),
      delegate("B", "s", "c"),
      say("for-a", "1", "c"),
    ];
    expect(drawn(v2(...events))).toEqual(["A(for-a) B"]);
  });
});

describe("a tangle", () => {
  test("of calls inside each other shows each once", () => {
    const events = [call("self", inside("self")), call("a", inside("b")), call("b", inside("a"))];
    expect(drawn(v1(...events))).toEqual(["self a(b)"]);
  });

  test("of sessions that delegate to each other shows each once, from either end", () => {
    const folded = v2(
      say("from-s"),
      delegate("A", "s", "c"),
      say("from-c", "m", "c"),
      delegate("B", "c", "s"),
    );
    expect([drawn(folded), drawn(folded, "c")]).toEqual([["from-s A(from-c B)"], ["from-c B(from-s A)"]]);
  });

  test.each([
    ["calls", (n) => call(`t${n}`, inside(`t${n - 1}`)), patch("t11999", { title: "Changed" })],
    [
      "sessions",
      (n) => child(`c${n}`, undefined, undefined, n === 0 ? "s" : `c${n - 1}`),
      child("c11999", "running", undefined, "c11998"),
    ],
  ])("of %s may nest deeper than the stack", (_, make, change) => {
    const before = fold(times(12_000, make), initialState({ protocolVersion: 2 }));
    const depthOf = (at) => {
      let depth = 0;
      for (let items = listTranscript(at, "s")[0]!.items; items[0]; items = items[0].children) depth++;
      return depth;
    };
    expect([depthOf(before), depthOf(reduce(before, change))]).toEqual([12_000, 12_000]);
  });
});

describe("identity", () => {
  test("a token gives a new item, new ancestors and a new exchange, and nothing else", () => {
    const store = createStore(
      v1(
        prompt(1),
        say("old"),
        endTurn(1),
        prompt(2),
        call("done"),
        child("c", "running"),
        call("t", {}, "c"),
        say("a", "m", "c"),
      ).state,
    );
    const seen = [];
    store.transcript$("s").subscribe((transcript) => seen.push(transcript));
    store.dispatch(say("b", "m", "c"));
    store.dispatch(update("usage_update", { used: 1, size: 2 }));
    store.dispatch(say("elsewhere", "m", "other"));

    const [before, after, ...more] = seen;
    const fresh = flatten(after).filter((item) => !flatten(before).includes(item));
    expect(fresh.map(sketch)).toEqual(["c(t ab)", "ab"]);
    expect([after[0] === before[0], after[1] === before[1], more]).toEqual([true, false, []]);
  });

  test("a terminal's output gives a new item for its call", () => {
    const before = v2(
      call("t", { content: [{ type: "terminal", terminalId: "x" }] }),
      update("terminal_update", { terminalId: "x" }),
    ).state;
    const outputOf = (at) => listTranscript(at, "s")[0]!.items[0]!.output.text;
    expect(outputOf(before)).toBe("");
    expect(
      outputOf(reduce(before, update("terminal_output_chunk", { terminalId: "x", data: btoa("hi") }))),
    ).toBe("hi");
  });

  test("a v2 prompt keeps its keys from its sending to its acceptance", () => {
    const keysOf = ({ state: at }) => listTranscript(at, "s").map(({ key, items }) => [key, items[0]!.key]);
    expect(keysOf(v2(prompt(1), result(1, { messageId: "m" }), echo("go", "m"), state("running")))).toEqual(
      keysOf(v2(prompt(1))),
    );
    expect(keysOf(v2(prompt(1), closed))).toEqual(keysOf(v2(prompt(1))));
  });
});

describe("a window costs its own size", () => {
  const plan = update("plan_update", { plan: { planId: "p", type: "items", entries: [] } });
  const turn = (n) => [
    prompt(n),
    plan,
    call(`t${n}`),
    patch(`t${n}`, inside(`t${n - 1}`)),
    update("notice", { title: "Retrying" }),
    child(`c${n}`, "running"),
    say("found", "m", `c${n}`),
    child(`c${n}`, "idle"),
    update("plan_removed", { planId: "p" }),
    endTurn(n),
  ];

  test("it makes no item outside it", () => {
    const describeOutput = vi.fn(() => undefined);
    const extensions = [defineExtension({ name: "counter", describeOutput })];
    const turns = times(50, (n) => [prompt(n), call(`t${n}`), endTurn(n)]);
    listTranscript(fold(turns, initialState({ protocolVersion: 1, extensions })), "s", { last: 3 });
    expect(describeOutput).toHaveBeenCalledTimes(3);
  });

  test("it places no old row again, though notices and plans go and calls get their parents late", () => {
    const store = createStore(
      fold(times(20, turn), initialState({ protocolVersion: 1, limits: { notices: 3 } })),
    );
    store.transcript$("s", { last: 2 }).subscribe();
    const place = vi.spyOn(Outline.prototype, "add");
    onTestFinished(() => place.mockRestore());
    for (const event of times(10, (n) => turn(20 + n))) store.dispatch(event);
    expect(place).toHaveBeenCalledTimes(10 * 6);
  });
});
