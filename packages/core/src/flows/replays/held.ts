import { Report, Unusable } from "../../editing/report.js";
import { diagnose, type OpenSession, type Transaction } from "../../editing/transaction.js";
import { NO_PROGRESS, REPLAY, type Lane, type Replay } from "../../entities/replay.js";
import { ROW } from "../../entities/row.js";
import { hasTasksIn } from "../../entities/task-board.js";
import { TERMINAL } from "../../entities/terminal.js";
import { findToolCall, TOOL_CALL } from "../../entities/tool-call.js";
import { digText, NONE, ownCopy } from "../../model/json.js";
import type { JsonObject } from "../../model/values.js";
import { push } from "../../state/collections/growing.js";
import * as table from "../../state/collections/table.js";
import { setFacts } from "../../state/facts.js";
import { itemsOf } from "../../state/growing-fields.js";
import { all, countOf, tableOf } from "../../state/lists.js";
import { HISTORY_UPDATES } from "../history/index.js";
import { findMessage } from "../messages/fold.js";
import { ROLES } from "../messages/handlers.js";
import { unpairCalls } from "./calls.js";
import { isAtEnd, isSure, type Match } from "./match.js";
import { placeNews } from "./order.js";
import { exchangesOf } from "./seen.js";

// Where a replay stands, and what becomes of the pieces that it holds until later ones show what they are.

export function replayOf(data: OpenSession): Replay {
  return data.replay ?? REPLAY.blank;
}

export function moveReplay(data: OpenSession, change: Partial<Replay>): void {
  data.replay &&= { ...data.replay, ...change };
}

/** Takes stock of the history, as it is before the replay changes anything. */
export function takeStock(tx: Transaction, data: OpenSession): void {
  if (data.replay?.seen !== null) return;
  const seen = exchangesOf(tx.state, data);
  const wasBusy =
    data.turns.open !== null ||
    table.hasMembers(tableOf(data, TOOL_CALL), "unfinished") ||
    hasTasksIn(tx.state.board, `detachedFrom:${data.id}`);
  moveReplay(data, { seen, wasBusy, seq: tx.seq, turn: data.turns.open });
  if (seen.length === 0 && data.replay.mode !== "unasked") moveReplay(data, { standing: "news" });
  for (const { id } of all(data, TERMINAL)) setFacts(data, TERMINAL.facts, id, { retold: 0 });
}

const kindOf = (update: JsonObject): string => digText(update, "sessionUpdate") ?? "";
const roleOf = (update: JsonObject): ReturnType<typeof ROLES.get> => ROLES.get(kindOf(update));
const isCall = (update: JsonObject): boolean => kindOf(update).startsWith("tool_call");
const isNoState = (update: JsonObject): boolean => kindOf(update) !== "state_update";
const isItem = (update: JsonObject): boolean => roleOf(update) !== undefined || isCall(update);

/** Folds an update as if there were no replay to compare it with. */
export function foldUpdate(tx: Transaction, data: OpenSession, update: JsonObject): void {
  const kind = kindOf(update);
  try {
    HISTORY_UPDATES.get(kind)?.(tx, new Report(tx, update, kind), data.id);
  } catch (error) {
    // It may be one of many that were held.
    if (!(error instanceof Unusable)) throw error;
    diagnose(tx, "invalid-event", error.message);
  }
}

export function hold(data: OpenSession, update: JsonObject): void {
  moveReplay(data, { held: push(replayOf(data).held, ownCopy(update)) });
}

function release(tx: Transaction, data: OpenSession, isNews: (update: JsonObject) => boolean): void {
  const held = itemsOf(replayOf(data).held);
  moveReplay(data, { held: NONE });
  for (const update of held) if (isNews(update)) foldUpdate(tx, data, update);
}

