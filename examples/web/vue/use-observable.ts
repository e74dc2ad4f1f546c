import type { Observable } from "rxjs";
import { shallowRef, watchEffect, type ShallowRef } from "vue";

/** Follows an observable of the store. The ref is shallow, because Vue must not wrap the state in proxies. */
export function useObservable<T>(source: () => Observable<T>): ShallowRef<T | undefined> {
  const current = shallowRef<T>();
  watchEffect((onCleanup) => {
    const subscription = source().subscribe((value) => (current.value = value));
    onCleanup(() => subscription.unsubscribe());
  });
  return current;
}
