import type { AcpEvent, AcpState } from "@acp-fold/core";
import { createHistory, type History } from "@acp-fold/core/recording";
import { asyncScheduler, filter, Observable, startWith, Subject, switchMap, tap, throttleTime } from "rxjs";
import type { Log } from "./log.js";
import { Outline } from "./outline.js";
import { BATCH, inSlices } from "./slices.js";

const REFRESH_MS = 50;
/** A copy is made anew when it holds this many events more than twice what its source does. */
const SPARE_EVENTS = 1000;

/**
 * A history that is still being written, as a log. The log is a copy, because a recorder drops events
 * and a reset empties it while a view is reading them. `mayForget` says whether the copy may drop some too.
 */
export function followHistory(source: History, mayForget: () => boolean): Observable<Log> {
  return new Observable<Log>((subscriber) => {
    let copy = new Copy(source);
    const changes = new Subject<void>();
    subscriber.add(
      source.subscribe(() => {
        const isOvergrown = copy.length > 2 * source.length + SPARE_EVENTS;
        if (isOvergrown && mayForget()) copy = new Copy(source, copy.stream);
        else if (!copy.takeFrom(source)) copy = new Copy(source);
        changes.next();
      }),
    );
    let shown: object | undefined;
    return changes
      .pipe(
        throttleTime(REFRESH_MS, asyncScheduler, { leading: false, trailing: true }),
        startWith(undefined),
        switchMap(() => inSlices(() => copy.catchUp())),
        // Once a stream is on show, it stays there while the copy catches up.
        filter(({ stream, progress }) => progress === 1 || stream !== shown),
        tap(({ stream, progress }) => (shown = progress === 1 ? stream : undefined)),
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

  /** Takes the events that are new, unless the source no longer carries on from those taken before. */
  takeFrom(source: History): boolean {
    const [next, end] = [this.#history.start + this.length, source.start + source.length];
    const latest = source.stateAt(end - 1);
    if (source.length === 0 ? latest !== this.#latest : source.start > next) return false;
    for (let seq = next; seq < end; seq++) this.#waiting.push(source.eventAt(seq));
    this.#latest = latest;
    return true;
  }

  *catchUp(): Generator<Log> {
    const [history, outline] = [this.#history, this.#outline];
    do {
      const events = this.#waiting.splice(0, BATCH);
      // The history's listeners read the outline.
      outline.append(events);
      history.append(events);
      const progress = this.#waiting.length === 0 ? 1 : history.length / this.length;
      const last = history.start + history.length - 1;
      yield { stream: this.stream, history, outline, last, options: null, lines: [], problems: [], progress };
    } while (this.#waiting.length > 0);
  }
}
