import type { AcpState, Store } from "@acp-fold/core";
import { useSyncExternalStore } from "react";

/** Selectors return the same object until it changes, so a component renders only when its own value does. */
export function useAcp<T>(store: Store, select: (state: AcpState) => T): T {
  const read = (): T => select(store.getState());
  return useSyncExternalStore(store.subscribe, read, read);
}
