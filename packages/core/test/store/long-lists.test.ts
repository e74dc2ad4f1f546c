import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as core from "../../src/index.js";
import { createStore, fold, initialState, listTimeline, listToolCalls } from "../../src/index.js";
import { finished } from "../tasks/queue.js";
import { call, child, echo, host, patch, request, result, say, update } from "../wire.js";

const calls = (count: number, from = 0) => Array.from({ length: count }, (_, n) => call(`t${from + n}`));
const start = () => initialState({ protocolVersion: 1 });

function collect<T>(source: { subscribe(next: (value: T) => void): unknown }) {
  const values: T[] = [];
  source.subscribe((value) => values.push(value));
  return values;
}

describe("a window", () => {
  test("is the same part of the list as a slice, also where rows have been removed", () => {
    const plans = (from: number) => Array.from({ length: 1200 }, (_, n) => `p${from + n}`);
    const added = plans(0).map((planId) => update("plan_update", { plan: { planId, type: "items" } }));
    const removed = plans(0).filter((_, n) => n % 3 === 0 || (n > 100 && n < 200));
    const whole = fold(added, start());
    const gapped = fold(
      removed.map((planId) => update("plan_removed", { planId })),
      whole,
    );
    const law = fc.property(
      fc.constantFrom(whole, gapped),
      fc.nat(1300),
      fc.nat(100),
      (state, from, count) => {
        const rows = listTimeline(state, "s");
        expect(listTimeline(state, "s", { from, count })).toEqual(rows.slice(from, from + count));
        expect(listTimeline(state, "s", { last: from })).toEqual(rows.slice(Math.max(0, rows.length - from)));
      },
    );
    fc.assert(law, { seed: 1, numRuns: 150 });
  });

  test("is the same array until something in it changes", () => {
    const before = fold(calls(5), start());
    const window = { from: 1, count: 2 };
    const shown = listToolCalls(before, "s", window);
    const elsewhere = fold([patch("t4", { title: "New" }), call("t5")], before);
    expect(listToolCalls(elsewhere, "s", { ...window })).toBe(shown);
    expect(listToolCalls(fold([patch("t2", { title: "New" })], elsewhere), "s", window)[1]?.title).toBe(
      "New",
    );
    expect(listToolCalls(before, "s", window)).toBe(shown);
  });

  test("emits only when something in it changes", () => {
    const store = createStore(fold(calls(5), start()));
    const newest = collect(store.toolCalls$("s", { last: 2 }));
    const oldest = collect(store.timeline$("s", { from: 0, count: 2 }));
    store.dispatch(patch("t0", { title: "Outside" }));
    store.dispatch(call("t5"));
    expect(newest.map((list) => list.map(({ id }) => id))).toEqual([
      ["t3", "t4"],
      ["t4", "t5"],
    ]);
    expect(oldest).toHaveLength(1);
  });

  test.each([{ last: -1 }, { last: 1.5 }, { from: 2 }, {}])("that is none is refused: %j", (window) => {
    expect(() => listTimeline(start(), "s", window as never)).toThrow(/A window is \{ last \} or/);
  });
});

describe("with a schedule", () => {
  function scheduled() {
    const flushes: (() => void)[] = [];
    const store = createStore(start(), { schedule: (flush) => flushes.push(flush) });
    return { store, flushes };
  }

  test("state observables wake once for a burst, and the rest at once", () => {
    const { store, flushes } = scheduled();
    const [rows, states, steps] = [
      collect(store.timeline$("s")),
      collect(store.state$),
      collect(store.steps$),
    ];
    for (const event of calls(3)) store.dispatch(event);
    expect([rows.length, states.length, steps.length, flushes.length]).toEqual([1, 1, 3, 1]);
    expect(listTimeline(store.getState(), "s")).toHaveLength(3);
    flushes[0]!();
    expect([rows.map(({ length }) => length), states.length]).toEqual([[0, 3], 2]);
    store.dispatch(say("More"));
    expect(flushes).toHaveLength(2);
  });

  test("a parent is owed its wake without waiting for a frame", () => {
    const { store } = scheduled();
    const owed = collect(store.owedDeliveries$);
    store.dispatchAll(finished("T"));
    expect(owed.map(({ id }) => id)).toEqual(["T"]);
  });

  test("completing gives the last state first", () => {
    const { store } = scheduled();
    const rows = collect(store.timeline$("s"));
    store.dispatch(call("t"));
    store.complete();
    expect(rows.at(-1)).toHaveLength(1);
  });

  test("it is called as a plain function, as requestAnimationFrame must be", () => {
    const receivers: unknown[] = [];
    createStore(start(), {
      schedule: function (this: unknown) {
        receivers.push(this);
      },
    }).dispatch(call("t"));
    expect(receivers).toEqual([undefined]);
  });
});

