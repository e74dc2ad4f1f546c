import type { Position } from "../inspector/log/position.js";

/** The position that a page's query names, if it names one. */
export function readPosition(search: string): Position | null {
  const query = new URLSearchParams(search);
  const [seq] = seqsIn(query.get("acpStep"));
  return seq === undefined ? null : { seq, off: seqsIn(query.get("acpOff")) };
}

/** Query parameters for a position. `undefined` removes one, which `null` does not in Storybook 9. */
export function writePosition(position: Position | null): Record<string, string | undefined> {
  return { acpStep: position?.seq?.toString(), acpOff: position?.off.join("_") || undefined };
}

function seqsIn(text: string | null): number[] {
  return [...new Set(text?.match(/\d+/g)?.map(Number))];
}
