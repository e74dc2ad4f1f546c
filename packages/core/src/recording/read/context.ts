import type { JsonObject } from "../../model/values.js";

/** What the text and the objects around a message say about it. */
export interface Context {
  readonly at: number | undefined;
  readonly sessionId: string | undefined;
  /** The log's own words for the direction, which mean nothing until they are seen beside known methods. */
  readonly label: string;
  /** The label, and whatever else could tell one hop of a proxy from another. */
  readonly channel: string;
}

const TIME_KEY =
  /^[_@]?(?:at|t|ts|time|timestamp|date|(?:created|observed|received|recorded)_?at)(?:_?ms)?$/i;
const ELAPSED_KEY = /^(?:at|(?:t|at|elapsed|offset)?_?ms)$/i;
const DIRECTION_KEYS = [
  "dir",
  "direction",
  "_direction",
  "from",
  "sender",
  "side",
  "source",
  "stream",
  "type",
];
const HOP_KEYS = [...DIRECTION_KEYS, "to", "target", "hop", "leg", "link", "peer", "component", "channel"];
const MESSAGE_TYPE = /^(?:request|response|notification)$/i;
/** Times, durations and counters. A lone digit may be the number of a hop. */
const CHANGING_NUMBER = /\d[-:.,\d]*[mµun]?s\b|\d[-:.,\d]*\d|\s/g;
const ISO_TIME = /(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:[.,](\d{1,9}))?(Z|[+-]\d\d:?\d\d)?/;
/** September 2001. Times since then have different magnitudes in s, ms, µs and ns. */
const EARLIEST_MS = 1e12;
const LABEL_CHARS = 200;

export function contextOfPrefix(prefix: string, outer?: Context): Context {
  if (prefix === "" && outer) return outer;
  return {
    at: parseIsoTime(prefix) ?? outer?.at,
    sessionId: outer?.sessionId,
    label: (outer?.label ?? "") + prefix.slice(-LABEL_CHARS).replace(/[\d\s]/g, ""),
    channel: (outer?.channel ?? "") + prefix.slice(-LABEL_CHARS).replace(CHANGING_NUMBER, ""),
  };
}

/** Adds what an object says to the context of the objects around it. */
export function contextWithin(object: JsonObject, outer: Context): Context {
  // In subagent_update, sessionId is the child's.
  const sessionId =
    object.sessionUpdate === "subagent_update" ? undefined : (object.sessionId ?? object.session_id);
  const words = DIRECTION_KEYS.map((key) => object[key]).filter((value) => typeof value === "string");
  const places = HOP_KEYS.map((key) => object[key]).filter(
    (value) => typeof value === "number" || (typeof value === "string" && !MESSAGE_TYPE.test(value)),
  );
  return {
    at: timeOf(object) ?? outer.at,
    sessionId: typeof sessionId === "string" ? sessionId : outer.sessionId,
    label: (outer.label + words.join()).slice(0, LABEL_CHARS),
    channel: (outer.channel + places.join()).slice(0, LABEL_CHARS),
  };
}

function timeOf(object: JsonObject): number | undefined {
  for (const key of Object.keys(object)) {
    const value = object[key];
    const time = TIME_KEY.test(key) ? parseTime(value) : undefined;
    if (time !== undefined) return time;
    // Time since the log began gives true durations, which is what times are used for.
    if (typeof value === "number" && Number.isFinite(value) && ELAPSED_KEY.test(key)) return value;
  }
  return undefined;
}

function parseTime(value: unknown): number | undefined {
  if (typeof value !== "string" && typeof value !== "number") return undefined;
  const count = Number(value);
  if (Number.isNaN(count)) return parseIsoTime(String(value));
  const candidates = [count * 1e3, count, count / 1e3, count / 1e6];
  const time = candidates.find((ms) => ms >= EARLIEST_MS && ms < EARLIEST_MS * 10);
  return time === undefined ? undefined : Math.round(time);
}

/** A time without a zone is taken as UTC, so that a log reads the same on every machine. */
function parseIsoTime(text: string): number | undefined {
  const match = ISO_TIME.exec(text);
  if (!match) return undefined;
  const [, date, clock, fraction = "0", zone = "Z"] = match;
  const time = Date.parse(`${date}T${clock}.${fraction}${zone}`);
  return Number.isNaN(time) ? undefined : time;
}
