import { dig, type AcpEvent } from "@acp-fold/core";

/** Where in a log the user is. */
export interface Position {
  /** `null` stays on the newest event. */
  readonly seq: number | null;
  /** The events that are switched off. */
  readonly off: readonly number[];
}

export const AT_END: Position = { seq: null, off: [] };

export function clampSeq(seq: number | null, first: number, last: number): number {
  return seq === null || Number.isNaN(seq) ? last : Math.min(Math.max(Math.trunc(seq), first), last);
}

export const SWITCHED_OFF_METHOD = "_acp-fold/switched_off";

export type Rewrite = (event: AcpEvent, seq: number) => AcpEvent;

export function switchOff(off: readonly number[]): Rewrite {
  const seqs = new Set(off);
  // An extension notification changes nothing. It holds the event's place and time, so that the others keep theirs.
  const message = { jsonrpc: "2.0", method: SWITCHED_OFF_METHOD };
  return (event, seq) => {
    if (!seqs.has(seq)) return event;
    const at = dig(event, "at");
    return { from: "agent", message, at: typeof at === "number" ? at : undefined };
  };
}
