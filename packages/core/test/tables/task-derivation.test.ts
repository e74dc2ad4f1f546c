import { describe, expect, it } from "vitest";
import type { AcpEvent, Transition } from "../../src/index.js";
import { scenario, type Script } from "../../src/testing/index.js";
import { delegate, runs, tell } from "../tasks/queue.js";
import { child, closed, run, say, text, v2 } from "../wire.js";

/** Event n happens at 10 n, so that a time names its event. */
const timed = (...events: AcpEvent[]) => v2(...events.map((event, seq) => ({ ...event, at: seq * 10 })));
const play = (write: (script: Script) => unknown) => run({}, ...scenario(write).events(2));

const why = (transitions: readonly Transition[], key = "T") =>
  Object.fromEntries(
    transitions.filter((t) => t.entity === "task" && t.key === key && t.field).map((t) => [t.field, t.rule]),
  );

describe("a task's runs", () => {
  const QUEUED = {
    status: "queued",
    workState: "working",
    result: null,
    hasPendingRuns: false,
    delivery: null,
  };
  const WORKING = { ...QUEUED, status: "running" };
  const settled = (status: string, result: string | null) => ({
    ...QUEUED,
    status,
    result,
    workState: "result_available",
    delivery: "pending",
  });
  const [queuedA, runningA, queuedB] = [runs("a", "queued"), runs("a", "running"), runs("b", "queued")];
  const heldB = runs("b", "queued", { held: true });
  const doneA = runs("a", "completed", { result: "A" });

  it.each<[string, AcpEvent[], object]>([
    ["none yet", [], QUEUED],
    ["one queued", [queuedA], QUEUED],
    ["one held", [heldB], QUEUED],
    ["one removed and one queued", [queuedA, queuedB, runs("a", "cancelled")], QUEUED],
    ["the only one removed", [queuedA, runs("a", "cancelled")], settled("cancelled", null)],
    ["the first executing", [runningA], WORKING],
    ["the first executing and one held", [runningA, heldB], WORKING],
    ["the first executing and one queued", [runningA, queuedB], { ...WORKING, hasPendingRuns: true }],
    ["the first over and one queued", [runningA, queuedB, doneA], { ...WORKING, hasPendingRuns: true }],
    [
      "one listed second, started first and still executing",
      [queuedA, runs("b", "running"), runningA, doneA],
      WORKING,
    ],
    ["the first over and one held", [runningA, heldB, doneA], settled("completed", "A")],
    [
      "one listed first that ended last",
      [runningA, queuedB, runs("b", "failed", { result: "B" }), doneA],
      settled("completed", "A"),
    ],
    ["one interrupted", [runningA, runs("a", "interrupted")], settled("interrupted", null)],
  ])("decide it: %s", (_, events, expected) => {
    expect(v2(delegate("T"), ...events).tasks).toMatchObject([expected]);
  });

  it("give it the time at which the first started, and the time at which it settled", () => {
    const events = [
      delegate("T"),
      queuedA,
      runs("b", "running"),
      runs("b", "running"),
      runs("b", "completed"),
      runningA,
      doneA,
    ];
    expect(timed(...events.slice(0, -1)).tasks).toMatchObject([
      { startedAt: 20, endedAt: null, runs: [{ startSeq: 5, endSeq: null, endedAt: null }, {}] },
    ]);
    const [task] = timed(...events, tell("delivered", "T")).tasks;
    expect(task).toMatchObject({ startedAt: 20, endedAt: 60 });
    expect(task!.runs).toEqual([
      {
        id: "a",
        status: "completed",
        held: false,
        result: "A",
        startedAt: 50,
        endedAt: 60,
        startSeq: 5,
        endSeq: 6,
      },
      {
        id: "b",
        status: "completed",
        held: false,
        result: null,
        startedAt: 20,
        endedAt: 40,
        startSeq: 2,
        endSeq: 4,
      },
    ]);
  });

  it("are ended by a cancel, which starts none and leaves the finished ones alone", () => {
    const { tasks } = timed(delegate("T"), runningA, queuedB, doneA, tell("cancelled", "T"));
    expect(tasks[0]!.runs).toMatchObject([
      { status: "completed", endSeq: 3 },
      { status: "cancelled", startSeq: null, startedAt: null, endSeq: 4 },
    ]);
  });
});

