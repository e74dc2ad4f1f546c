import type { UpdateHandler } from "../../editing/handlers.js";
import {
  familyOf,
  fieldsOf,
  hasSession,
  moveTurns,
  openSession,
  setSession,
} from "../../editing/sessions.js";
import { isFromEarlierProcess } from "../../editing/timeline.js";
import type { OpenSession, Transaction } from "../../editing/transaction.js";
import { REPLAY, type Replay } from "../../entities/replay.js";
import { SESSION } from "../../entities/session.js";
import { TERMINAL } from "../../entities/terminal.js";
import { TOOL_CALL } from "../../entities/tool-call.js";
import { TURN } from "../../entities/turn.js";
import type { RequestId } from "../../model/events.js";
import { NONE } from "../../model/json.js";
import { keyBy, setFacts } from "../../state/facts.js";
import { all } from "../../state/lists.js";
import { EMPTY_SESSION_DATA } from "../../state/session-data.js";
import { dataOf } from "../../state/state.js";
import { adoptCompleted, checkTitle } from "../calls/fold.js";
import { markUnfinished } from "../calls/status.js";
import { abandonDetached } from "../tasks/work.js";
import { endCompactions } from "../turns/compactions.js";
import { NO_OUTCOME, UNKNOWN_STATE } from "../turns/decode.js";
import { closeTurn, reportState } from "../turns/fold.js";
import { unpairCalls } from "./calls.js";
import { moveReplay, replayOf, settle, takeStock } from "./held.js";
import { isAtEnd } from "./match.js";
import { putInOrder } from "./order.js";
import { commit, coveredBy, rollBack } from "./replace.js";
import { foldReplayed } from "./updates.js";

// When a replay begins and ends. Nothing marks its start, and in v1 its response may come before its end.

/** Any piece of a late replay may be its last. A sort costs the whole history, so further ones wait for its end. */
const EAGER_SORTS = 8;

/** Gives an update to its handler, or to the replay that its session is in. */
export function behindReplay(handler: UpdateHandler): UpdateHandler {
  return (tx, update, sessionId) => {
    let known = dataOf(tx.state, sessionId);
    if (known === EMPTY_SESSION_DATA)
      known = dataOf(tx.state, keyBy(tx.state, SESSION.aliases.replayed, sessionId) ?? sessionId);
    if (known.replay === null) return handler(tx, update, sessionId);
    const data = openSession(tx, sessionId);
    if (!foldReplayed(tx, data, update.source)) {
      // A history that this state has not seen is shown late, which is better than lost as an echo.
      if (data.replay?.standing === "doubtful") moveTurns(data, { absorbsEcho: false });
      finishAll(tx, known.replay.rootId);
      handler(tx, update, sessionId);
    } else if (data.replay?.stage === "late" && (data.replay.sorts < EAGER_SORTS || !mayGoOn(data.replay)))
      putInOrder(tx, data);
  };
}

/** Only a replay of `all` can take the history's place. */
export function requestReplay(
  tx: Transaction,
  root: OpenSession,
  requestId: RequestId,
  wanted: "all" | "part" | "none",
): void {
  const { replay } = root;
  const whole = tx.state.settings.replay === "replace" ? "replace" : "merge";
  if (replay?.rootId !== root.id || replay.stage !== "asked" || replay.mode === "unasked")
    startReplay(tx, root, [requestId], wanted === "all" ? whole : wanted === "none" ? "unasked" : wanted);
  // A second request gets a replay of its own, after the first.
  else if (wanted !== "none") moveReplay(root, { requestIds: [...replay.requestIds, requestId] });
}

function startReplay(
  tx: Transaction,
  root: OpenSession,
  requestIds: Replay["requestIds"],
  mode: Replay["mode"],
): void {
  const outer = root.replay?.rootId;
  // What an ancestor's replay has discarded would be lost if that replay no longer covered this session.
  if (outer !== undefined && root.backup) dropReplay(tx, openSession(tx, outer));
  if (!hasSession(tx, root.id)) return;
  for (const id of familyOf(tx.state, root.id)) {
    const data = openSession(tx, id);
    if (data.replay?.rootId === id && data.replay.stage === "asked" && data !== root) continue;
    finish(tx, data);
    data.replay = { ...REPLAY.blank, rootId: root.id, mode, requestIds: data === root ? requestIds : NONE };
    if (mode !== "unasked") setSession(tx, data, "replaying", true, "replay-started");
  }
}

/** The marker. Each child has its own. */
export function completeReplay(tx: Transaction, data: OpenSession): void {
  const { replay } = data;
  if (!replay) return;
  if (replay.rootId === data.id) for (const covered of coveredBy(tx, data.id)) commit(tx, covered);
  // A child's backup is needed for as long as its root's replay can fail.
  if (data.backup) return stopReplaying(tx, data);
  finish(tx, data);
  if (replay.requestIds.length > 1) startReplay(tx, data, replay.requestIds.slice(1), replay.mode);
}

