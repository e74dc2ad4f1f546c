import { config, firstValueFrom, from, toArray, type Observable } from "rxjs";
import { expect, test } from "vitest";
import {
  createStore,
  eventCount,
  fold,
  foldEvents,
  initialState,
  restore,
  snapshot,
  textOf,
} from "../../src/index.js";
import { delegate, finished, tell } from "../tasks/queue.js";
import { answer, call, host, patch, permission, say } from "../wire.js";

function record<T>(source: Observable<T>) {
  const seen: T[] = [];
  source.subscribe((value) => seen.push(value));
  return seen;
}

test("an observable gives undefined until its entity exists, and then only real changes", () => {
  const store = createStore();
  const seen = record(store.toolCall$("s", "t"));
  const events = [
    call("t"),
    patch("t", { title: "t" }),
    patch("t", { title: null }),
    call("other"),
    patch("t", { status: "failed" }),
    call("t"),
    host({ type: "session.evicted", sessionId: "s" }),
  ];
  events.forEach(store.dispatch);
  expect(seen.map((value) => value && `${value.key} ${value.status}`)).toEqual([
    undefined,
    "t pending",
    "t failed",
    "t#2 pending",
    undefined,
  ]);
});

test("a streamed token wakes its message, and neither the session nor a list", () => {
  const store = createStore(fold([call("t"), say("a", "m")]));
  const others = [
    store.session$("s"),
    store.sessions$,
    store.timeline$("s"),
    store.toolCalls$("s"),
    store.tasks$(),
    store.tree$,
    store.pendingRequests$,
  ].map((source) => record<unknown>(source));
  const message = record(store.item$("s", { type: "message", key: "agent:m" }));
  store.dispatch(say("b", "m"));
  expect(message.map((value) => textOf(value!.content))).toEqual(["a", "ab"]);
  expect(others.map((seen) => seen.length)).toEqual([1, 1, 1, 1, 1, 1, 1]);
});

test("dispatchAll notifies once, while steps$ and transitions$ miss nothing", () => {
  const store = createStore();
  const [states, steps, transitions] = [
    record(store.state$),
    record(store.steps$),
    record(store.transitions$),
  ];
  store.dispatchAll([call("a"), call("b")]);
  expect(states.map(eventCount)).toEqual([0, 2]);
  expect(steps.map(({ seq }) => seq)).toEqual([0, 1]);
  expect(transitions).toEqual(steps.flatMap((step) => step.transitions));
});

test("a dispatch from inside a subscriber is queued, so that all see one order", () => {
  const store = createStore();
  const log: string[] = [];
  store.subscribe((state) => {
    if (eventCount(state) === 1) store.dispatch(call("b"));
    log.push(`first ${eventCount(store.getState())}`);
  });
  store.subscribe((state) => log.push(`second ${eventCount(state)}`));
  store.dispatch(call("a"));
  expect(log).toEqual(["first 0", "second 0", "first 1", "second 1", "first 2", "second 2"]);
});

test("a subscriber or a selector that throws harms no other", async () => {
  const reported = new Promise((resolve) => (config.onUnhandledError = resolve));
  const store = createStore();
  const errors: unknown[] = [];
  store.steps$.subscribe(() => {
    throw new Error("subscriber");
  });
  store.select(() => JSON.parse("{")).subscribe({ error: (error) => errors.push(error) });
  const seen = record(store.steps$);
  store.dispatch(call("a"));
  expect([seen.length, errors.length]).toEqual([1, 1]);
  expect(await reported).toMatchObject({ message: "subscriber" });
  config.onUnhandledError = null;
});

test("an iterable that throws leaves what it gave, and a working store", () => {
  const store = createStore();
  const seen = record(store.select(eventCount));
  function* broken() {
    yield call("a");
    throw new Error("disk");
  }
  expect(() => store.dispatchAll(broken())).toThrow("disk");
  store.dispatch(call("b"));
  expect(seen).toEqual([0, 1, 2]);
});

test("reset wakes every observable, and unsubscribing and completing end them", async () => {
  const store = createStore(fold([permission(0)]));
  const pending = firstValueFrom(store.pendingRequests$.pipe(toArray()));
  let heard = 0;
  store.subscribe(() => heard++)();
  store.reset(initialState());
  store.complete();
  store.dispatch(answer(0, {}));
  expect((await pending).map((list) => list.length)).toEqual([1, 0]);
  expect({ heard, late: await firstValueFrom(store.select(eventCount).pipe(toArray())) }).toEqual({
    heard: 1,
    late: [0],
  });
});

test("foldEvents gives each subscriber the state after each event", () => {
  const states$ = from([call("a"), call("b")]).pipe(foldEvents());
  expect([...record(states$), ...record(states$)].map(eventCount)).toEqual([1, 2, 1, 2]);
});

test("each parent is woken once, also after a restart from a snapshot", () => {
  const before = fold([...finished("A"), tell("delivered", "A"), ...finished("B"), delegate("C")]);
  const store = createStore(restore(JSON.parse(JSON.stringify(snapshot(before)))));
  const slow = record(store.owedDeliveries$);
  const woken: string[] = [];
  store.owedDeliveries$.subscribe(({ id }) => {
    woken.push(id);
    if (id === "B") store.dispatch(tell("delivered", id));
  });
  [...finished("C"), call("t"), ...finished("D", "s", "d")].forEach(store.dispatch);
  store.reset(restore(snapshot(store.getState())));
  expect(woken).toEqual(["B", "C", "D"]);
  expect(slow.map(({ id }) => id)).toEqual(woken);
});

test("a log that is folded again owes nothing that it also delivers", () => {
  const store = createStore();
  const owed = record(store.owedDeliveries$);
  store.dispatchAll([...finished("A"), tell("delivered", "A"), ...finished("B")]);
  expect(owed.map(({ id }) => id)).toEqual(["B"]);
});
