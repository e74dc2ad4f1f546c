import { digText, type AcpEvent, type Options } from "@acp-fold/core";
import type { Recording } from "@acp-fold/core/recording";
import type { Position } from "../inspector/log/position.js";
import { compactJson } from "../inspector/text/json.js";

export const ADDON_ID = "acp-fold";
export const PANEL_ID = `${ADDON_ID}/panel`;

/** Story to panel: an `Offer`, whenever a story is shown or its `parameters.acp` change. */
export const OFFER = `${ADDON_ID}/offer`;

/** Story to panel: a part of the log that was offered last. */
export const LOG_PART = `${ADDON_ID}/log-part`;

/** Panel to story: a `Cue`. */
export const CUE = `${ADDON_ID}/cue`;

// In development the channel also goes to Storybook's server, and a log that the user opened must stay in the page.
const OPENED_LOG = `${ADDON_ID}/opened-log`;

/** Panel to story, outside the channel: a part of a log that the user opened. */
export function postOpenedPart(part: string): void {
  const story = document.querySelector<HTMLIFrameElement>("#storybook-preview-iframe")?.contentWindow;
  story?.postMessage({ [OPENED_LOG]: part }, location.origin);
}

export function onOpenedPart(listener: (part: string) => void): void {
  function receive({ source, origin, data }: MessageEvent<unknown>): void {
    const part = digText(data, OPENED_LOG);
    if (source === parent && origin === location.origin && part !== undefined) listener(part);
  }
  globalThis.addEventListener?.("message", receive);
}

/** Names a story's log. A position means something only in the log that it was taken in. */
export interface Offer {
  readonly storyId: string;
  /** Changes with the events, the options and `at`. `null` if the story has no log. */
  readonly digest: number | null;
}

/** What the story should show. */
export interface Cue extends Offer {
  /** `null` until the user moves, which leaves the story at its own `at`. */
  readonly position: Position | null;
  /** Whether it is about the log that the user opened. */
  readonly opened: boolean;
}

export interface SentLog extends Recording {
  readonly storyId: string;
  /** They arrive without their extensions. */
  readonly options: Options;
  readonly at: number | null;
  /** Whether the story also has a `Loan`. */
  readonly lends: boolean;
}

interface Part extends SentLog {
  readonly from: number;
  readonly total: number;
}

const PART_EVENTS = 5000;
const FNV_PRIME = 16_777_619;

/** Storybook's channel turns date strings into Dates and limits depth, so a log crosses it as JSON text. */
export function* splitLog(log: SentLog): Generator<string> {
  const total = log.events.length;
  const options = { ...log.options, extensions: undefined };
  let from = 0;
  do {
    const to = from + PART_EVENTS;
    const problems = to >= total ? log.problems : [];
    const rest: Omit<Part, "events"> = {
      ...log,
      options,
      from,
      total,
      lines: log.lines.slice(from, to),
      problems,
    };
    // Event by event, so that one which JSON cannot hold costs no other.
    const events = log.events.slice(from, to).map((event) => compactJson(event));
    yield `[${JSON.stringify({ ...rest, events: undefined })},[${events.join(",")}]]`;
    from = to;
  } while (from < total);
}

export function digestOf(parts: readonly string[]): number {
  let digest = 0;
  for (const part of parts) {
    for (let index = 0; index < part.length; index++)
      digest = Math.imul(digest ^ part.charCodeAt(index), FNV_PRIME);
  }
  return digest;
}

/** Gives a listener for parts, which reports the log as far as it has come. It is whole at a progress of 1. */
export function joinLog(onPart: (progress: number, log: SentLog) => void): (text: string) => void {
  let events: AcpEvent[] = [];
  let lines: number[] = [];
  return (text) => {
    const [part, added]: [Omit<Part, "events">, AcpEvent[]] = JSON.parse(text);
    if (part.from === 0) [events, lines] = [[], []];
    events.push(...added);
    lines.push(...part.lines);
    onPart(events.length < part.total ? events.length / part.total : 1, { ...part, events, lines });
  };
}
