import { describe, expect, it } from "vitest";
import { diffsOf, fold, initialState, snapshot, textOf, type ProtocolVersion } from "../../src/index.js";
import { scenario, type Script } from "../../src/testing/index.js";
import { violations } from "./schema.js";

describe.each<ProtocolVersion>([1, 2])("a scenario in v%i", (version) => {
  /** Every scenario here must be valid traffic that folds without a complaint. */
  function play(write: (script: Script) => unknown) {
    const events = scenario(write).events(version);
    expect(violations(events, version)).toEqual([]);
    const { sessions, tasks, elicitations, diagnostics, protocolVersion } = snapshot(fold(events));
    expect({ diagnostics, protocolVersion }).toEqual({ diagnostics: [], protocolVersion: version });
    return { session: sessions[0]!, sessions, tasks, elicitations };
  }

  it("writes a queued prompt, whose turn starts when the first ends, and a refused one", () => {
    const waiting = (s: Script) => s.prompt("One").queuePrompt("Two").say("First");
    expect(play(waiting).session.pendingPrompts).toMatchObject([{ content: [{ text: "Two" }] }]);
    const { session } = play((s) => waiting(s).endTurn("max_tokens").say("Second").endTurn());
    expect(session.messages.map(({ content }) => textOf(content))).toEqual(["One", "First", "Two", "Second"]);
    expect(session.turns.map(({ stopReason }) => stopReason)).toEqual(["max_tokens", "end_turn"]);

    const refused = play((s) => s.prompt("One").refusePrompt("Two", "Busy")).session;
    expect(refused.activity).toBe("running");
    expect([...refused.turns, ...refused.rejectedPrompts].at(-1)?.error).toMatchObject({ message: "Busy" });
    expect(play((s) => waiting(s).cancel().endTurn("cancelled")).session).toMatchObject({
      activity: "idle",
      pendingPrompts: [],
    });
  });

  it("writes a form, which holds the turn up until it is answered", () => {
    expect(play((s) => s.prompt("Go").elicit("Which?")).session.activity).toBe("requires_action");
    const { session, elicitations } = play((s) =>
      s.prompt("Go").elicit("Which?").answerElicitation("accept"),
    );
    expect([session.activity, elicitations]).toMatchObject([
      "running",
      [{ message: "Which?", status: "accepted" }],
    ]);
  });

  it("writes options, of which the user picks one", () => {
    const { session } = play((s) =>
      s
        .offer("model", ["small", "large"])
        .offer("mode", ["ask", "code"])
        .pick("model", "large")
        .pick("mode", "code", "fails"),
    );
    expect(session.configOptions).toMatchObject([{ currentValue: "large" }, { currentValue: "ask" }]);
  });

  it("writes a turn with its messages, plan and times", () => {
    const { session } = play((s) =>
      s
        .wait(5)
        .prompt("Hi")
        .think("Hm")
        .plan([["Greet", "completed"]])
        .say("Hel", "lo")
        .say("Bye")
        .wait(20)
        .endTurn(),
    );
    expect(session.messages.map(({ role, content }) => `${role}: ${textOf(content)}`)).toEqual([
      "user: Hi",
      "thought: Hm",
      "agent: Hello",
      "agent: Bye",
    ]);
    expect(session.plans).toMatchObject([{ id: "default", entries: [{ content: "Greet" }] }]);
    expect(session.turns).toMatchObject([{ startedAt: 5, endedAt: 25, stopReason: "end_turn" }]);
  });

  it("writes a tool call with text, diffs and a terminal", () => {
    const { session } = play((s) =>
      s
        .toolCall("t", { title: "Build", kind: "execute", content: ["a"], locations: [{ path: "/a" }] })
        .terminal("x", "make")
        .appendContent("t", { type: "terminal", terminalId: "x" })
        .appendContent("t", { type: "diff", path: "/a", oldText: "1", newText: "2" })
        .appendContent("t", { type: "diff", path: "/b", newText: "3" })
        .appendContent("t", "b")
        .terminalOutput("x", "é")
        .terminalOutput("x", "😀")
        .terminalExit("x", 2)
        .updateToolCall("t", { status: "failed" }),
    );
    const call = session.toolCalls[0]!;
    expect(call).toMatchObject({ title: "Build", status: "failed", terminalIds: ["x"] });
    expect(textOf(call.content)).toBe("a\nb");
    expect(diffsOf(call).map(({ operation }) => operation)).toEqual(["modify", "add"]);
    expect(session.terminals).toMatchObject([
      { command: "make", output: "é😀", exitStatus: { exitCode: 2 } },
    ]);
  });

  it("sends a null as it is, for the version to interpret", () => {
    const { session } = play((s) =>
      s.toolCall("t", { title: "Old", content: ["a"] }).updateToolCall("t", { title: null, content: null }),
    );
    expect(session.toolCalls[0]).toMatchObject(
      version === 1 ? { title: "Old" } : { title: null, content: [] },
    );
  });

  it("answers permission requests oldest first, and waits while one is open", () => {
    const { session } = play((s) =>
      s
        .prompt("Go")
        .toolCall("t", { title: "Edit" })
        .askPermission("t")
        .askPermission("t")
        .answerPermission("reject"),
    );
    expect(session.permissions).toMatchObject([{ optionId: "reject" }, { status: "pending" }]);
    expect(session.activity).toBe("requires_action");
  });

  it("leaves nothing open after a cancel", () => {
    const { session } = play((s) =>
      s.prompt("Go").toolCall("t", { title: "Edit" }).askPermission("t").cancel().endTurn("cancelled"),
    );
    expect(session).toMatchObject({
      activity: "idle",
      toolCalls: [{ status: "cancelled" }],
      permissions: [{ status: "cancelled" }],
    });
  });

  it("ends a turn with an error", () => {
    const { session } = play((s) => s.prompt("Go").endTurn("error"));
    expect(session.turns).toMatchObject([{ stopReason: "error", error: { code: -32603 } }]);
  });

  it("lists background work only where the version can", () => {
    const { tasks } = play((s) =>
      s
        .prompt("Go")
        .terminal("x", "watch")
        .endTurn("end_turn", [{ type: "terminal", terminalId: "x" }]),
    );
    expect(tasks).toMatchObject(version === 1 ? [] : [{ source: "background", status: "running" }]);
  });

  it("writes subagents, nested and followed up", () => {
    const { tasks } = play((s) => {
      const child = s.prompt("Go").subagent("c", "Review");
      child.subagent("g").say("Deep").endTurn();
      child.say("First").endTurn();
      s.subagent("c").say("Second").endTurn("error");
    });
    expect(tasks).toMatchObject([
      { id: "c", title: "Review", status: "completed", result: "First" },
      { id: "g", sessionId: "c", result: "Deep" },
      { id: "c#2", status: "failed", result: "Second" },
    ]);
  });

  it("writes a host's tasks and runs", () => {
    const { tasks } = play((s) =>
      s
        .delegate("T", "c", "Review")
        .run("c", "a", { status: "running", taskId: "T" })
        .wait(14_000)
        .run("c", "a", { status: "completed", result: "Fine" })
        .host({ type: "task.delivered", taskId: "T" }),
    );
    expect(tasks).toMatchObject([
      { title: "Review", result: "Fine", endedAt: 14_000, delivery: "delivered" },
    ]);
  });

  it.each(["claude", "codex", "opencode"] as const)("writes T3 Code's tools as %s shows them", (agent) => {
    const { tasks } = play((s) =>
      s
        .prompt("Go")
        .t3Tool(
          "delegate_task",
          { taskId: "T", childThreadId: "c", status: "running" },
          { agent, input: { task: "Review" } },
        )
        .t3Tool("delegate_task", { taskId: "U", childThreadId: "d", status: "queued" }, { agent })
        .endTurn()
        .wake(
          { taskId: "T", title: "Review", status: "completed", result: "Fine" },
          { taskId: "U", status: "failed", result: "No" },
        ),
    );
    expect(tasks).toMatchObject([
      { id: "T", title: "Review", result: "Fine", delivery: "delivered" },
      { id: "U", status: "failed", result: "No" },
    ]);
  });

  it.each(["succeeds", "fails"] as const)("writes a replay that %s after a reconnect", (outcome) => {
    const { session } = play((s) =>
      s
        .prompt("Hi")
        .say("Live")
        .reconnect()
        .replay(
          (history) =>
            history.prompt("Hi").say("Live").endTurn().prompt("Elsewhere").say("Replayed").endTurn(),
          outcome,
        )
        .prompt("More"),
    );
    expect(session.messages.map(({ content }) => textOf(content))).toEqual([
      "Hi",
      "Live",
      "Elsewhere",
      "Replayed",
      "More",
    ]);
  });

  it("keeps two sessions apart", () => {
    const { sessions } = play((s) => {
      s.prompt("One").session("other").prompt("Two");
      s.session("other").endTurn();
    });
    expect(sessions.map(({ id, activity }) => `${id} ${activity}`)).toEqual([
      "session running",
      "other idle",
    ]);
  });

  it("can leave out the handshake, and choose the session and the first time", () => {
    const options = { handshake: false, sessionId: "mine", startAt: 7 };
    const events = scenario((s) => s.toolCall("t", { title: "Look" }), options).events(version);
    expect(events).toHaveLength(1);
    expect(snapshot(fold(events, initialState({ protocolVersion: version }))).sessions).toMatchObject([
      { id: "mine", toolCalls: [{ startedAt: 7 }] },
    ]);
  });

  it("says which step is missing from a script that could not happen", () => {
    const write = (steps: (script: Script) => unknown) => () => scenario(steps).events(version);
    expect(write((s) => s.endTurn())).toThrow("Call prompt() first");
    expect(write((s) => s.prompt("a").prompt("b"))).toThrow("Call endTurn() before prompt()");
    expect(write((s) => s.answerPermission("allow"))).toThrow("Call askPermission() first");
    expect(write(async (s) => s.say("a"))).toThrow("cannot be async");
  });

  it("is checked by a schema test that can fail", () => {
    const wrong = (update: object) =>
      violations(
        scenario((s) => s.update({ sessionUpdate: "tool_call_update", ...update })).events(version),
        version,
      );
    expect(wrong({ toolCallId: "t", title: 7 })).toHaveLength(1);
    expect(wrong({ sessionUpdate: version === 1 ? "replay_complete" : "tool_call" })).toHaveLength(1);
  });
});

it("gives events that share nothing with the script or with each other", () => {
  const rawInput = { path: "/a" };
  const story = scenario((s) => s.toolCall("t", { title: "Look", rawInput }));
  const events = story.events(2);
  const saved = JSON.stringify(events);
  expect(story.events(2)).toStrictEqual(JSON.parse(saved));
  rawInput.path = "/b";
  expect(JSON.stringify(events)).toBe(saved);
});

it("asks for the version when it is left out", () => {
  // @ts-expect-error
  expect(() => scenario(() => {}).events()).toThrow("1 or 2, but got nothing");
});
