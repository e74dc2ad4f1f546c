import type { AcpEvent } from "../index.js";
import { quote } from "../model/diagnostics.js";

/**
 * Drops events for as long as `stillFails` says that the rest shows the fault. The result is in the old order,
 * and stops failing if any one of its events is dropped.
 */
export function shrink<Event = AcpEvent>(
  events: Iterable<Event>,
  stillFails: (events: Event[]) => boolean,
): Event[] {
  const fails = (candidate: readonly Event[]): boolean => {
    const verdict: unknown = stillFails([...candidate]);
    if (typeof verdict === "boolean") return verdict;
    throw new TypeError(`stillFails must return true or false at once, but returned ${quote(verdict)}.`);
  };
  let kept = [...events];
  if (!fails(kept)) throw new Error("There is nothing to shrink: stillFails is false for the whole stream.");

  /** From the end, since an event may need those before it, and never those after. */
  const dropRunsOf = (size: number): boolean => {
    const before = kept.length;
    for (let end = before; end > 0; end -= size) {
      const candidate = [...kept.slice(0, Math.max(0, end - size)), ...kept.slice(end)];
      if (fails(candidate)) kept = candidate;
    }
    return kept.length < before;
  };
  for (let size = kept.length >> 1; size > 1; size >>= 1) dropRunsOf(size);
  while (dropRunsOf(1));
  return kept;
}
