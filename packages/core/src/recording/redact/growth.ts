import type { AcpEvent, JsonObject } from "../../index.js";
import { dig, isList, isObject } from "../../model/json.js";
import { isFinal } from "../../model/status.js";
import { asCopyOf } from "../exact-json.js";
import { META_KEYS } from "../rewrite/chunks.js";
import { asEvent, fromBase64, mapList, mapObject } from "../rewrite/copy.js";
import { MAX_HELD_CHUNKS, MAX_HELD_EVENTS, type Redactor } from "../rewrite/redactor.js";
import type { Secrets } from "./secrets.js";
import type { Span } from "./span.js";
import { cutOut, merged } from "./text.js";

/** What one event has of a text that is sent again, whole, as it grows. */
interface Version {
  readonly text: string;
  /** The parts of a secret that only a later version shows to be one. Unset while it waits. */
  spans?: readonly Span[];
}

const MAX_DEPTH = 12;
/** Updates without an id, each of which replaces the last of its kind. */
const REPLACING = /^(?:plan|plan_update|session_info_update)$/;
const NO_PROSE = /^(?:sessionUpdate|status|kind|type|priority|\w+Id)$/;
/** What an agent puts after the part that has come so far: a fence, an ellipsis, or the end of some JSON. */
const CLOSERS = /[\s`"'}\]….]{0,16}$/;

/**
 * Stands before a redactor. A version that ends in what may become a secret waits for the next, as a chunk
 * does: `postgres://me:swordfish` shows no password until the `@` has come.
 */
export function withGrowth(secrets: Secrets, redactor: Redactor): Redactor {
  /** The versions that wait, by what they belong to, such as a call, and then by their place in it. */
  const waiting = new Map<string, Map<string, Version[]>>();
  const queue: { event: AcpEvent; versions: Version[] }[] = [];
  let removed = 0;

  function settle(versions: readonly Version[]): void {
    let later: Required<Version> | undefined;
    for (const version of [...versions].reverse()) {
      const { text } = version;
      const shared = sharedLength(text, later?.text ?? "");
      const inherited = (later?.spans ?? [])
        .filter(({ start }) => start < shared)
        .map((span) => ({ ...span, end: Math.min(span.end, shared) }));
      const isLeftOpen = shared < stemOf(text).length;
      version.spans = merged([...inherited, ...(isLeftOpen ? secrets.findBegun(stemOf(text)) : [])]);
      later = { text, spans: merged([...version.spans, ...secrets.find(text)]) };
    }
  }

  function end(owner: string): void {
    for (const versions of waiting.get(owner)?.values() ?? []) settle(versions);
    waiting.delete(owner);
  }

  function add(event: AcpEvent): Version[] {
    const added: Version[] = [];
    mapUpdates(event.message, (update, owner) => {
      const isLast =
        isObject(update.exitStatus) || (typeof update.status === "string" && isFinal(update.status));
      const places = waiting.get(owner) ?? new Map<string, Version[]>();
      mapTexts(update, "", 0, (text, place) => {
        const version: Version = { text };
        const versions = [...(places.get(place) ?? []), version];
        added.push(version);
        places.delete(place);
        const isUndecided = !isLast && secrets.isUndecided(stemOf(text));
        if (isUndecided && versions.length < MAX_HELD_CHUNKS) places.set(place, versions);
        else if (isUndecided || versions.length > 1) settle(versions);
        else version.spans = [];
        return text;
      });
      waiting.set(owner, places);
      if (isLast || places.size === 0) end(owner);
      return update;
    });
    return added;
  }

  function release(keep: number): AcpEvent[] {
    const output: AcpEvent[] = [];
    for (let next; (next = queue[0]); queue.shift()) {
      const { event, versions } = next;
      if (versions.some(({ spans }) => !spans)) {
        if (queue.length <= keep) break;
        mapUpdates(event.message, (update, owner) => (end(owner), update));
      }
      const cuts = versions.reduce((sum, { spans = [] }) => sum + spans.length, 0);
      removed += cuts;
      output.push(cuts === 0 ? event : asEvent({ ...event, message: withoutSpans(event.message, versions) }));
    }
    return redactor.push(output);
  }

  return {
    push: (events) =>
      [...events].flatMap((event) => {
        const versions = add(event);
        if (queue.length > 0 || waiting.size > 0) secrets.learn(event);
        queue.push({ event, versions });
        return release(MAX_HELD_EVENTS);
      }),
    flush: () => release(0).concat(redactor.flush()),
    get removed() {
      return removed + redactor.removed;
    },
  };
}

function withoutSpans(message: unknown, versions: readonly Version[]): unknown {
  let index = 0;
  return mapUpdates(message, (update) =>
    mapTexts(update, "", 0, (text) => cutOut([text], versions[index++]?.spans ?? []).texts.join("")),
  );
}

/** Changes the updates that can replace what an earlier one said. */
function mapUpdates(message: unknown, change: (update: JsonObject, owner: string) => unknown): unknown {
  const mapFrame = (frame: unknown): unknown => {
    // In v1 the agent asks for all of a terminal's output, again and again.
    if (isObject(frame) && isObject(frame.result) && typeof frame.result.output === "string") {
      const result = change(frame.result, "terminal/output");
      return result === frame.result ? frame : asCopyOf(frame, { ...frame, result });
    }
    const update = dig(frame, "params", "update");
    if (!isObject(frame) || !isObject(frame.params) || !isObject(update)) return frame;
    const [kind, sessionId] = [update.sessionUpdate, frame.params.sessionId];
    if (typeof kind !== "string" || kind.endsWith("_chunk")) return frame;
    const { toolCallId, messageId, terminalId, compactionId } = update;
    const id = REPLACING.test(kind) ? kind : (toolCallId ?? messageId ?? terminalId ?? compactionId);
    if (typeof id !== "string") return frame;
    const changed = change(update, `${typeof sessionId === "string" ? sessionId : ""}\n${id}`);
    return changed === update
      ? frame
      : asCopyOf(frame, { ...frame, params: { ...frame.params, update: changed } });
  };
  return isList(message) ? mapList(message, mapFrame) : mapFrame(message);
}

function mapTexts(
  value: unknown,
  place: string,
  depth: number,
  change: (text: string, place: string) => string,
): unknown {
  if (typeof value === "string") {
    const bytes = place === "/output/data" ? fromBase64(value) : undefined;
    const changed = change(bytes ?? value, place);
    return bytes === undefined ? changed : changed === bytes ? value : btoa(changed);
  }
  const mapChild = (child: unknown, key: string | number): unknown =>
    typeof key === "string" && (META_KEYS.includes(key) || NO_PROSE.test(key))
      ? child
      : mapTexts(child, `${place}/${key}`, depth + 1, change);
  if (depth > MAX_DEPTH) return value;
  return isList(value) ? mapList(value, mapChild) : isObject(value) ? mapObject(value, mapChild) : value;
}

function stemOf(text: string): string {
  return text.slice(0, text.length - (CLOSERS.exec(text.slice(-16))?.[0].length ?? 0));
}

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
