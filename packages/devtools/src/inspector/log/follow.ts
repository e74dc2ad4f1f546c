import type { AcpEvent, AcpState } from "@acp-fold/core";
import { createHistory, type History } from "@acp-fold/core/recording";
import {
  asyncScheduler,
  filter,
  merge,
  Observable,
  Subject,
  switchMap,
  throttleTime,
  type BehaviorSubject,
} from "rxjs";
import type { Log } from "./log.js";
import { Outline } from "./outline.js";
import type { Position } from "./position.js";
import { BATCH, inSlices } from "./slices.js";

const REFRESH_MS = 50;
/** A copy is made anew when it holds this many events more than twice what its source does. */
const SPARE_EVENTS = 1000;

/**
 * A history that is still being written, as a log. The log is a copy, because a recorder drops events
 * and a reset empties it while a view is reading them. While the position is on one of its events,
 * the log stays as it is: later events wait, and so does a stream that has begun again.
 */
export function followHistory(source: History, position$: BehaviorSubject<Position>): Observable<Log> {
  return new Observable<Log>((subscriber) => {
    let newest = new Copy(source);
    let shown: Copy | undefined;
    const changes = new Subject<void>();
    subscriber.add(
      source.subscribe(() => {
        const { seq, off } = position$.value;
        const isOvergrown = newest.length > 2 * source.length + SPARE_EVENTS;
        if (!newest.takeFrom(source)) newest = new Copy(source);
        else if (isOvergrown && seq === null && off.length === 0) newest = new Copy(source, newest.stream);
        changes.next();
      }),
    );

    const wantsMore = ({ seq }: Position): boolean => !shown || seq === null || seq > shown.last;
    function* refresh(): Generator<Log> {
      const copy = shown && position$.value.seq !== null && shown.stream !== newest.stream ? shown : newest;
      const isLeftBehind = copy !== newest;
      if (copy !== shown || wantsMore(position$.value)) {
        for (const progress of copy.catchUp()) yield copy.toLog(progress, isLeftBehind);
      }
      shown = copy;
      yield copy.toLog(1, isLeftBehind);
    }
    return merge(
      changes.pipe(throttleTime(REFRESH_MS, asyncScheduler, { leading: false, trailing: true })),
      position$.pipe(filter(wantsMore)),
    )
      .pipe(
        switchMap(() => inSlices(refresh)),
        // Once a stream is on show, it stays there while the copy catches up.
        filter(({ stream, progress }) => progress === 1 || stream !== shown?.stream),
      )
      .subscribe(subscriber);
  });
}

class Copy {
  readonly #history: History;
  readonly #outline: Outline;
  readonly #waiting: AcpEvent[] = [];
  #latest: AcpState;

  constructor(
    source: History,
    readonly stream: object = {},
  ) {
    this.#latest = source.stateAt(source.start - 1);
    this.#history = createHistory([], this.#latest);
    this.#outline = new Outline(source.start);
    this.takeFrom(source);
  }

  get length(): number {
    return this.#history.length + this.#waiting.length;
  }

  /** The seq of the last event that it has folded. */
  get last(): number {
    return this.#history.start + this.#history.length - 1;
  }

  /** Takes the events that are new, unless the source no longer carries on from those taken before. */
  takeFrom(source: History): boolean {
    const [next, end] = [this.#history.start + this.length, source.start + source.length];
    const latest = source.stateAt(end - 1);
    if (source.length === 0 ? latest !== this.#latest : source.start > next) return false;
    for (let seq = next; seq < end; seq++) this.#waiting.push(source.eventAt(seq));
    this.#latest = latest;
    return true;
  }

  /** Folds the events that wait, and yields how far it is for as long as some are left. */
  *catchUp(): Generator<number> {
    while (this.#waiting.length > 0) {
      const events = this.#waiting.splice(0, BATCH);
      // The history's listeners read the outline.
      this.#outline.append(events);
      this.#history.append(events);
      if (this.#waiting.length > 0) yield this.#history.length / this.length;
    }
  }

  toLog(progress: number, isLeftBehind: boolean): Log {
    return {
      stream: this.stream,
      history: this.#history,
      outline: this.#outline,
      last: this.last,
      backlog: { events: this.#waiting, newest: this.last + this.#waiting.length, isLeftBehind },
      options: null,
      lines: [],
      problems: [],
      progress,
    };
  }
}
