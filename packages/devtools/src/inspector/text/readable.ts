import { isObject } from "@acp-fold/core";
import { Time } from "./format.js";

const MAX_PARSED_CHARS = 1_000_000;

/** An entity, or with `field` one of its values, as it is best read: the fold's times as such, and JSON text parsed. */
export function readable(value: unknown, field?: string): unknown {
  if (field === "runs" && Array.isArray(value)) return value.map((run) => readable(run));
  if (field !== undefined) return timeIn(value, field) ?? jsonIn(value, field) ?? value;
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, one]) => [name, readable(one, name)]));
}

function timeIn(value: unknown, field: string): Time | undefined {
  return typeof value === "number" && /^(?:at|startedAt|endedAt|updatedAt)$/.test(field)
    ? new Time(value)
    : undefined;
}

/** The object or list in a call's input or output, which some agents send as text. */
export function jsonIn(value: unknown, field: string | undefined): unknown {
  if (typeof value !== "string" || (field !== "rawInput" && field !== "rawOutput")) return undefined;
  // Parsing would change the digits of a very long number.
  if (value.length > MAX_PARSED_CHARS || !/^\s*[[{]/.test(value) || /\d{16}/.test(value)) return undefined;
  try {
    return JSON.parse(value);
  } catch {
    return undefined;
  }
}
