import type { AcpState } from "@acp-fold/core";
import { useSyncExternalStore } from "react";
import { store } from "./acp.js";

/** Selectors give the same object until it changes, so a component renders only when its own value does. */
export function useAcp<T>(select: (state: AcpState) => T): T {
  return useSyncExternalStore(store.subscribe, () => select(store.getState()));
}
