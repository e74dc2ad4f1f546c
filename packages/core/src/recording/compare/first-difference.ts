import { getEntity } from "../../index.js";
import { isEqual } from "../../model/json.js";
import type { History } from "../history.js";
import { nameOf } from "../log/log.js";
import { compareFields, type Difference } from "./fields.js";

/**
 * Where two histories of one stream part, such as under two dialects: the first event after which
 * an entity differs. The connection is left out, since the version may be what was varied.
 */
export function firstDifference(
  a: History,
  b: History,
): { seq: number; differences: Difference[] } | undefined {
  const end = Math.min(a.start + a.length, b.start + b.length);
  for (let seq = Math.max(a.start, b.start); seq < end; seq++) {
    const [inA, inB] = [a.transitionsAt(seq), b.transitionsAt(seq)];
    if (isEqual(inA, inB)) continue;
    // A row comes and goes with its entity, which says more.
    const touched = [...inA, ...inB].filter(({ entity }) => entity !== "connection" && entity !== "row");
    const differences = [...new Map(touched.map((ref) => [nameOf(ref), ref])).values()].flatMap((ref) =>
      compareFields(ref, getEntity(a.stateAt(seq), ref), getEntity(b.stateAt(seq), ref)),
    );
    if (differences.length > 0) return { seq, differences };
  }
  return undefined;
}
