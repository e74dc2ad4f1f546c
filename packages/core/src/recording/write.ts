import type { AcpEvent } from "../model/events.js";
import { stringifyExactly } from "./exact-json.js";

/** Writes events in acp-fold's own format, one line of JSON each. Recordings can be joined end to end. */
export function writeRecording(events: Iterable<AcpEvent>): string {
  let text = "";
  for (const { at, from, message } of events) text += `${stringifyExactly({ at, from, message })}\n`;
  return text;
}
