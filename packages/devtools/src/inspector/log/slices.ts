import type { History } from "@acp-fold/core/recording";
import { defer, Observable, startWith, switchMap } from "rxjs";

/** How many events are handled between two looks at the clock. */
export const BATCH = 250;

/** For a job that the user waits for. */
const FOREGROUND_MS = 60;
/** For a job that goes on while the user steps and types. */
export const BACKGROUND_MS = 6;

/**
 * Runs a long job in slices and lets the page paint between them. Each slice emits the last value
 * that the job yielded. The first one runs at once, so a short job never shows as loading.
 */
export function inSlices<T>(job: () => Iterator<T>, sliceMs = FOREGROUND_MS): Observable<T> {
  return new Observable((subscriber) => {
    const steps = job();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const slice = (): void => {
      const deadline = performance.now() + sliceMs;
      let latest: IteratorYieldResult<T> | undefined;
      do {
        const next = steps.next();
        if (next.done) {
          if (latest) subscriber.next(latest.value);
          subscriber.complete();
          return;
        }
        latest = next;
      } while (performance.now() < deadline);
      timer = setTimeout(slice);
      subscriber.next(latest.value);
    };
    slice();
    return () => clearTimeout(timer);
  });
}

/** Work on a history, a batch of events at a time. `isLast` says that no later event is there yet. */
export type Pass<T> = (seqs: readonly number[], isLast: boolean) => T;

/** Runs a pass over a history in slices, and goes on with it whenever the history grows. */
export function passOver<T>(history: History, begin: () => Pass<T>, sliceMs?: number): Observable<T> {
  return defer(() => {
    const pass = begin();
    let next = history.start;
    const left = (): number => history.start + history.length - next;
    function* catchUp(): Generator<T> {
      do {
        const seqs = Array.from({ length: Math.min(BATCH, left()) }, () => next++);
        yield pass(seqs, left() === 0);
      } while (left() > 0);
    }
    return new Observable<void>((subscriber) => history.subscribe(() => subscriber.next())).pipe(
      startWith(undefined),
      switchMap(() => inSlices(catchUp, sliceMs)),
    );
  });
}
