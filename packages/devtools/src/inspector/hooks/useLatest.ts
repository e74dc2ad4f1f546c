import { useLayoutEffect, useState } from "react";
import type { Observable } from "rxjs";

/** The last value of an observable. It is never a value of an observable that was passed earlier. */
export function useLatest<T>(source: Observable<T> | undefined): T | undefined {
  const [latest, setLatest] = useState<{ source: Observable<T>; value: T }>();
  // A layout effect, so that a value which is there at once is in the first paint.
  useLayoutEffect(() => {
    const subscription = source?.subscribe((value) => setLatest({ source, value }));
    return () => subscription?.unsubscribe();
  }, [source]);
  return latest?.source === source ? latest?.value : undefined;
}
