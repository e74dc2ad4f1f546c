import type { JsonObject } from "../model/values.js";

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Deep equality of JSON values. It keeps its own stack, since a log may nest deeper than the call stack. */
export function isEqual(a: unknown, b: unknown): boolean {
  const pairs: [unknown, unknown][] = [[a, b]];
  for (const [left, right] of pairs) {
    if (left === right) continue;
    if (Array.isArray(left) && Array.isArray(right) && left.length === right.length) {
      left.forEach((item, index) => pairs.push([item, right[index]]));
    } else if (isObject(left) && isObject(right) && Object.keys(left).length === Object.keys(right).length) {
      for (const key of Object.keys(left)) {
        if (!Object.hasOwn(right, key)) return false;
        pairs.push([left[key], right[key]]);
      }
    } else {
      return false;
    }
  }
  return true;
}
