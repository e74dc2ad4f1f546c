import { createStore, initialState } from "@acp-fold/core";
import { createRecorder } from "@acp-fold/core/recording";
import { BehaviorSubject, firstValueFrom, share } from "rxjs";
import { expect, onTestFinished, test } from "vitest";
import { followHistory } from "../../src/inspector/log/follow.js";
import { AT_END } from "../../src/inspector/log/position.js";
import { chunk, tour } from "./logs.js";

/** A view of a store that is paused on event 7. `after` gives the log that follows a change. */
function paused() {
  const store = createStore();
  const recorder = createRecorder(store, { maxBytes: 5000 });
  store.dispatchAll(tour.slice(0, 8));
  const position$ = new BehaviorSubject(AT_END);
  const logs = followHistory(recorder, position$).pipe(share());
  const watching = logs.subscribe();
  onTestFinished(() => watching.unsubscribe());
  const goTo = (seq) => position$.next({ seq, off: [] });
  goTo(7);
  function after(change) {
    const next = firstValueFrom(logs);
    change();
    return next;
  }
  return { store, goTo, after };
}

test("events wait while the view is paused, until the user steps past its end", async () => {
  const { store, goTo, after } = paused();
  const held = await after(() => store.dispatchAll(tour.slice(8)));
  expect([held.history.length, held.backlog]).toMatchObject([8, { newest: 13, isLeftBehind: false }]);
  expect(await after(() => goTo(8))).toMatchObject({ last: 13, stream: held.stream });
});

test.for([
  ["an event that the recorder cannot hold", (store) => store.dispatch(chunk("x".repeat(6000))), 9],
  ["a reset", (store) => store.reset(initialState()), 0],
] as const)("a pause outlasts %s, and resuming shows what came after", async ([, interrupt, last]) => {
  const { store, goTo, after } = paused();
  const held = await after(() => (interrupt(store), store.dispatch(chunk("Later"))));
  expect([held.history.eventAt(7), held.last, held.backlog.isLeftBehind]).toEqual([tour[7], 7, true]);
  const resumed = await after(() => goTo(null));
  expect([resumed.history.eventAt(last), resumed.backlog.isLeftBehind]).toEqual([chunk("Later"), false]);
});
