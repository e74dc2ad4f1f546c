import { Observable } from "rxjs";

/** How many events are folded between two looks at the clock. */
export const BATCH = 500;

const SLICE_MS = 60;

/**
 * Runs a long job in slices and lets the page paint between them. Each slice emits the last value
 * that the job yielded. The first one runs at once, so a short job never shows as loading.
 */
export function inSlices<T>(job: () => Iterator<T>): Observable<T> {
  return new Observable((subscriber) => {
    const steps = job();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const slice = (): void => {
      const deadline = performance.now() + SLICE_MS;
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
