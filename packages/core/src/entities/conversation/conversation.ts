import { NONE, orNone } from "../../model/json.js";
import { memoise } from "../../model/memoise.js";
import type { JsonObject } from "../../model/values.js";
import * as table from "../../state/collections/table.js";
import { countOf, find, tableOf } from "../../state/lists.js";
import type { SessionData } from "../../state/session-data.js";
import { dataOf, type AcpState } from "../../state/state.js";
import { isSameList, rangeOf, type ListWindow } from "../../state/windows.js";
import { PENDING_PROMPT, type PendingPrompt } from "../prompts/pending-prompt.js";
import { REJECTED_PROMPT } from "../rejected-prompts/rejected-prompt.js";
import { getSession } from "../sessions/session.js";
import { openTurnIndex } from "../timeline/fold.js";
import { ROW } from "../timeline/row.js";
import { TURN, type StopReason, type Turn } from "../turns/turn.js";
import { entriesOf, entriesSince, sourcesOf, type ConversationRow, type Sources } from "./entries.js";
import { Outline, type Part } from "./outline.js";

/** A prompt and all that came of it. What comes before any prompt, or in a turn that none started, is one too. */
export interface Exchange {
  readonly key: string;
  readonly status: "queued" | "running" | "ended" | "rejected";
  readonly stopReason: StopReason | null;
  /** Whether it was cancelled, whatever its stop reason says. */
  readonly cancelled: boolean;
  readonly error: JsonObject | null;
  readonly startedAt: number | null;
  readonly endedAt: number | null;
  readonly rows: readonly ConversationRow[];
}

/** What was made of the last state that was asked about. The next one nearly always goes on from it. */
interface Reading {
  outline: Outline;
  sources: Sources;
  turns: table.Table<Turn>;
  /** Everything that the exchanges depend on. */
  inputs: readonly unknown[];
  readonly windows: Map<
    string,
    { readonly inputs: readonly unknown[]; readonly exchanges: readonly Exchange[] }
  >;
}

const KEPT_WINDOWS = 64;
/** An agent may still report on these. The exchanges of older turns are given out without another look. */
const RECENT_TURNS = 2;
const BLANK = { stopReason: null, cancelled: false, error: null, startedAt: null, endedAt: null };

/** By the session's first row, which outlasts changes to the rest. Before there is one, by what else comes first. */
const readings = new WeakMap<object, Reading>();

const queued = memoise(({ key }: PendingPrompt): Exchange => ({
  key: `prompt:${key}`,
  status: "queued",
  ...BLANK,
  rows: [{ type: "prompt", key }],
}));

function outcomeOf(data: SessionData, part: Part, mayStart: boolean): Omit<Exchange, "key" | "rows"> {
  const { first, cutBy } = part;
  if (first.row.type === "rejectedPrompt") {
    const { error, at } = find(data, REJECTED_PROMPT, first.row.key) ?? REJECTED_PROMPT.blank;
    return { status: "rejected", ...BLANK, error, endedAt: at };
  }
  const turn = find(data, TURN, String(part.turn));
  if (!turn)
    return { status: mayStart && part.turn !== null && !part.isAnswered ? "queued" : "ended", ...BLANK };
  const startedAt = part.joinedAt ?? turn.startedAt;
  if (cutBy) return { status: "ended", ...BLANK, startedAt, endedAt: cutBy.source.at ?? null };
  const { stopReason, cancelled, error, endedAt } = turn;
  const status = turn.rejected ? "rejected" : openTurnIndex(data) === part.turn ? "running" : "ended";
  return { status, stopReason, cancelled, error, startedAt, endedAt };
}

