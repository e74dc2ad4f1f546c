import { Observable, Subject } from "rxjs";
import type { AcpEvent } from "../model/events.js";
import { step, type Step } from "../reducer/reduce.js";
import type { AcpState } from "../state/state.js";
import { Watchers, type Topic, type Watcher } from "./watchers.js";

/** One event, and what it did. */
export interface StoreStep extends Step {
  readonly seq: number;
  readonly event: AcpEvent;
}

/** Holds a store's state, and decides who hears of a change and in what order. */
export class Hub {
  state: AcpState;
  readonly steps = new Subject<StoreStep>();
  private readonly named = new Watchers();
  /** Those that depend on the whole state, and so wake for every event. */
  private readonly general = new Set<Watcher>();
  private readonly all = new Set<Watcher>();
  private readonly queue: (() => void)[] = [];
  private isComplete = false;

  constructor(state: AcpState) {
    this.state = state;
  }

  dispatch(given: Iterable<AcpEvent>): void {
    // A subscriber may change the caller's list before its turn comes, or while it is read.
    const events = this.queue.length > 0 || Array.isArray(given) ? [...given] : given;
    this.run(() => {
      if (this.isComplete) return;
      const touched = new Set<Watcher>();
      try {
        for (const event of events) this.apply(event, touched);
      } finally {
        for (const watcher of this.general) watcher.wake();
        for (const watcher of touched) watcher.wake();
      }
    });
  }

  reset(state: AcpState): void {
    this.run(() => {
      if (this.isComplete) return;
      this.state = state;
      for (const watcher of this.all) watcher.wake();
    });
  }

  complete(): void {
    this.run(() => {
      this.isComplete = true;
      this.steps.complete();
      for (const watcher of this.all) watcher.complete();
    });
  }

  /** The selector's value now and whenever it changes. With topics, it is read only when one is touched. */
  watch<T>(select: (state: AcpState) => T, ...topics: Topic[]): Observable<T> {
    return new Observable<T>((subscriber) => {
      let last: { value: T } | undefined;
      const wake = (): void => {
        try {
          const value = select(this.state);
          if (last && Object.is(last.value, value)) return;
          last = { value };
          subscriber.next(value);
        } catch (error) {
          subscriber.error(error);
        }
      };
      subscriber.add(this.register({ wake, complete: () => subscriber.complete() }, topics));
      // The first value is due at once, and a dispatch from its handler still has to queue.
      if (this.queue.length > 0) wake();
      else this.run(wake);
      if (this.isComplete) subscriber.complete();
    });
  }

  private register(watcher: Watcher, topics: readonly Topic[]): () => void {
    const removers = topics.map((topic) => this.named.add(topic, watcher));
    if (topics.length === 0) this.general.add(watcher);
    this.all.add(watcher);
    return () => {
      for (const remove of removers) remove();
      this.general.delete(watcher);
      this.all.delete(watcher);
    };
  }

  private apply(event: AcpEvent, touched: Set<Watcher>): void {
    const seq = this.state.events;
    const { state, transitions, diagnostics } = step(this.state, event);
    this.state = state;
    for (const transition of transitions) this.named.collect(transition, touched);
    if (this.steps.observed) this.steps.next({ seq, event, state, transitions, diagnostics });
  }

  /** Runs a job now or, from inside a subscriber, after the one that is running. */
  private run(job: () => void): void {
    if (this.queue.push(job) > 1) return;
    // Only a caller's own iterable can throw here, and what was queued behind it must still run.
    const errors: unknown[] = [];
    for (const next of this.queue) {
      try {
        next();
      } catch (error) {
        errors.push(error);
      }
    }
    this.queue.length = 0;
    if (errors.length > 0) throw errors[0];
  }
}
