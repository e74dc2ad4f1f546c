import { MESSAGE } from "../../entities/message.js";
import { ROW, rowKey } from "../../entities/row.js";
import { TURN } from "../../entities/turn.js";
import { factsOf } from "../../state/facts.js";
import { find } from "../../state/lists.js";
import { dataOf, type AcpState } from "../../state/state.js";
import type { Exchange } from "./conversation.js";
import { exchangeKey, type ConversationRow, type Entry } from "./entries.js";

/** An exchange as it is being gathered. */
export interface Part {
  readonly key: string;
  readonly index: number;
  readonly first: Entry;
  readonly rows: ConversationRow[];
  turn: number | null;
  /** Whether the agent has put anything in the timeline after the prompt. */
  isAnswered: boolean;
  /** The prompt that came while this one's turn went on. */
  cutBy?: Entry;
  /** When its own prompt came, if that was during another's turn. */
  readonly joinedAt: number | null | undefined;
  /** The exchange as it was last given out, and whether that still holds. */
  shown?: Exchange | undefined;
  isSettled: boolean;
}

export function isSameRow(a: ConversationRow, b: ConversationRow | undefined): boolean {
  return a.type === b?.type && a.key === b.key;
}

/** Sorts a session's rows into exchanges, one row after another. */
export class Outline {
  readonly parts: Part[] = [];
  /** The exchange that a row without a turn goes into. */
  private current: Part | undefined;
  /** Of several exchanges in one turn, the last. */
  private readonly byTurn = new Map<number, Part>();
  private lastPlace = -Infinity;
  /** The calls that requests have named. One whose row comes later draws its request after it. */
  private readonly asked = new Set<string>();
  /** The rows that decided nothing about others, and so can go without a trace. */
  private readonly loose = new Map<string, Part>();

  /** Takes a row out, and gives whether that could be done without beginning again. */
  remove(row: ConversationRow): boolean {
    const part = this.loose.get(rowKey(row));
    if (!part || row.type === "toolCall") return false;
    this.loose.delete(rowKey(row));
    part.rows.splice(
      part.rows.findIndex((other) => isSameRow(other, row)),
      1,
    );
    part.isSettled = false;
    return true;
  }

  /** Whether these rows all belong after those that it has. */
  goesOnWith(entries: readonly Entry[]): boolean {
    return entries.every(
      ({ row, place }) => place > this.lastPlace && !(row.type === "toolCall" && this.asked.has(row.key)),
    );
  }

  add(state: AcpState, sessionId: string, entry: Entry): Part {
    const { row, source } = entry;
    const { turn = null, toolCallId } = source;
    const data = dataOf(state, sessionId);
    const message = row.type === "message" ? find(data, MESSAGE, row.key) : undefined;
    const owner = turn === null ? undefined : this.byTurn.get(turn);
    // In v1 a user's message inside a turn steers it. In v2 it is a prompt that the agent has let in.
    const isPrompt =
      message?.role === "user" &&
      message.parentId === null &&
      (!owner || state.connection.protocolVersion === 2);
    let part = owner ?? this.current;
    // A prompt that came just before its turn, and has no answer yet, takes that turn.
    const adopts = part?.turn === null && !part.isAnswered && part.first.row.type === "message";
    const isOwn = row.type === "rejectedPrompt";
    if (!part || isPrompt || isOwn || (turn !== null && !owner && !adopts)) {
      if (owner) Object.assign(owner, { cutBy: entry, isSettled: false });
      part = {
        key: factsOf(data, ROW.facts, rowKey(row)).exchange ?? exchangeKey(row),
        index: this.parts.length,
        first: entry,
        rows: [],
        turn,
        joinedAt: owner && source.at,
        isAnswered: false,
        isSettled: false,
      };
      this.parts.push(part);
    }
    const isAnswer = !isPrompt && source.turn !== undefined;
    const itsTurn = find(data, TURN, String(turn));
    const isLoose =
      part === this.current && part.turn === (turn ?? part.turn) && (part.isAnswered || !isAnswer || itsTurn);
    if (isLoose) this.loose.set(rowKey(row), part);
    if (turn !== null) this.byTurn.set((part.turn = turn), part);
    if (!isOwn && !itsTurn?.rejected) this.current = part;
    if (toolCallId) this.asked.add(toolCallId);
    part.isAnswered ||= isAnswer;
    part.isSettled = false;
    part.rows.push(row);
    this.lastPlace = entry.place;
    return part;
  }
}
