import type { AcpEvent } from "../../model/events.js";
import type { JsonObject } from "../../model/values.js";
import { isObject } from "../../model/json.js";
import { isCopy } from "./copies.js";
import { contextOfPrefix, contextWithin, type Context } from "./context.js";
import { framesOf, isJsonRpc, type Frame } from "./frames.js";
import { answerBeside, framesOfNote } from "./notes.js";
import { scanText } from "./scanner.js";

/** An event in acp-fold's own format, or a message whose sender is still to be worked out. */
export type Found =
  | { readonly event: AcpEvent; readonly context?: Context; readonly frame?: undefined }
  | { readonly frame: Frame; readonly context: Context; readonly event?: undefined };

/** Hears of what gave no message. */
export interface Losses {
  readonly unreadable: (reason: string) => void;
  /** An item without a message, in a list whose other items have one. */
  readonly item: (value: JsonObject) => void;
}

const MAX_DEPTH = 12;
const WIRE_KEYS = ["jsonrpc", "params", "result", "error"];
const HOLDS_MESSAGE = /"(?:jsonrpc|sessionUpdate|method)\\*"\s*:/;

/** The ACP messages in a record: the record itself, or what sits under its keys, also as JSON text. */
export function findMessages(record: unknown, prefix: string, losses: Losses): Found[] {
  function search(value: unknown, outer: Context, depth: number): Found[] {
    if (depth > MAX_DEPTH) return [];
    if (typeof value === "string") return HOLDS_MESSAGE.test(value) ? searchText(value, outer, depth) : [];
    if (Array.isArray(value)) return searchList(value, outer, depth);
    if (!isObject(value)) return [];

    const context = contextWithin(value, outer);
    if (isEvent(value)) return [{ event: withOnlyEventKeys(value, context.at), context }];
    const found = searchObject(value, context, depth);
    const noted =
      found.length > 0 ? answerBeside(value, found.at(-1)?.frame) : framesOfNote(value, context.sessionId);
    return found.concat(noted.map((frame) => ({ frame, context })));
  }

  function searchObject(value: JsonObject, context: Context, depth: number): Found[] {
    const frames = framesOf(value);
    if (frames.length > 0 || isJsonRpc(value)) return frames.map((frame) => ({ frame, context }));
    if (typeof value.session_update === "string") {
      losses.unreadable(
        "This update has snake_case keys, and ACP's are camelCase. Log it as it is on the wire.",
      );
      return [];
    }
    return withoutCopies(Object.values(value).map((child) => search(child, context, depth + 1)));
  }

  function searchList(list: readonly unknown[], outer: Context, depth: number): Found[] {
    const byItem = list.map((item) => search(item, outer, depth + 1));
    const found = byItem.flat();
    list.forEach((item, index) => {
      if (found.length > 0 && byItem[index]?.length === 0 && isObject(item)) losses.item(item);
    });
    return found;
  }

  function searchText(text: string, outer: Context, depth: number): Found[] {
    const found: Found[][] = [];
    scanText(text, 1, {
      record: (inner) => found.push(search(inner.value, contextOfPrefix(inner.prefix, outer), depth + 1)),
      problem: () =>
        losses.unreadable("This record holds a message as text, which is cut off or not valid JSON."),
    });
    return found.flat();
  }

  // Most lines are acp-fold's own, and need no search.
  if (isObject(record) && isEvent(record) && isTidy(record)) return [{ event: record }];
  return search(record, contextOfPrefix(prefix), 0);
}

/** Only the envelope is checked: judging the message is the fold's job. */
function isEvent(value: JsonObject): value is JsonObject & AcpEvent {
  const { from, message } = value;
  if (from === "host") return isObject(message) && !isJsonRpc(message);
  if (from !== "client" && from !== "agent") return false;
  if (typeof message === "string") return !HOLDS_MESSAGE.test(message);
  if (!isObject(message) || WIRE_KEYS.some((key) => key in message)) return message !== undefined;
  // Another tool may use these two keys as well, around something less than a JSON-RPC message.
  return framesOf(message).length === 0;
}

function isTidy(event: AcpEvent): boolean {
  return Object.keys(event).length === (Number.isFinite(event.at) ? 3 : 2);
}

function withOnlyEventKeys(event: AcpEvent, at: number | undefined): AcpEvent {
  const time = at === undefined ? {} : { at };
  return event.from === "host"
    ? { from: "host", message: event.message, ...time }
    : { from: event.from, message: event.message, ...time };
}

/** A record may hold one message under two keys: raw and parsed, or whole and in part. */
function withoutCopies(foundByKey: readonly Found[][]): Found[] {
  const groups = foundByKey.filter((group) => group.length > 0);
  const whole = groups.filter((group) => group.some(({ frame }) => !frame?.isBare));
  const messagesOf = (group: Found[] = []): unknown[] =>
    group.map(({ event, frame }) => (event ?? frame).message);
  return (whole.length > 0 ? whole : groups)
    .filter((group, index, all) => !isCopy(messagesOf(group), messagesOf(all[index - 1])))
    .flat();
}