function show(data: SessionData, part: Part, isLast: boolean, isOpen: boolean): Exchange {
  const { shown, key } = part;
  if (shown && part.isSettled) return shown;
  const hasSameRows =
    shown?.rows.length === part.rows.length &&
    shown.rows.every((row, index) => isSameRow(row, part.rows[index]));
  const exchange = {
    key,
    ...outcomeOf(data, part, isLast && isOpen),
    rows: hasSameRows ? shown.rows : [...part.rows],
  };
  part.isSettled =
    exchange.status !== "running" && (part.turn ?? -Infinity) < countOf(data, TURN) - RECENT_TURNS;
  return (part.shown = shown && isSameList(Object.values(shown), Object.values(exchange)) ? shown : exchange);
}

function isSameRow(a: ConversationRow, b: ConversationRow | undefined): boolean {
  return a.type === b?.type && a.key === b.key;
}

/** Adds the new rows to the outline. Where rows have gone or a past turn has changed, it begins again. */
function catchUp(reading: Reading, state: AcpState, sessionId: string, mayGoOn: boolean): void {
  const data = dataOf(state, sessionId);
  const { outline } = reading;
  const turns = tableOf(data, TURN);
  const { count } = reading.turns;
  const recent = table.slice(reading.turns, Math.max(0, count - RECENT_TURNS), count);
  const isPastSame =
    mayGoOn && table.changes(reading.turns, turns)?.every(([old]) => !old || recent.includes(old));
  const added = isPastSame ? entriesSince(state, sessionId, reading.sources) : undefined;
  if (added && outline.goesOnWith(added)) for (const entry of added) outline.add(state, sessionId, entry);
  else {
    const shown = new Map(outline.parts.map((part) => [part.key, part.shown]));
    reading.outline = new Outline();
    for (const entry of entriesOf(state, sessionId)) reading.outline.add(state, sessionId, entry);
    for (const part of reading.outline.parts) part.shown = shown.get(part.key);
  }
  reading.sources = sourcesOf(state, sessionId);
  reading.turns = turns;
}

/** The timeline as a chat window draws it, with requests and notices in their place, and waiting prompts last. */
export function listConversation(
  state: AcpState,
  sessionId: string,
  window?: ListWindow,
): readonly Exchange[] {
  const session = getSession(state, sessionId);
  if (!session) return NONE;
  const data = dataOf(state, sessionId);
  const sources = sourcesOf(state, sessionId);
  const prompts = tableOf(data, PENDING_PROMPT);
  const { protocolVersion, status } = state.connection;
  const isOpen = !session.closed && status !== "closed";
  const inputs = [protocolVersion, isOpen, openTurnIndex(data), prompts, tableOf(data, TURN), ...sources];
  const head =
    table.slice(tableOf(data, ROW), 0, 1)[0] ??
    entriesOf(state, sessionId)[0]?.source ??
    table.first(prompts);
  if (!head) return NONE;
  const reading: Reading = readings.get(head) ?? {
    outline: new Outline(),
    sources,
    turns: table.EMPTY,
    inputs: NONE,
    windows: new Map(),
  };
  readings.set(head, reading);
  if (!isSameList(reading.inputs, inputs)) {
    catchUp(reading, state, sessionId, reading.inputs[0] === protocolVersion);
    reading.inputs = inputs;
  }
  const {
    outline: { parts },
    windows,
  } = reading;
  // As the callback of `map`, a selector is given more than it asked for.
  const wanted = typeof window === "object" ? window : { last: Infinity };
  const [start, end] = rangeOf(wanted, parts.length + prompts.count);
  const name = JSON.stringify(wanted);
  const before = windows.get(name);
  if (before?.inputs === reading.inputs) return before.exchanges;
  const found = parts.slice(start, end).map((part) => show(data, part, part === parts.at(-1), isOpen));
  if (end > parts.length)
    found.push(
      ...table
        .values(prompts)
        .slice(Math.max(0, start - parts.length), end - parts.length)
        .map(queued),
    );
  const exchanges = before && isSameList(before.exchanges, found) ? before.exchanges : orNone(found);
  if (!before && windows.size >= KEPT_WINDOWS) windows.clear();
  windows.set(name, { inputs: reading.inputs, exchanges });
  return exchanges;
}
