import type { OperatorFunction } from "rxjs";
import * as agents from "./agents/index.js";
import type { AcpEvent } from "./model/events.js";
import type { Options } from "./model/options.js";
import { compose } from "./reducer/compose.js";
import * as reducer from "./reducer/reduce.js";
import type { AcpState } from "./state/state.js";
import * as operator from "./store/fold-events.js";
import * as store from "./store/store.js";

// What `createFold` gives for every agent. Written out, so that one who imports only `reduce` bundles no rxjs.

const origins = compose(Object.values(agents));

/** The state before any event. Throws a `TypeError` for an option that it does not know how to follow. */
export function initialState(options?: Options): AcpState {
  return origins.initialState(options);
}

/** The state after one more event. It never throws, and never mutates or freezes the event. */
export function reduce(state: AcpState, event: AcpEvent): AcpState {
  return reducer.reduce(state, event);
}

/** Like `reduce`, and also says what changed and why. */
export function step(state: AcpState, event: AcpEvent): reducer.Step {
  return reducer.step(state, event);
}

/** The same result as `reduce` event by event, without the states in between. */
export function fold(events: Iterable<AcpEvent>, state: AcpState = initialState()): AcpState {
  return reducer.fold(events, state);
}

/** An RxJS operator that gives the state after each event. */
export function foldEvents(state: AcpState = initialState()): OperatorFunction<AcpEvent, AcpState> {
  return operator.foldEvents(state);
}

/** A store that starts from this state. It keeps no log of its events. */
export function createStore(state: AcpState = initialState(), options?: store.StoreOptions): store.Store {
  return store.createStore(state, options);
}

/**
 * The state that a snapshot was taken of: folding on from it equals never having stopped. Extensions are
 * code, so give them again. Throws a `SnapshotError` for an unknown format or a damaged snapshot.
 */
export function restore(snapshot: unknown, options?: Pick<Options, "extensions">): AcpState {
  return origins.restore(snapshot, options);
}
