import { describe, expect, test } from "vitest";
import { createStore, fold, initialState, sessionUpdate, snapshot, step } from "../../src/index.js";
import { createHistory, createRecorder, firstDifference } from "../../src/recording/index.js";
import { call, handshake, patch, say, TURN } from "./traffic.js";

const LONG = [
  ...handshake(1),
  ...Array.from({ length: 400 }, (_, n) => (n % 5 ? say(`${n} `) : call(`t${n}`))),
];
const theCall = { entity: "toolCall", sessionId: "s", key: "t" } as const;

describe("a history of events", () => {
  test("gives the state after any event, in any order of asking", () => {
    const history = createHistory(LONG);
    for (const seq of [403, 0, 127, 128, 126, 300, 301, 256, 255, -1]) {
      expect(snapshot(history.stateAt(seq))).toEqual(snapshot(fold(LONG.slice(0, seq + 1))));
    }
  });

  test("gives each step as the reducer took it", () => {
    const { state, transitions, diagnostics } = step(fold(TURN.slice(0, 5)), TURN[5]);
    expect(createHistory(TURN).stepAt(5)).toEqual({
      seq: 5,
      event: TURN[5],
      state,
      transitions,
      diagnostics,
    });
  });

  test("can be fed in slices, and tells its listeners until they leave", () => {
    const history = createHistory([]);
    const lengths = [];
    const unsubscribe = history.subscribe(() => lengths.push(history.length));
    history.append(LONG.slice(0, 100));
    history.append(LONG.slice(100, 200));
    unsubscribe();
    history.append(LONG.slice(200));
    expect(lengths).toEqual([100, 200]);
    expect(history.stateAt(250)).toEqual(fold(LONG.slice(0, 251)));
  });

  test("keeps the log's seq when it starts from a later state", () => {
    const history = createHistory(LONG.slice(10), fold(LONG.slice(0, 10)));
    expect([history.start, history.length]).toEqual([10, 394]);
    expect(history.stateAt(140)).toEqual(fold(LONG.slice(0, 141)));
    expect(() => history.stepAt(9)).toThrow("There is no event 9: this history has events 10 to 403.");
  });

  test.each([-2, 1.5, NaN, TURN.length])("refuses the seq %d", (seq) => {
    expect(() => createHistory(TURN).stateAt(seq)).toThrow(RangeError);
  });

  test("blames a field on every event that wrote it, overwritten and ignored ones too", () => {
    const events = [
      ...handshake(1),
      call("t"),
      patch("t", { title: "Two" }),
      patch("t", { title: null }),
      call("u"),
    ];
    expect(createHistory(events).blame({ ...theCall, field: "title" })).toMatchObject([
      { seq: 4, op: "set", after: "Run" },
      { seq: 5, op: "set", after: "Two" },
      { seq: 6, op: "keep", rule: "null-keeps" },
    ]);
  });

  test("keeps entities apart whose ids run together", () => {
    const history = createHistory([call("c", {}, "ab"), call("bc", {}, "a")]);
    expect(new Set(history.blame({ ...theCall, sessionId: "a", key: "bc" }).map(({ seq }) => seq))).toEqual(
      new Set([1]),
    );
    expect(history.listEntities().filter(({ entity }) => entity === "toolCall")).toHaveLength(2);
    expect(history.blame(theCall)).toEqual([]);
  });

  test("keeps the diagnostics that the state drops", () => {
    const events = [...handshake(1), ...["a", "b", "c"].map((id) => patch(id, {}))];
    const history = createHistory(events, initialState({ limits: { diagnostics: 1 } }));
    expect(history.listDiagnostics().filter(({ code }) => code === "orphan-update")).toHaveLength(3);
    expect(history.diagnosticsAt(4)).toMatchObject([{ code: "orphan-update" }]);
  });
});

describe("a history of a store", () => {
  test("follows it from where it stands, until disposed", () => {
    const store = createStore(fold(LONG.slice(0, 4)));
    const history = createHistory(store);
    store.dispatch(LONG[4]);
    store.dispatchAll(LONG.slice(5, 300));
    expect(() => history.append([])).toThrow("follows a store");
    history.dispose();
    store.dispatch(LONG[300]);
    expect([history.start, history.length]).toEqual([4, 296]);
    expect(history.stateAt(200)).toEqual(fold(LONG.slice(0, 201)));
  });

  test("begins again when the store is reset", () => {
    const store = createStore();
    const history = createHistory(store);
    store.dispatchAll(TURN);
    store.reset(fold(TURN.slice(0, 2)));
    store.dispatch(TURN[2]);
    expect([history.start, history.length, history.blame(theCall)]).toEqual([2, 1, []]);
  });

  test("sees a reset at once, whatever the store's schedule", () => {
    const store = createStore(initialState(), { schedule: () => {} });
    const history = createHistory(store);
    const other = initialState({ dialect: "t3code" });
    store.reset(other);
    store.dispatchAll(TURN);
    expect([history.stateAt(-1), history.length]).toEqual([other, TURN.length]);
  });

  test("keeps an event that a subscriber dispatches", () => {
    const store = createStore();
    store.steps$.subscribe(({ seq }) => seq === 0 && store.dispatch(TURN[1]));
    const history = createHistory(store);
    store.dispatch(TURN[0]);
    expect([history.start, history.length]).toEqual([0, 2]);
  });
});

