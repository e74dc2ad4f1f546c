import type { AcpEvent, Options } from "@acp-fold/core";
import type { Recording } from "@acp-fold/core/recording";
import { digText } from "../inspector/log/frame.js";
import type { Position } from "../inspector/log/position.js";
import { compactJson } from "../inspector/text/json.js";

export const ADDON_ID = "acp-fold";
export const PANEL_ID = `${ADDON_ID}/panel`;

/** Story to panel: a part of the story's log. */
export const STORY_LOG = `${ADDON_ID}/story-log`;

/** Panel to story: a `Cue`. */
export const CUE = `${ADDON_ID}/cue`;

// In development the channel also goes to Storybook's server, and a log that the user opened must stay in the page.
const OPENED_LOG = `${ADDON_ID}/opened-log`;

/** Panel to story, outside the channel: a part of a log that the user opened. */
export function postOpenedPart(part: string): void {
  const story = document.querySelector<HTMLIFrameElement>("#storybook-preview-iframe")?.contentWindow;
  story?.postMessage({ [OPENED_LOG]: part }, location.origin);
}

export function onOpenedPart(listener: (part: string) => void, signal: AbortSignal): void {
  function receive({ source, origin, data }: MessageEvent<unknown>): void {
    const part = digText(data, OPENED_LOG);
    if (source === parent && origin === location.origin && part !== undefined) listener(part);
  }
  addEventListener("message", receive, { signal });
}

/** What the story should show. */
export interface Cue {
  readonly storyId: string;
  /** `null` until the user moves, which leaves the story at its own `at`. */
  readonly position: Position | null;
  /** Whether it is about the log that the user opened. */
  readonly opened: boolean;
}

export interface SentLog extends Recording {
  readonly storyId: string;
  readonly options: Options;
  readonly at: number | null;
}

interface Part extends SentLog {
  readonly from: number;
  readonly total: number;
}

const PART_EVENTS = 5000;

/** Storybook's channel turns date strings into Dates and limits depth, so a log crosses it as JSON text. */
export function* splitLog(log: SentLog): Generator<string> {
  const total = log.events.length;
  let from = 0;
  do {
    const to = from + PART_EVENTS;
    const problems = to >= total ? log.problems : [];
    const rest: Omit<Part, "events"> = { ...log, from, total, lines: log.lines.slice(from, to), problems };
    // Event by event, so that one which JSON cannot hold costs no other.
    const events = log.events.slice(from, to).map((event) => compactJson(event));
    yield `[${JSON.stringify({ ...rest, events: undefined })},[${events.join(",")}]]`;
    from = to;
  } while (from < total);
}

/** Gives a listener for parts, which reports how far the log has come, and the log once it is whole. */
export function joinLog(
  onPart: (progress: number, log: SentLog | undefined) => void,
): (text: string) => void {
  let events: AcpEvent[] = [];
  let lines: number[] = [];
  return (text) => {
    const [part, added]: [Omit<Part, "events">, AcpEvent[]] = JSON.parse(text);
    if (part.from === 0) [events, lines] = [[], []];
    events.push(...added);
    lines.push(...part.lines);
    if (events.length < part.total) onPart(events.length / part.total, undefined);
    else onPart(1, { ...part, events, lines });
  };
}
