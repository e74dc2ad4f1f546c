import type { AcpEvent, JsonObject } from "../index.js";
import { quote } from "../model/diagnostics.js";
import { isList, isObject } from "../model/json.js";

/** One JSON-RPC message of a log. A batch has several, with the same `seq`. */
export interface Frame {
  readonly seq: number;
  readonly from: "client" | "agent";
  readonly at: number | undefined;
  readonly body: JsonObject;
  /** `undefined` for a response. */
  readonly method: string | undefined;
  /** What a response answers, if the log has it. */
  readonly request: Frame | undefined;
}

/** It is easy to pass a recording's text, or the whole of what `readRecording` gives. */
export function eventsOf(events: Iterable<AcpEvent>, caller: string): AcpEvent[] {
  if (typeof events === "object" && events !== null && Symbol.iterator in events) return [...events];
  throw new TypeError(
    `${caller} takes a list of events, but got ${quote(events)}. Use readRecording(text).events.`,
  );
}

/** The JSON-RPC messages of each event. A host message has none, and neither has what is no message at all. */
export function readFrames(events: readonly AcpEvent[]): Frame[][] {
  const open = { client: new Map<unknown, Frame>(), agent: new Map<unknown, Frame>() };
  return events.map((event, seq) => {
    if (!isObject(event) || (event.from !== "client" && event.from !== "agent")) return [];
    const { from, message, at } = event;
    return (isList(message) ? message : [message]).filter(isObject).map((body) => {
      const method = typeof body["method"] === "string" ? body["method"] : undefined;
      const asked = open[from === "client" ? "agent" : "client"];
      const request = method === undefined ? asked.get(body["id"]) : undefined;
      const frame = { seq, from, at, body, method, request };
      if (request) asked.delete(body["id"]);
      else if (method !== undefined && "id" in body) open[from].set(body["id"], frame);
      return frame;
    });
  });
}
