import { isObject } from "../log/frame.js";

const MAX_PARSED_CHARS = 1_000_000;

/** An entity, or with `field` one of its values, as it is best read: the fold's times as dates, and JSON text parsed. */
export function readable(value: unknown, field?: string): unknown {
  if (field === "runs" && Array.isArray(value)) return value.map((run) => readable(run));
  if (field !== undefined) return dateIn(value, field) ?? jsonIn(value, field) ?? value;
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, one]) => [name, readable(one, name)]));
}

// A time before 1973 is no date but a count of milliseconds, which reads well as it is.
function dateIn(value: unknown, field: string): Date | undefined {
  const isDate = typeof value === "number" && value > 1e11 && value < 1e14 && /^at$|At$/.test(field);
  return isDate ? new Date(value) : undefined;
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
