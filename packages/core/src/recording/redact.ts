import type { AcpEvent } from "../model/events.js";
import type { JsonObject } from "../model/values.js";
import { isObject } from "../model/json.js";

const REDACTED = "[redacted]";
const MAX_DEPTH = 256;
/** The conversation itself, which a recording is made to show. */
const CONVERSATION = new Set(["session/update", "session/request_permission"]);
const SIGN_IN = new Set(["authenticate", "auth/login"]);
const SECRET_COLLECTION = /^(?:env|headers|accounts?|credentials)$/i;
const SECRET_NAME = /(?:api[-_]?key|token|secret|password|authorization|cookie)$/i;
const MENTIONS_SECRET = /\benv\b|headers|auth|api[-_]?key|token|secret|password|cookie/i;

/**
 * The event without the values of `env` and `headers`, credentials and sign-in data.
 * Message text, tool calls and file contents are kept. An event without secrets is returned as it is.
 */
export function redact(event: AcpEvent): AcpEvent {
  if (event.from === "host") return event;
  const message = Array.isArray(event.message)
    ? mapList(event.message, redactFrame)
    : redactFrame(event.message);
  return message === event.message ? event : { ...event, message };
}

function redactFrame(frame: unknown): unknown {
  // A line that is not JSON cannot be taken apart, so it goes whole if it may hold a secret.
  if (typeof frame === "string") return MENTIONS_SECRET.test(frame) ? REDACTED : frame;
  if (!isObject(frame)) return frame;
  const method = typeof frame.method === "string" ? frame.method : "";
  if (CONVERSATION.has(method)) return frame;
  if (!SIGN_IN.has(method)) return scrub(frame, 0);
  return mapObject(frame, (params, member) => {
    if (member !== "params" || !isObject(params)) return params;
    return mapObject(params, (value, key) => (key === "methodId" ? value : blank(value, 0)));
  });
}

/** Looks for secrets at any depth, since agents take more settings under `_meta` and in extensions. */
function scrub(value: unknown, depth: number): unknown {
  if (depth > MAX_DEPTH) return REDACTED;
  if (Array.isArray(value)) return mapList(value, (item) => scrub(item, depth + 1));
  if (!isObject(value)) return value;
  return mapObject(value, (child, key) => {
    if (SECRET_COLLECTION.test(key)) return blankCollection(child, depth + 1);
    if (typeof child === "string" && SECRET_NAME.test(key)) return REDACTED;
    if (typeof child === "string" && /^(?:base)?url$/i.test(key)) return scrubUrl(child);
    if (key === "args" && Array.isArray(child)) return scrubArguments(child, depth + 1);
    return scrub(child, depth + 1);
  });
}

/** ACP writes these as `[{ name, value }]`, where the names stay, and extensions as maps. */
function blankCollection(collection: unknown, depth: number): unknown {
  if (!Array.isArray(collection)) return blank(collection, depth);
  return mapList(collection, (entry) =>
    isObject(entry) && "value" in entry
      ? mapObject(entry, (value, key) => (key === "name" ? value : blank(value, depth)))
      : blank(entry, depth),
  );
}

function blank(value: unknown, depth: number): unknown {
  if (value === null || value === undefined || typeof value === "boolean") return value;
  if (depth > MAX_DEPTH) return REDACTED;
  if (Array.isArray(value)) return mapList(value, (item) => blank(item, depth + 1));
  return isObject(value) ? mapObject(value, (child) => blank(child, depth + 1)) : REDACTED;
}

function scrubUrl(url: string): string {
  return url
    .replace(/^(\w+:\/\/)[^/?#]*@/, "$1redacted@")
    .replace(/([?&][\w-]*(?:key|token|secret|password|code)=)[^&#]*/gi, "$1redacted");
}

/** Covers `--token VALUE`, `--token=VALUE` and `API_KEY=VALUE`. */
function scrubArguments(args: readonly unknown[], depth: number): unknown {
  return mapList(args, (arg, index) => {
    if (typeof arg !== "string") return scrub(arg, depth);
    const flag = args[index - 1];
    if (typeof flag === "string" && /^-[\w-]+$/.test(flag) && SECRET_NAME.test(flag)) return REDACTED;
    const [assignment, name = ""] = /^([\w-]+)[=:]/.exec(arg) ?? [];
    return SECRET_NAME.test(name) ? assignment + REDACTED : scrubUrl(arg);
  });
}

// Both copy only when something changed, so that callers can tell by identity.

function mapList(
  list: readonly unknown[],
  change: (item: unknown, index: number) => unknown,
): readonly unknown[] {
  const changed = list.map(change);
  return changed.every((item, index) => item === list[index]) ? list : changed;
}

function mapObject(object: JsonObject, change: (value: unknown, key: string) => unknown): JsonObject {
  const changed = Object.entries(object).map(([key, value]) => [key, change(value, key)] as const);
  return changed.every(([key, value]) => value === object[key]) ? object : Object.fromEntries(changed);
}
