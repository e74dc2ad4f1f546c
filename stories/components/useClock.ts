import { useAcpStory } from "@acp-fold/devtools";

/** The stretch of time that all cards share, and where the step is in it. In epoch milliseconds. */
export interface Clock {
  readonly start: number;
  readonly now: number;
  readonly end: number;
}

export function useClock(): Clock {
  const { events, seq } = useAcpStory();
  const start = events.find(({ at }) => at !== undefined)?.at ?? 0;
  return { start, now: events[seq]?.at ?? start, end: events.at(-1)?.at ?? start };
}
