import { asyncScheduler, Observable, Subject, type Subscription } from "rxjs";
import type { AcpEvent } from "../model/events.js";
import { ownCopy } from "../model/json.js";
import { fold, reduce, step, type Step } from "../reducer/reduce.js";
import type { AcpState } from "../state/state.js";
import { Watchers, type Topic, type Watcher } from "./watchers.js";

/** One event, and what it did. */
export interface StoreStep extends Step {
  readonly seq: number;
  readonly event: AcpEvent;
}

type Schedule = (flush: () => void) => unknown;

/** How long a list that is being replayed may lag, in ms. A replay can stall, or wait for the user. */
const LONGEST_HOLD = 100;

/** An event that has to wait is folded after `dispatch` has returned, when its sender may have changed it. */
function keptCopy(event: AcpEvent): AcpEvent {
  try {
    return ownCopy(event);
  } catch {
    // The fold says what is wrong with it.
    return event;
  }
}

/** Holds a store's state, and decides who hears of a change and in what order. */
export class Hub {
  state: AcpState;
  readonly steps = new Subject<StoreStep>();
  readonly resets = new Subject<AcpState>();
  /** The state after each dispatch or reset, whatever the schedule. */
  readonly changes = new Subject<AcpState>();
  private readonly named = new Watchers();
  /** Those that depend on the whole state, and so wake for every event. */
  private readonly general = new Set<Watcher>();
  private readonly all = new Set<Watcher>();
  /** Those that have yet to hear of a change. */
  private readonly touched = new Set<Watcher>();
  /** Those that have put off hearing of it, and the timer that ends that. */
  private readonly held = new Set<Watcher>();
  private release: Subscription | undefined;
  private readonly queue: (() => void)[] = [];
  private readonly schedule: Schedule | undefined;
  private isScheduled = false;
  private isComplete = false;

  constructor(state: AcpState, schedule?: Schedule) {
    this.state = state;
    this.schedule = schedule;
  }

  dispatch(given: AcpEvent): void {
    const event = this.queue.length > 0 ? keptCopy(given) : given;
    this.change(() => this.apply(event));
  }

  dispatchAll(given: Iterable<AcpEvent>): void {
    // A subscriber may change the caller's list before its turn comes, or while it is read.
    const copy =
      this.queue.length > 0 ? Array.from(given, keptCopy) : Array.isArray(given) ? [...given] : undefined;
    this.change(() => {
      if (copy && !this.needsSteps) this.state = fold(copy, this.state);
      else for (const event of copy ?? given) this.apply(event);
    });
  }

  reset(state: AcpState): void {
    this.change(() => {
      this.state = state;
      this.resets.next(state);
      for (const watcher of this.all) this.touched.add(watcher);
    });
  }

  complete(): void {
    this.run(() => {
      this.isComplete = true;
      this.flush(true);
      this.steps.complete();
      this.resets.complete();
      this.changes.complete();
      for (const watcher of this.all) watcher.complete();
    });
  }

  /** The selector's value now and whenever it changes. With topics, it is read only when one is touched. */
  watch<T>(select: (state: AcpState) => T, ...topics: Topic[]): Observable<T> {
    return this.watchUnless(undefined, select, ...topics);
  }

  /** The same, but it skips states for which `mayWait` holds, for a short time. */
  watchUnless<T>(
    mayWait: ((state: AcpState) => boolean) | undefined,
    select: (state: AcpState) => T,
    ...topics: Topic[]
  ): Observable<T> {
    return new Observable<T>((subscriber) => {
      let last: { value: T } | undefined;
      const wake = (isDue: boolean): void => {
        try {
          if (!isDue && mayWait?.(this.state)) return this.hold(watcher);
          const value = select(this.state);
          if (last && Object.is(last.value, value)) return;
          last = { value };
          subscriber.next(value);
        } catch (error) {
          subscriber.error(error);
        }
      };
      const watcher = { wake, complete: () => subscriber.complete() };
      subscriber.add(this.register(watcher, topics));
      this.now(() => wake(true));
      if (this.isComplete) subscriber.complete();
    });
  }

  /** Gives a first value, which is due at once. A dispatch from its handler still has to queue. */
  now(give: () => void): void {
    if (this.queue.length > 0) give();
    else this.run(give);
  }

  private register(watcher: Watcher, topics: readonly Topic[]): () => void {
    const removers = topics.map((topic) => this.named.add(topic, watcher));
    if (topics.length === 0) this.general.add(watcher);
    this.all.add(watcher);
    return () => {
      for (const remove of removers) remove();
      this.general.delete(watcher);
      this.all.delete(watcher);
      this.touched.delete(watcher);
      this.held.delete(watcher);
    };
  }

  private hold(watcher: Watcher): void {
    this.held.add(watcher);
    this.release ??= asyncScheduler.schedule(() => this.run(() => this.flush(true)), LONGEST_HOLD);
  }

  private change(job: () => void): void {
    this.run(() => {
      if (this.isComplete) return;
      try {
        job();
      } finally {
        this.changes.next(this.state);
        this.notify();
      }
    });
  }

  private notify(): void {
    // Not called as a method, since `requestAnimationFrame` refuses another `this`.
    const { schedule } = this;
    if (!schedule) return this.flush();
    if (this.isScheduled) return;
    this.isScheduled = true;
    try {
      schedule(() => this.run(() => this.flush()));
    } catch (error) {
      this.isScheduled = false;
      throw error;
    }
  }

  private flush(isDue = false): void {
    this.isScheduled = false;
    if (this.release) {
      for (const watcher of this.held) this.touched.add(watcher);
      this.held.clear();
    }
    for (const watcher of this.general) watcher.wake(isDue);
    if (this.touched.size > 0) {
      for (const watcher of this.touched) watcher.wake(isDue);
      this.touched.clear();
    }
    if (this.held.size > 0) return;
    this.release?.unsubscribe();
    this.release = undefined;
  }

  private get needsSteps(): boolean {
    return this.all.size > this.general.size || this.steps.observed;
  }

  private apply(event: AcpEvent): void {
    if (!this.needsSteps) return void (this.state = reduce(this.state, event));
    const seq = this.state.events;
    const { state, transitions, diagnostics } = step(this.state, event);
    this.state = state;
    for (const transition of transitions) this.named.collect(transition, this.touched);
    if (this.steps.observed) this.steps.next({ seq, event, state, transitions, diagnostics });
  }

  /** Runs a job now or, from inside a subscriber, after the one that is running. */
  private run(job: () => void): void {
    if (this.queue.push(job) > 1) return;
    // Only a caller's own iterable or schedule can throw here, and what was queued behind it must still run.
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