describe("the tree", () => {
  test("keeps the nodes that an event has not changed", () => {
    const before = fold([child("a", "running"), child("b", "running")], start());
    const [{ children }] = core.listTree(before) as [core.TreeNode];
    const [after] = core.listTree(fold([child("b", "idle"), child("c", "running")], before));
    expect(after!.children.map((node) => children.includes(node))).toEqual([true, false, false]);
  });

  test("is the same however many states were read before, and in whatever order", () => {
    const id = fc.constantFrom("s", "a", "b", "c", "d", "e");
    const event = fc.oneof(
      fc
        .tuple(id, id, fc.constantFrom("running", "idle"))
        .map(([one, parent, state]) => child(one, state, undefined, parent)),
      fc
        .tuple(id, id, fc.nat(9))
        .map(([sessionId, childId, n]) =>
          host({ type: "task.delegated", taskId: `T${n}`, sessionId, childId }),
        ),
      id.map((sessionId) => update("session_info_update", { title: "Named" }, sessionId)),
      id.map((sessionId) => host({ type: "session.evicted", sessionId })),
    );
    const law = fc.property(
      fc.array(event, { maxLength: 14, size: "max" }),
      fc.array(fc.nat(14)),
      (events, jumps) => {
        const states = [start()];
        for (const one of events) states.push(core.reduce(states.at(-1)!, one));
        for (const index of [...jumps, ...states.keys()]) {
          const state = states[index % states.length]!;
          expect(core.listTree(state)).toEqual(core.listTree(core.restore(core.snapshot(state))));
        }
      },
    );
    fc.assert(law, { seed: 1, numRuns: 400 });
  });
});

describe("while a long session is replayed", () => {
  const load = request("load", "session/load", { cwd: "/", mcpServers: [] });
  const turn = (n: number) => [echo(`Question ${n}`), call(`t${n}`), child(`c${n}`, "idle")];
  const history = Array.from({ length: 500 }, (_, n) => turn(n)).flat();

  function replaying(observe) {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const store = createStore(start());
    const lists = collect<readonly unknown[]>(observe(store));
    for (const event of [load, ...history]) store.dispatch(event);
    return { store, lists };
  }

  test.each([
    ["timeline$", (store) => store.timeline$("s"), 1500],
    ["toolCalls$", (store) => store.toolCalls$("s"), 500],
    ["conversation$", (store) => store.conversation$("s"), 500],
    ["transcript$", (store) => store.transcript$("s"), 500],
    ["tasks$", (store) => store.tasks$(), 500],
    ["sessions$", (store) => store.sessions$, 501],
    ["tree$", (store) => store.tree$, 1],
  ])("%s skips states, and has the last as soon as the replay ends", (_, observe, length) => {
    const { store, lists } = replaying(observe);
    store.dispatch(result("load"));
    expect(lists.length).toBeLessThan(110);
    expect(lists.at(-1)).toHaveLength(length);
    expect(vi.getTimerCount()).toBe(0);
  });

  test("a replay that stalls is shown all the same, as is one whose store completes", () => {
    const { store, lists } = replaying((store) => store.toolCalls$("s"));
    vi.advanceTimersByTime(100);
    expect(lists.at(-1)).toHaveLength(500);
    store.dispatch(call("one more"));
    store.complete();
    expect(lists.at(-1)).toHaveLength(501);
  });

  test("a window skips nothing", () => {
    expect(replaying((store) => store.toolCalls$("s", { last: 1 })).lists).toHaveLength(501);
  });
});
