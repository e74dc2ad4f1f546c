import { remove } from "../../editing/editor.js";
import { fieldsOf, openSession, setSession } from "../../editing/sessions.js";
import { isInScope, isReplayed, removeRow } from "../../editing/timeline.js";
import { isV2, type OpenSession, type Transaction } from "../../editing/transaction.js";
import { COMPACTION } from "../../entities/compaction.js";
import { MESSAGE } from "../../entities/message.js";
import { NOTICE } from "../../entities/notice.js";
import { isOnlyResumed, isRepeating, seemsLive } from "../../entities/replay.js";
import { ROW } from "../../entities/row.js";
import { TERMINAL } from "../../entities/terminal.js";
import { TURN } from "../../entities/turn.js";
import { textOf } from "../../model/content.js";
import { digText, isDeeperThan, isObject, NONE } from "../../model/json.js";
import type { JsonObject } from "../../model/values.js";
import * as table from "../../state/collections/table.js";
import { itemsOf } from "../../state/growing-fields.js";
import { all, countOf, find, has, show, tableOf } from "../../state/lists.js";
import { findMessage, findTarget } from "../messages/fold.js";
import { ROLES } from "../messages/handlers.js";
import { foldUpdate, hold, mayGrow, moveReplay, replayOf, settle, startNews, takeStock } from "./held.js";
import { mergeCall, mergeChild, mergePrompt, mergeSaid, withoutState } from "./merge.js";
import { readSaid, type Said } from "./messages.js";
import { discard, followTurn } from "./replace.js";
import { hasPlan } from "./seen.js";

// What becomes of each kind of update while a replay is under way.

/** Gives `false` for an update that shows the replay to be over, and leaves it unfolded. */
export function foldReplayed(tx: Transaction, data: OpenSession, update: JsonObject): boolean {
  const kind = digText(update, "sessionUpdate") ?? "";
  const role = ROLES.get(kind);
  const said = role && readSaid(tx, data, role, update);
  const isOwnState = kind === "state_update" && data.replay?.rootId === data.id;
  const isUnusable = isDeeperThan(update, tx.state.settings.limits.depth + 1);
  // The state of the session itself is live, and the rest of these add no row.
  if (
    (isOwnState && (isV2(tx) || tx.running.length === 0)) ||
    kind === "cursor_update" ||
    isUnusable ||
    (role && !said)
  ) {
    if (isOwnState) settle(tx, data);
    if (role) moveReplay(data, { speaking: null });
    foldUpdate(tx, data, update);
    return true;
  }
  if (said && isEmptyOpening(data, said, update)) return true;
  const { mode, stage, standing } = replayOf(data);
  if (mode === "replace" && standing === "open" && kind !== "notice") {
    // A replay starts as its history does, so this is live.
    if (stage === "answered" && said?.lane !== "prompt" && countOf(data, ROW) > 0) return false;
    discard(tx, replayOf(data).rootId);
  }
  takeStock(tx, data);
  const isPartOfIt = foldPiece(tx, data, kind, update, said);
  if (said && said.text !== "") moveReplay(data, { speaking: { lane: said.lane, id: said.id } });
  if (data.replay?.mode === "unasked" && data.replay.standing !== "open") {
    moveReplay(data, { mode: "part" });
    setSession(tx, data, "replaying", true, "replay-started");
  }
  return isPartOfIt;
}

/** v2 empties a message before it sends its chunks. What those are decides whether there is a message. */
function isEmptyOpening(data: OpenSession, said: Said, update: JsonObject): boolean {
  if (said.isChunk || said.content.length > 0 || said.role === "session" || isOnlyResumed(replayOf(data)))
    return false;
  if (isReplayed(data) && (isObject(update["_meta"]) || findTarget(data, { ...said, type: "message" })))
    return false;
  moveReplay(data, { speaking: null });
  return true;
}

function foldPiece(
  tx: Transaction,
  data: OpenSession,
  kind: string,
  update: JsonObject,
  said: Said | undefined,
): boolean {
  const { mode, seen, standing } = replayOf(data);
  const callId = kind.startsWith("tool_call") ? digText(update, "toolCallId") : undefined;
  const childId = kind === "subagent_update" ? digText(update, "sessionId") : undefined;
  const isAllNews = standing === "news" && (mode === "replace" || seen?.length === 0);
  if (callId !== undefined || childId !== undefined) moveReplay(data, { speaking: null });
  if (kind === "state_update") return foldState(tx, data, update);
  if (childId !== undefined) {
    if (isOnlyResumed(replayOf(data))) foldUpdate(tx, data, update);
    else if (isAllNews) foldUpdate(tx, data, withoutState(tx, update));
    else if (!mergeChild(tx, data, update, childId)) return false;
    const { state } = update;
    const child = openSession(tx, childId);
    const told = isObject(state) && { ...state, sessionUpdate: "state_update" };
    if (told && fieldsOf(tx, child).parentId === data.id && !(child.replay && foldReplayed(tx, child, told)))
      foldUpdate(tx, child, told);
  } else if (isAllNews) {
    if (mode === "replace") followTurn(tx, data, said, callId);
    if (said) dropRaced(tx, data, said);
    foldUpdate(tx, data, update);
  } else if (said)
    return said.lane === "prompt"
      ? mergePrompt(tx, data, update, said)
      : mergeSaid(tx, data, update, { ...said, lane: said.lane });
  else if (callId !== undefined) return mergeCall(tx, data, update, callId);
  else foldAside(tx, data, kind, update);
  return true;
}

