import { useState } from "react";

/** A state that belongs to `scope`. It starts again when that, or `initial`, is another. */
export function useScoped<T>(initial: T, scope: unknown): [T, (value: T) => void] {
  const [kept, keep] = useState<{ initial: T; scope: unknown; value: T }>();
  const isCurrent = kept !== undefined && kept.scope === scope && kept.initial === initial;
  return [isCurrent ? kept.value : initial, (value) => keep({ initial, scope, value })];
}
