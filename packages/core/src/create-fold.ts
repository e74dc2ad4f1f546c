import type { OperatorFunction } from "rxjs";
import type { Extension } from "./extensions/define.js";
import type { AcpEvent } from "./model/events.js";
import type { Options } from "./model/options.js";
import { compose } from "./reducer/compose.js";
import { fold, reduce, step, type Step } from "./reducer/reduce.js";
import { checkExtensions } from "./snapshots/empty-state.js";
import { checkOptionNames } from "./state/settings.js";
import type { AcpState } from "./state/state.js";
import { foldEvents } from "./store/fold-events.js";
import { createStore, type Store, type StoreOptions } from "./store/store.js";

/** The entry's functions of the same names, for some agents alone. */
export interface Fold {
  readonly initialState: (options?: Options) => AcpState;
  readonly reduce: (state: AcpState, event: AcpEvent) => AcpState;
  readonly step: (state: AcpState, event: AcpEvent) => Step;
  readonly fold: (events: Iterable<AcpEvent>, state?: AcpState) => AcpState;
  readonly foldEvents: (state?: AcpState) => OperatorFunction<AcpEvent, AcpState>;
  readonly createStore: (state?: AcpState, options?: StoreOptions) => Store;
  readonly restore: (snapshot: unknown, options?: Pick<Options, "extensions">) => AcpState;
}

/**
 * A fold that knows only these agents, from `@acp-fold/core/agents` or your own, so that a bundle has no other's
 * code. A state keeps the agents of the fold that made or restored it, whichever fold's functions it is given to.
 */
export function createFold(options: { readonly agents: readonly Extension[] }): Fold {
  checkOptionNames(options, ["agents"]);
  checkExtensions(options.agents, "agents");
  const { initialState, restore } = compose(options.agents);
  return {
    initialState,
    reduce,
    step,
    fold: (events, state = initialState()) => fold(events, state),
    foldEvents: (state = initialState()) => foldEvents(state),
    createStore: (state = initialState(), storeOptions) => createStore(state, storeOptions),
    restore,
  };
}