/** Without an older history, only being sent again shows that a message before the first prompt was live. */
function dropRaced(tx: Transaction, data: OpenSession, { role, id, content }: Said): void {
  const message = id === null ? undefined : findMessage(data, role, id);
  if (!message || role === "user" || isInScope(data, "message", message.key)) return;
  const isEarly =
    table.first(tableOf(data, MESSAGE), (one) => one === message || one.role === "user") === message;
  if (!isEarly || !textOf(content).includes(textOf(show(MESSAGE, message).content))) return;
  remove(tx, data, MESSAGE, message.key, "replay-raced");
  removeRow(tx, data, "message", message.key, "replay-raced");
}

/** A child's states are replayed, and so are the marks that some v1 agents put around their turns. */
function foldState(tx: Transaction, data: OpenSession, update: JsonObject): boolean {
  const replay = replayOf(data);
  const { rootId, seen, next, standing, mode, current } = replay;
  const isBusy = update["state"] === "running" || update["state"] === "requires_action";
  if (isOnlyResumed(replay)) foldUpdate(tx, data, update);
  else if (rootId === data.id) {
    if (seemsLive(replay)) return false;
    // The turns that were seen are kept, and a mark would make them again.
    const isBeyond = mode !== "replace" && standing === "news" && current === null && next === seen?.length;
    if (isBeyond || seen?.length === 0) foldUpdate(tx, data, update);
  } else {
    const turns = replay.turns + Number(!replay.isBusy && (isBusy || replay.turns === 0));
    const known = countOf(data, TURN);
    if (!isBusy || turns > known) settle(tx, data);
    moveReplay(data, { turns, isBusy });
    const isCut = fieldsOf(tx, data).activity === "unknown" && turns >= known;
    if (turns > known || (!isBusy && (isCut || data.turns.open !== null))) foldUpdate(tx, data, update);
    // A replay of only its last runs shows by what follows whether this one is new.
    else if (isBusy && !replay.isBusy && fieldsOf(tx, data).activity === "idle") hold(data, update);
  }
  return true;
}

/** A plan, a terminal, a compaction or a notice is news where the rows around it are. */
function foldAside(tx: Transaction, data: OpenSession, kind: string, update: JsonObject): void {
  const { standing, seen, held } = replayOf(data);
  const isNews = seemsLive(replayOf(data)) || judgeAside(data, kind, update);
  if (isNews === false) return;
  if (isNews || standing === "news") foldUpdate(tx, data, update);
  else if (standing !== "doubtful" && kind.startsWith("plan") && hasPlan(seen ?? NONE, update))
    // What was held is how the plan stood on the way to this.
    moveReplay(data, { held: itemsOf(held).filter(({ sessionUpdate }) => sessionUpdate !== kind) });
  else hold(data, update);
}

/** Whether an update is to be folded, where the entity that it names can tell. */
function judgeAside(data: OpenSession, kind: string, update: JsonObject): boolean | undefined {
  const { standing } = replayOf(data);
  if (kind === "notice")
    return (
      standing === "open" ||
      standing === "news" ||
      !all(data, NOTICE).some(({ title }) => title === update["title"])
    );
  // A terminal leaves out for itself what it has had.
  if (standing !== "doubtful" && has(data, TERMINAL, digText(update, "terminalId") ?? "")) return true;
  const compaction = find(data, COMPACTION, digText(update, "compactionId") ?? "");
  if (!compaction || (standing === "news" && isInScope(data, "compaction", compaction.id))) return undefined;
  return (
    compaction.status === "unresolved" && kind === "compaction_update" && update["status"] !== "in_progress"
  );
}

/** Whether what an extension reports now is not yet in the state. */
export function takesNews(tx: Transaction, data: OpenSession): boolean {
  if (data.replay?.standing === "doubtful") startNews(tx, data);
  return !isRepeating(data) || mayGrow(replayOf(data));
}
