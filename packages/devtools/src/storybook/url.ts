import type { Position } from "../inspector/log/position.js";

/** The position that a page's query names, if it names one. */
export function readPosition(search: string): Position | null {
  const query = new URLSearchParams(search);
  const [seq] = seqsIn(query.get("acpStep"));
  return seq === undefined ? null : { seq, off: seqsIn(query.get("acpOff")) };
}

/** Query parameters for a position. `null` removes one. */
export function writePosition(position: Position | null): Record<string, string | null> {
  return { acpStep: position?.seq?.toString() ?? null, acpOff: position?.off.join("_") || null };
}

function seqsIn(text: string | null): number[] {
  return [...new Set(text?.match(/\d+/g)?.map(Number))];
}