describe("firstDifference", () => {
  const under = (options, events) => createHistory(events, initialState(options));

  test("finds the step and the field at which two dialects part", () => {
    const events = [...handshake(1), call("t"), patch("t", { rawOutput: null }), patch("t", { title: null })];
    expect(firstDifference(under({}, events), under({ dialect: "t3code" }, events))).toEqual({
      seq: 6,
      differences: [{ ...theCall, field: "title", a: "Run", b: null }],
    });
  });

  test("finds nothing where only the version differs", () => {
    const events = [say("a"), say("b")];
    expect(
      firstDifference(
        createHistory([...handshake(1), ...events]),
        createHistory([...handshake(2), ...events]),
      ),
    ).toBeUndefined();
  });
});

describe("a recorder", () => {
  const bytesOf = (events) =>
    events.reduce((sum, event) => sum + Buffer.byteLength(JSON.stringify(event)), 0);

  test.each([1, 50, 200])("keeps the newest %i events, and the state before them", (maxEvents) => {
    const store = createStore();
    const recorder = createRecorder(store, { maxEvents });
    store.dispatchAll(LONG);
    const start = LONG.length - maxEvents;
    const expected = createHistory(LONG.slice(start), fold(LONG.slice(0, start)));

    expect([recorder.start, recorder.length]).toEqual([start, maxEvents]);
    for (const seq of [start - 1, LONG.length - 1, start])
      expect(snapshot(recorder.stateAt(seq))).toEqual(snapshot(fold(LONG.slice(0, seq + 1))));
    expect(new Set(recorder.listEntities())).toEqual(new Set(expected.listEntities()));
    for (const ref of expected.listEntities()) expect(recorder.blame(ref)).toEqual(expected.blame(ref));
    expect(() => recorder.eventAt(start - 1)).toThrow(RangeError);
  });

  test("counts bytes as UTF-8, and keeps only the effect of an event that is too large alone", () => {
    const events = Array.from({ length: 10 }, () => say("é".repeat(500)));
    const store = createStore(fold(handshake(1)));
    const recorder = createRecorder(store, { maxBytes: bytesOf(events.slice(0, 4)) - 1 });
    store.dispatchAll(events);
    expect(recorder.length).toBe(3);
    store.dispatch(say("x".repeat(10_000)));
    expect(recorder.length).toBe(0);
    expect(snapshot(recorder.stateAt(recorder.start - 1))).toEqual(snapshot(store.getState()));
  });

  test("forgets a diagnostic with its event", () => {
    const store = createStore(fold(handshake(1)));
    const recorder = createRecorder(store, { maxEvents: 2 });
    store.dispatchAll(["a", "b", "c"].map((id) => patch(id, {})));
    expect(recorder.listDiagnostics().map(({ seq }) => seq)).toEqual([recorder.start, recorder.start + 1]);
  });

  test("takes an event that is not JSON, and keeps its limits after a reset", () => {
    const store = createStore();
    const recorder = createRecorder(store, { maxEvents: 3 });
    store.dispatch({ from: "agent", message: 1n });
    expect(recorder.length).toBe(1);
    store.reset(initialState());
    store.dispatchAll(LONG);
    expect(recorder.length).toBe(3);
  });

  test.each([0, NaN, "9"])("refuses the limit %o", (maxEvents) => {
    expect(() => createRecorder(createStore(), { maxEvents })).toThrow("maxEvents must be a number from 1");
  });
});

test("a history of long terminal output gives every state, and both values of each cut at the limit", () => {
  const output = (n) => ({
    sessionUpdate: "terminal_output_chunk",
    terminalId: "t",
    data: btoa(`${n}`.repeat(99)),
  });
  const events = Array.from({ length: 900 }, (_, n) => sessionUpdate({ sessionId: "s", update: output(n) }));
  const first = initialState({ protocolVersion: 2, limits: { terminalChars: 100_000 } });
  const history = createHistory(events, first);
  const cuts = history.blame({ entity: "terminal", sessionId: "s", key: "t", field: "droppedChars" });
  expect(cuts.length).toBeGreaterThan(2);
  for (const { seq } of cuts.reverse()) {
    const { state, transitions } = step(fold(events.slice(0, seq), first), events[seq]);
    expect(history.transitionsAt(seq)).toEqual(transitions);
    expect(snapshot(history.stateAt(seq))).toEqual(snapshot(state));
  }
});