/** What was held, and what follows, is news: in the current exchange, or else in one of its own. */
export function startNews(tx: Transaction, data: OpenSession): void {
  const { standing } = replayOf(data);
  if (standing !== "repeated" && standing !== "news") {
    unpairCalls(data);
    moveReplay(data, { current: null, turn: null, unpaired: NONE });
  }
  if (standing !== "news") data.openMessage = null;
  moveReplay(data, { standing: "news", placedRows: replayOf(data).placedRows ?? countOf(data, ROW) });
  release(tx, data, () => true);
}

/** Takes the replay to be in a seen exchange. Its prompt is known, and what else was held goes on waiting. */
export function enter(data: OpenSession, place: number): void {
  const { seen, current, next, held, progress } = replayOf(data);
  const exchange = seen?.[place];
  if (place >= next) {
    unpairCalls(data);
    placeNews(data, exchange?.row);
    if (place !== current) moveReplay(data, { unpaired: NONE });
  }
  moveReplay(data, {
    current: place,
    next: place + 1,
    standing: "repeated",
    progress: place === current ? progress : NO_PROGRESS,
    turn: exchange?.prompt?.turn ?? null,
    held: place >= next && exchange?.prompt ? itemsOf(held).filter((one) => roleOf(one) !== "user") : held,
  });
}

/** A piece repeats an item. What was held before it is news only if the exchange may have a gap. */
export function follow(
  tx: Transaction,
  data: OpenSession,
  lane: Lane,
  { place, item, index, offset }: Match,
): void {
  const before = replayOf(data);
  if (before.standing === "open") settleStart(tx, data, place === 0 && before.seen?.[0]?.mayLack === false);
  if (place !== before.current || !isSure(before)) enter(data, place);
  const { seen, held, stage, progress } = replayOf(data);
  moveReplay(data, { turn: item.turn });
  if (itemsOf(held).some(isItem) && seen?.[place]?.mayLack) startNews(tx, data);
  // A further word on an item that the replay has passed, such as a child's end, says nothing of the order.
  if ((index - progress[lane].index || offset - progress[lane].offset) > 0) placeNews(data, item.row);
  moveReplay(data, { standing: "repeated", held: NONE, stage: stage === "answered" ? "late" : stage });
}

/** Only a replay's end is marked. What came before its first known piece was live if it comes again, and else older. */
export function settleStart(tx: Transaction, data: OpenSession, isWhole: boolean): void {
  const isKnown = (update: JsonObject): boolean => {
    const [role, id] = [roleOf(update), digText(update, "messageId")];
    if (role) return id !== undefined && findMessage(data, role, id) !== undefined;
    return findToolCall(data, digText(update, "toolCallId") ?? "") !== undefined;
  };
  const older = itemsOf(replayOf(data).held).filter((one) => !isItem(one) || !(isWhole || isKnown(one)));
  moveReplay(data, { held: older, unpaired: NONE });
  if (older.some(isItem)) startNews(tx, data);
  else release(tx, data, isNoState);
}

/** The replayed exchange is over, so nothing more can speak for what is held. */
export function settle(tx: Transaction, data: OpenSession): void {
  const { standing, current, next, held, mode, wasBusy } = replayOf(data);
  if (standing === "open" && (wasBusy || !itemsOf(held).some(isItem))) return release(tx, data, isNoState);
  // Another answer to the same prompt is another exchange, unless this is just where that prompt was due.
  const hasAnswer = itemsOf(held).some((update) => roleOf(update) === "agent" || isCall(update));
  const isDue = current === next && (next > 0 || mode === "merge");
  if (standing === "prompted" && current !== null && (isDue || !hasAnswer)) enter(data, current);
  const replay = replayOf(data);
  if (itemsOf(replay.held).some(isItem) || (itemsOf(replay.held).length > 0 && mayGrow(replay)))
    startNews(tx, data);
  moveReplay(data, { held: NONE });
  if (isSure(replayOf(data))) placeNews(data, replay.seen?.[replay.next]?.row);
}

/** Whether the replay has got to where the state stopped listening. */
export function mayGrow(replay: Replay): boolean {
  const { seen, current } = replay;
  return isSure(replay) && isAtEnd(replay) && seen?.[current ?? -1]?.mayLack === true;
}
