import {
  initialState,
  step,
  type AcpEvent,
  type AcpState,
  type Diagnostic,
  type EntityRef,
  type Store,
  type StoreStep,
  type Transition,
} from "../index.js";
import { Log, nameOf } from "./log/log.js";

/** A log that can be travelled. It keeps every event and transition, and few states. */
export interface History {
  /** The first event's `seq`: 0, unless the history began from a later state. */
  readonly start: number;
  /** How many events it holds. A `seq` outside them throws a `RangeError`. */
  readonly length: number;
  /** Folds more events. A history that follows a store takes them from the store alone. */
  append(events: Iterable<AcpEvent>): void;
  /** The state after event `seq`. `start - 1` gives the state before the first. */
  stateAt(seq: number): AcpState;
  stepAt(seq: number): StoreStep;
  eventAt(seq: number): AcpEvent;
  transitionsAt(seq: number): readonly Transition[];
  diagnosticsAt(seq: number): readonly Diagnostic[];
  /** Every diagnostic, also those that the state has dropped at its limit. */
  listDiagnostics(): readonly Diagnostic[];
  /** Everything that has had a transition, in order of first appearance. */
  listEntities(): readonly EntityRef[];
  /** Every transition of an entity, or of one of its fields, oldest first. */
  blame(target: EntityRef & { readonly field?: string | undefined }): Transition[];
  /** Calls the listener when the history has grown or begun again. Returns what unsubscribes it. */
  subscribe(listener: () => void): () => void;
  /** Stops following the store. */
  dispose(): void;
}

/** Makes a history of events folded from `state`, or one that follows a store from where it stands. */
export function createHistory(source: Iterable<AcpEvent> | Store, state: AcpState = initialState()): History {
  const history = new LogHistory(Symbol.iterator in source ? state : source.getState());
  if (Symbol.iterator in source) history.append(source);
  else history.follow(source);
  return history;
}

export class LogHistory implements History {
  readonly #newLog: (first: AcpState) => Log;
  #log: Log;
  readonly #listeners = new Set<() => void>();
  #unfollow: (() => void) | undefined;

  constructor(first: AcpState, newLog = (state: AcpState): Log => new Log(state)) {
    this.#newLog = newLog;
    this.#log = newLog(first);
  }

  get start(): number {
    return this.#log.start;
  }

  get length(): number {
    return this.#log.length;
  }

  follow(store: Store): void {
    const following = store.steps$.subscribe((taken) => {
      this.#log.push(taken.event, taken);
      this.#notify();
    });
    // The events before a reset no longer lead to the store's state.
    following.add(
      store.resets$.subscribe((state) => {
        if (state === this.#log.states.latest) return;
        this.#log = this.#newLog(state);
        this.#notify();
      }),
    );
    this.#unfollow = () => following.unsubscribe();
  }

  append(events: Iterable<AcpEvent>): void {
    if (this.#unfollow)
      throw new Error("This history follows a store. Dispatch the events to the store instead.");
    for (const event of events) this.#log.push(event, step(this.#log.states.latest, event));
    this.#notify();
  }

  stateAt(seq: number): AcpState {
    return this.#log.stateAt(seq);
  }

  stepAt(seq: number): StoreStep {
    return {
      seq,
      event: this.eventAt(seq),
      state: this.stateAt(seq),
      transitions: this.transitionsAt(seq),
      diagnostics: this.diagnosticsAt(seq),
    };
  }

  eventAt(seq: number): AcpEvent {
    return this.#log.eventAt(seq);
  }

  transitionsAt(seq: number): readonly Transition[] {
    return this.#log.transitionsAt(seq);
  }

  diagnosticsAt(seq: number): readonly Diagnostic[] {
    return this.#log.diagnosticsAt(seq);
  }

  listDiagnostics(): readonly Diagnostic[] {
    return this.#log.diagnostics.filter();
  }

  listEntities(): readonly EntityRef[] {
    return Array.from(this.#log.lives.values(), ({ ref }) => ref);
  }

  blame(target: Parameters<History["blame"]>[0]): Transition[] {
    const transitions = this.#log.lives.get(nameOf(target))?.transitions;
    return transitions?.filter(({ field }) => target.field === undefined || field === target.field) ?? [];
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  dispose(): void {
    this.#unfollow?.();
    this.#unfollow = undefined;
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}
