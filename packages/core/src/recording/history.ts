import {
  eventCount,
  initialState,
  reduce,
  step,
  type AcpState,
  type Store,
  type StoreStep,
} from "../index.js";
import type { Diagnostic } from "../model/diagnostics.js";
import type { AcpEvent } from "../model/events.js";
import { NONE } from "../model/json.js";
import type { EntityRef, Transition } from "../model/transitions.js";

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

/** States share most of their structure, so a checkpoint costs little, and a seek replays this many events at most. */
const CHECKPOINT_EVERY = 128;

/** Makes a history of events folded from `state`, or one that follows a store from where it stands. */
export function createHistory(source: Iterable<AcpEvent> | Store, state: AcpState = initialState()): History {
  const history = new CheckpointedHistory(Symbol.iterator in source ? state : source.getState());
  if (Symbol.iterator in source) history.append(source);
  else history.follow(source);
  return history;
}

/** One string for each entity, whatever its ids contain. */
export function nameOf({ entity, sessionId, key }: EntityRef): string {
  return `${entity} ${sessionId?.length ?? "-"} ${sessionId ?? ""}${key}`;
}

interface Log {
  readonly first: AcpState;
  latest: AcpState;
  readonly steps: Omit<StoreStep, "state" | "seq">[];
  /** `checkpoints[n]` is the state after `n * CHECKPOINT_EVERY` events. */
  readonly checkpoints: AcpState[];
  /** The state that was asked for last, from which playing on is one event a step. */
  cursor: AcpState;
  readonly diagnostics: Diagnostic[];
  readonly entities: EntityRef[];
  readonly transitionsByEntity: Map<string, Transition[]>;
}

function emptyLog(first: AcpState): Log {
  const states = { first, latest: first, cursor: first, checkpoints: [first] };
  return { ...states, steps: [], diagnostics: [], entities: [], transitionsByEntity: new Map() };
}

class CheckpointedHistory implements History {
  #log: Log;
  readonly #listeners = new Set<() => void>();
  #unfollow: (() => void) | undefined;

  constructor(first: AcpState) {
    this.#log = emptyLog(first);
  }

  get start(): number {
    return eventCount(this.#log.first);
  }

  get length(): number {
    return this.#log.steps.length;
  }

  follow(store: Store): void {
    const steps = store.steps$.subscribe((taken) => {
      this.#record(taken.event, taken);
      this.#notify();
    });
    // A reset is the one change of state that is not a step. The events before it no longer lead here.
    const unsubscribe = store.subscribe((state) => {
      if (state === this.#log.latest) return;
      this.#log = emptyLog(state);
      this.#notify();
    });
    this.#unfollow = () => {
      steps.unsubscribe();
      unsubscribe();
    };
  }

  append(events: Iterable<AcpEvent>): void {
    if (this.#unfollow)
      throw new Error("This history follows a store. Dispatch the events to the store instead.");
    for (const event of events) this.#record(event, step(this.#log.latest, event));
    this.#notify();
  }

  stateAt(seq: number): AcpState {
    const log = this.#log;
    if (seq === this.start - 1) return log.first;
    if (this.#entryAt(seq) === log.steps.at(-1)) return log.latest;
    const checkpoint = log.checkpoints[Math.floor((seq + 1 - this.start) / CHECKPOINT_EVERY)] ?? log.first;
    const isCursorNearer =
      eventCount(log.cursor) >= eventCount(checkpoint) && eventCount(log.cursor) <= seq + 1;
    let state = isCursorNearer ? log.cursor : checkpoint;
    while (eventCount(state) <= seq) state = reduce(state, this.eventAt(eventCount(state)));
    log.cursor = state;
    return state;
  }

  stepAt(seq: number): StoreStep {
    return { seq, ...this.#entryAt(seq), state: this.stateAt(seq) };
  }

  eventAt(seq: number): AcpEvent {
    return this.#entryAt(seq).event;
  }

  transitionsAt(seq: number): readonly Transition[] {
    return this.#entryAt(seq).transitions;
  }

  diagnosticsAt(seq: number): readonly Diagnostic[] {
    return this.#entryAt(seq).diagnostics;
  }

  listDiagnostics(): readonly Diagnostic[] {
    return [...this.#log.diagnostics];
  }

  listEntities(): readonly EntityRef[] {
    return [...this.#log.entities];
  }

  blame(target: Parameters<History["blame"]>[0]): Transition[] {
    const transitions = this.#log.transitionsByEntity.get(nameOf(target)) ?? [];
    return transitions.filter(({ field }) => target.field === undefined || field === target.field);
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  dispose(): void {
    this.#unfollow?.();
    this.#unfollow = undefined;
  }

  #record(event: AcpEvent, { state, transitions, diagnostics }: Omit<StoreStep, "event" | "seq">): void {
    const log = this.#log;
    log.latest = state;
    // A list that grew by pushes has spare room, which a copy does not.
    log.steps.push({
      event,
      transitions: [...transitions],
      diagnostics: diagnostics.length ? diagnostics : NONE,
    });
    if (log.steps.length % CHECKPOINT_EVERY === 0) log.checkpoints.push(state);
    for (const diagnostic of diagnostics) log.diagnostics.push(diagnostic);
    for (const transition of transitions) {
      const name = nameOf(transition);
      const earlier = log.transitionsByEntity.get(name);
      if (earlier) {
        earlier.push(transition);
      } else {
        log.transitionsByEntity.set(name, [transition]);
        log.entities.push({
          entity: transition.entity,
          sessionId: transition.sessionId,
          key: transition.key,
        });
      }
    }
  }

  #entryAt(seq: number): Log["steps"][number] {
    const entry = this.#log.steps[seq - this.start];
    if (entry) return entry;
    const range = this.length === 0 ? "no events" : `events ${this.start} to ${this.start + this.length - 1}`;
    throw new RangeError(`There is no event ${seq}: this history has ${range}.`);
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}
