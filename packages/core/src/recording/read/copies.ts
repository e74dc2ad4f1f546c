import { isDeeperThan, isEqual } from "../../model/json.js";

const MAX_DEPTH = 1000;

/** Whether a log has said the same thing twice. Its values may nest deeper than the call stack. */
export function isCopy(value: unknown, original: unknown): boolean {
  return !isDeeperThan(value, MAX_DEPTH) && isEqual(value, original);
}