export function answerReplay(
  tx: Transaction,
  root: OpenSession,
  requestId: RequestId,
  outcome: "wait" | "end" | "fail",
): void {
  if (outcome === "wait" && fieldsOf(tx, root).activity === "unknown" && root.turns.open === null)
    setSession(tx, root, "activity", "idle", "session-opened");
  const { requestIds, mode } = root.replay ?? { ...REPLAY.blank, requestIds: [requestId] };
  const others = requestIds.filter((id) => id !== requestId);
  if (requestIds[0] !== requestId) return moveReplay(root, { requestIds: others });
  if (outcome === "fail") dropReplay(tx, root);
  else if (outcome === "wait" && others.length === 0 && mayGoOn(root.replay))
    for (const data of coveredBy(tx, root.id)) {
      conclude(tx, data);
      moveReplay(data, { stage: "answered", requestIds: NONE });
    }
  else finishAll(tx, root.id);
  if (others.length > 0) startReplay(tx, root, others, mode);
}

/** Whether pieces that come after the response would double the history, unless they are taken as replayed. */
function mayGoOn(replay: Replay | null): boolean {
  if (replay === null) return false;
  const { seen, next, current, mode, standing } = replay;
  if (seen === null || standing === "prompted") return true;
  return mode === "replace" ? seen.length > 0 : next < seen.length || (current !== null && !isAtEnd(replay));
}

/** A prompt is being sent, and may overtake what is left of a replay that was answered early. */
export function overtakeReplay(tx: Transaction, root: OpenSession): void {
  const { replay } = root;
  if (!replay || replay.rootId !== root.id || (replay.stage === "asked" && replay.mode !== "unasked")) return;
  const mayCome =
    mayGoOn(replay) &&
    replay.mode !== "unasked" &&
    replay.standing !== "news" &&
    replay.stage !== "overtaken";
  const { next } = replay;
  finishAll(tx, root.id);
  if (!mayCome) return;
  root.replay = {
    ...REPLAY.blank,
    rootId: root.id,
    stage: "overtaken",
    next: Math.max(0, next - 1),
    hasMoved: next > 0,
  };
  takeStock(tx, root);
  moveReplay(root, { standing: "open" });
}

export function endOvertakenReplay(tx: Transaction, root: OpenSession): void {
  if (root.replay?.stage === "overtaken") finishAll(tx, root.id);
}

/** The request has failed, or the session or the connection has ended, so the replay is incomplete. */
export function dropReplay(tx: Transaction, root: OpenSession): void {
  if (root.replay?.rootId === root.id && root.backup) rollBack(tx, coveredBy(tx, root.id));
  for (const data of coveredBy(tx, root.id)) {
    // What was cut short cannot be told from what it repeats. Only running work may have sent it live.
    const { standing, stage, wasBusy } = replayOf(data);
    if (stage === "asked" && (standing === "doubtful" || standing === "prompted"))
      moveReplay(data, { held: NONE, standing: "repeated" });
    else if (standing === "open" && !wasBusy) moveReplay(data, { held: NONE });
    finish(tx, data);
  }
}

function finishAll(tx: Transaction, rootId: string): void {
  for (const data of coveredBy(tx, rootId)) finish(tx, data);
}

function stopReplaying(tx: Transaction, data: OpenSession): void {
  setSession(tx, data, "replaying", false, "replay-ended");
}

/** Shows all that has come, as if no more would. */
function conclude(tx: Transaction, data: OpenSession): void {
  settle(tx, data);
  commit(tx, data);
  const { seen, wasBusy, isBusy, stage } = replayOf(data);
  // The state that a replay gives a child is not its current one.
  if (isBusy && !wasBusy && data.turns.open !== null) {
    setFacts(data, TURN.facts, String(data.turns.open), { wasCut: true });
    reportState(tx, data, UNKNOWN_STATE);
    closeTurn(tx, data, NO_OUTCOME);
  }
  if (seen !== null && !wasBusy && stage !== "overtaken" && replayOf(data).standing !== "open") {
    adoptCompleted(tx, data);
    markUnfinished(tx, data, "unresolved");
    abandonDetached(tx, data);
    if (data.turns.open === null) endCompactions(tx, data, "unresolved", "no-outcome");
  }
  putInOrder(tx, data);
  stopReplaying(tx, data);
}

function finish(tx: Transaction, data: OpenSession): void {
  if (!data.replay) return;
  conclude(tx, data);
  if (data.replay.seen !== null) {
    unpairCalls(data);
    for (const { id } of all(data, TERMINAL)) setFacts(data, TERMINAL.facts, id, { retold: null });
    // Codex opens replayed calls empty, so those are judged now.
    moveReplay(data, { standing: "news" });
    for (const call of all(data, TOOL_CALL))
      if (call.title === null && !isFromEarlierProcess(data, "toolCall", call.key)) checkTitle(tx, call);
  }
  data.replay = null;
}
