import { PENDING_PROMPT, type PendingPrompt } from "../../entities/pending-prompt.js";
import { REJECTED_PROMPT } from "../../entities/rejected-prompt.js";
import { getSession } from "../../entities/session.js";
import { TURN, type Turn } from "../../entities/turn.js";
import { NONE } from "../../model/json.js";
import { memoise } from "../../model/memoise.js";
import * as table from "../../state/collections/table.js";
import { countOf, find, tableOf } from "../../state/lists.js";
import type { SessionData } from "../../state/session-data.js";
import { dataOf, type AcpState } from "../../state/state.js";
import { isSameList, rangeOf, type ListWindow } from "../../state/windows.js";
import type { Exchange } from "./conversation.js";
import {
  changesSince,
  entriesOf,
  exchangeKey,
  sourcesOf,
  type ConversationRow,
  type Entry,
  type Sources,
} from "./entries.js";
import { isSameRow, Outline, type Part } from "./outline.js";

/** A row, and the exchange that it has gone into. */
export interface Placed extends Entry {
  readonly exchange: Pick<Part, "key" | "index">;
}

/** What has happened to a session's rows since it was last read. */
export interface News {
  /** The reader has begun again, so `added` is all that there is. */
  readonly isFresh: boolean;
  readonly gone: readonly ConversationRow[];
  readonly added: readonly Placed[];
}

/** An agent may still report on these. The exchanges of older turns are given out without another look. */
const RECENT_TURNS = 2;
const BLANK = { stopReason: null, cancelled: false, error: null, startedAt: null, endedAt: null };

const queued = memoise(({ key }: PendingPrompt): Exchange => ({
  key: exchangeKey({ type: "prompt", key }),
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
  const status = turn.rejected ? "rejected" : data.turns.open === part.turn ? "running" : "ended";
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

/** Follows one session's exchanges from state to state. The next state nearly always goes on from the last. */
export class Reader {
  private readonly sessionId: string;
  private outline = new Outline();
  private sources: Sources = NONE;
  private turns: table.Table<Turn> = table.EMPTY;
  private prompts: table.Table<PendingPrompt> = table.EMPTY;
  private isOpen = false;
  /** Everything that the exchanges depend on. */
  private inputs: readonly unknown[] = NONE;

  constructor(sessionId: string) {
    this.sessionId = sessionId;
  }

  /** Gives `undefined` if no exchange can have changed. */
  catchUp(state: AcpState): News | undefined {
    const { sessionId } = this;
    const data = dataOf(state, sessionId);
    const [sources, turns] = [sourcesOf(state, sessionId), tableOf(data, TURN)];
    const prompts = tableOf(data, PENDING_PROMPT);
    const { protocolVersion, status } = state.connection;
    const isOpen = !getSession(state, sessionId)?.closed && status !== "closed";
    const inputs = [protocolVersion, isOpen, data.turns.open, prompts, turns, ...sources];
    if (isSameList(this.inputs, inputs)) return undefined;

    const news = this.inputs[0] === protocolVersion && this.goOn(state, turns);
    const { gone, added } = news || this.beginAgain(state);
    if (!news || prompts !== this.prompts) {
      for (const { key } of news ? table.values(this.prompts) : NONE) gone.push({ type: "prompt", key });
      for (const source of table.values(prompts)) {
        const exchange = { key: queued(source).key, index: Infinity };
        added.push({ row: { type: "prompt", key: source.key }, source, place: Infinity, exchange });
      }
    }
    Object.assign(this, { sources, turns, prompts, isOpen, inputs });
    return { isFresh: !news, gone, added };
  }

  /** Of the state that it has caught up with. */
  exchanges(state: AcpState, window: ListWindow): Exchange[] {
    const { parts } = this.outline;
    const data = dataOf(state, this.sessionId);
    const [start, end] = rangeOf(window, parts.length + this.prompts.count);
    const found = parts.slice(start, end).map((part) => show(data, part, part === parts.at(-1), this.isOpen));
    if (end <= parts.length) return found;
    return found.concat(
      table.slice(this.prompts, Math.max(0, start - parts.length), end - parts.length).map(queued),
    );
  }

  keys(): string[] {
    return [...this.outline.parts, ...table.values(this.prompts).map(queued)].map(({ key }) => key);
  }

  /** It gives up where a row has moved, one that mattered has gone, or a past turn has changed. */
  private goOn(
    state: AcpState,
    turns: table.Table<Turn>,
  ): { gone: ConversationRow[]; added: Placed[] } | false {
    const { count } = this.turns;
    const recent = table.slice(this.turns, Math.max(0, count - RECENT_TURNS), count);
    if (!table.changes(this.turns, turns)?.every(([old]) => !old || recent.includes(old))) return false;
    const changes = changesSince(state, this.sessionId, this.sources);
    if (!changes?.gone.every((row) => this.outline.remove(row)) || !this.outline.goesOnWith(changes.added))
      return false;
    return { gone: changes.gone, added: this.place(state, changes.added) };
  }

  private beginAgain(state: AcpState): { gone: ConversationRow[]; added: Placed[] } {
    const shown = new Map(this.outline.parts.map((part) => [part.key, part.shown]));
    this.outline = new Outline();
    const added = this.place(state, entriesOf(state, this.sessionId));
    for (const part of this.outline.parts) part.shown = shown.get(part.key);
    return { gone: [], added };
  }

  private place(state: AcpState, entries: readonly Entry[]): Placed[] {
    return entries.map((entry) => ({ ...entry, exchange: this.outline.add(state, this.sessionId, entry) }));
  }
}