describe("each change of a task names its rule", () => {
  const begun = [delegate("T"), runs("a", "running")];
  const nested = [delegate("N", "c", "g"), runs("n", "running", { childId: "g" })];
  const done = runs("a", "completed", { result: "A" });

  it.each<[string, AcpEvent[], object]>([
    ["it starts", begun, { runs: "run-reported", status: "task-working", startedAt: "event-time" }],
    [
      "a run is queued",
      [...begun, runs("b", "queued")],
      { runs: "run-reported", hasPendingRuns: "task-working" },
    ],
    ["it waits", [...begun, ...nested, done], { runs: "run-reported", workState: "task-waiting" }],
    [
      "it settles",
      [...begun, done],
      {
        runs: "run-reported",
        status: "task-settled",
        workState: "task-settled",
        result: "task-settled",
        endedAt: "event-time",
        delivery: "delivery-owed",
      },
    ],
    ["it is delivered", [...begun, done, tell("delivered", "T")], { delivery: "delivery-reported" }],
    [
      "it is cancelled",
      [...begun, tell("cancelled", "T")],
      {
        runs: "task-cancelled",
        status: "task-cancelled",
        workState: "task-cancelled",
        endedAt: "event-time",
        delivery: "task-cancelled",
      },
    ],
  ])("when %s", (_, events, rules) => {
    expect(why(timed(...events).transitions)).toEqual(rules);
  });

  it("when a child's text trails its run", () => {
    const { transitions } = v2(
      child("c", "running"),
      say("A", "m", "c"),
      child("c", "idle"),
      say("B", "m", "c"),
    );
    expect(why(transitions, "c")).toEqual({ runs: "trailing-text", result: "trailing-text" });
  });

  it("when the host takes over a task that a server reported, and names it", () => {
    const { transitions, tasks } = play((s) =>
      s
        .t3Tool("delegate_task", { taskId: "T", childThreadId: "c", status: "running" })
        .delegate("T", "c", "Review"),
    );
    expect(why(transitions)).toMatchObject({ status: "task-queued", title: "replace" });
    expect(tasks).toMatchObject([{ title: "Review", toolCallId: "t3-call-1" }]);
  });
});

describe("a source that tells only where the work stands", () => {
  const reported = (...statuses: ("queued" | "running" | "completed")[]) =>
    play((s) => {
      for (const status of statuses)
        s.wait(10).t3Tool("task_status", { taskId: "T", childThreadId: "c", status, summary: status });
    }).tasks[0]!;

  it("moves one run along, whose result comes with its end", () => {
    expect(reported("queued", "queued").runs).toMatchObject([
      { id: "1", status: "queued", startSeq: null, held: false },
    ]);
    expect(reported("queued", "running").runs).toMatchObject([
      { status: "running", result: null, startedAt: 20 },
    ]);
    expect(reported("running", "completed").runs).toMatchObject([
      { result: "completed", startedAt: 10, endedAt: 20 },
    ]);
  });

  it("cannot put a run back in the queue", () => {
    expect(reported("running", "queued").runs).toMatchObject([{ status: "running" }]);
  });

  it("revises an unknown run, and clears the time at which its task had ended", () => {
    expect(timed(child("c", "running"), closed, child("c", "running")).tasks).toMatchObject([
      { status: "running", endedAt: null, runs: [{ status: "running", startedAt: 0, endedAt: null }] },
    ]);
  });

  it("adds a run when work goes on after one has ended, and none when the end is repeated", () => {
    const waiting = [child("c", "running"), child("g", "running", undefined, "c"), child("c", "idle")];
    expect(v2(...waiting, child("c", "idle", "error")).tasks[0]!.runs).toMatchObject([
      { status: "completed" },
    ]);
    expect(v2(...waiting, child("c", "running"), child("c", "idle", "error")).tasks[0]!.runs).toMatchObject([
      { id: "1", status: "completed" },
      { id: "2", status: "failed" },
    ]);
  });
});

describe("a settled task", () => {
  it("settles those that wait above it, however many, and only when it is the last", () => {
    const waiting = [
      [child("a", "running"), child("b", "running", undefined, "a")],
      [child("c", "running", undefined, "b"), child("d", "running", undefined, "b")],
      [child("a", "idle"), child("b", "idle", undefined, "a"), child("c", "idle", undefined, "b")],
    ].flat();
    const statuses = (...events: AcpEvent[]) => v2(...events).tasks.map(({ status }) => status);
    expect(statuses(...waiting)).toEqual(["running", "running", "completed", "running"]);
    expect(statuses(...waiting, child("d", "idle", undefined, "b"))).toEqual(Array(4).fill("completed"));
  });

  it("stays settled and delivered when it is touched after its child has handed off more", () => {
    const { tasks } = play((s) => {
      s.t3Tool("delegate_task", { taskId: "T", childThreadId: "c", status: "running" })
        .update({
          sessionUpdate: "user_message_chunk",
          messageId: "w",
          content: text("Delegated task T [completed]:\nFIN"),
        })
        .host({ type: "task.delegated", taskId: "U", sessionId: "c", childId: "g" })
        .update({ sessionUpdate: "user_message_chunk", messageId: "w", content: text("AL") });
    });
    expect(tasks[0]).toMatchObject({ status: "completed", result: "FINAL", delivery: "delivered" });
  });

  it("takes its result from the run that ended last, not from one whose end was repeated", () => {
    const [doneA, doneB] = [runs("a", "failed", { result: "A" }), runs("b", "completed", { result: "B" })];
    const queue = [delegate("T"), runs("a", "running"), runs("b", "queued"), runs("z", "queued")];
    const { tasks } = v2(...queue, doneA, doneB, doneA, runs("z", "cancelled"));
    expect(tasks).toMatchObject([{ status: "completed", result: "B" }]);
  });
});

it("names the operation and the rule of a task's first transitions", () => {
  const transitions = v2(delegate("T")).transitions.filter(({ entity }) => entity === "task");
  expect(transitions).toMatchObject([
    { op: "create", rule: "first-seen" },
    { op: "set", field: "childId", rule: "replace" },
  ]);
});
