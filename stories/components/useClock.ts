import { useAcpStory } from "@acp-fold/devtools";
import { useMemo } from "react";

/** A log's time, in epoch milliseconds. */
export interface Clock {
  readonly start: number;
  readonly now: number;
  readonly end: number;
  /** The time of an event, in seconds from the start. */
  readonly label: (seq: number) => string;
}

export function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)}s`;
}

export function useClock(): Clock {
  const { events, seq } = useAcpStory();
  // As in the panel, it never goes back, and an event without a time has that of the one before.
  const times = useMemo(() => {
    let latest = events.find(({ at }) => at !== undefined)?.at ?? 0;
    return events.map(({ at = latest }) => (latest = Math.max(latest, at)));
  }, [events]);
  const [start = 0] = times;
  return {
    start,
    now: times[seq] ?? start,
    end: times.at(-1) ?? start,
    label: (at) => seconds((times[at] ?? start) - start),
  };
}
