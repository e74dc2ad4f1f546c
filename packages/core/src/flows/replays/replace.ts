import { remove } from "../../editing/editor.js";
import {
  editSession,
  familyOf,
  fieldsOf,
  hasSession,
  indexSession,
  openSession,
} from "../../editing/sessions.js";
import { ensureTaskRow } from "../../editing/timeline.js";
import type { OpenSession, Transaction } from "../../editing/transaction.js";
import { kindsIn } from "../../entities/kinds.js";
import { PERMISSION } from "../../entities/permission.js";
import { ROW } from "../../entities/row.js";
import { tasksIn, type TaskEntry } from "../../entities/task-board.js";
import { TASK } from "../../entities/task.js";
import { TURN } from "../../entities/turn.js";
import { NONE } from "../../model/json.js";
import type { Rule } from "../../model/rules.js";
import * as table from "../../state/collections/table.js";
import type { List } from "../../state/kind.js";
import { all, countOf, setTable, tableOf } from "../../state/lists.js";
import { EMPTY_TRANSCRIPT, type Transcript } from "../../state/session-data.js";
import { dataOf } from "../../state/state.js";
import { recordAll, removeSession } from "../sessions/removal.js";
import { removeTasks, restoreTasks } from "../tasks/lifecycle.js";
import { NO_OUTCOME } from "../turns/decode.js";
import { closeTurn, startTurn } from "../turns/fold.js";
import { moveReplay, replayOf, takeStock } from "./held.js";
import { findPrompt } from "./match.js";
import type { Said } from "./messages.js";
import { placesFrom, placesOfId } from "./seen.js";

// `replay: "replace"`: the first piece discards the history, which comes back if the replay fails.

/** An extension's data is made again from the replay too. */
const REPLACED_KINDS = kindsIn("history", "either");

/** The sessions that a root's replay covers, parents first. */
export function coveredBy(tx: Transaction, rootId: string): OpenSession[] {
  const family = [...familyOf(tx.state, rootId)];
  return family
    .filter((id) => dataOf(tx.state, id).replay?.rootId === rootId)
    .map((id) => openSession(tx, id));
}

/** Delegated tasks do not run inside the agent, so its replay cannot bring them back. */
function replayableTasks(tx: Transaction, { id }: OpenSession): TaskEntry[] {
  return tasksIn(tx.state.board, `from:${id}`).filter(({ task }) => task.source !== "delegated");
}

/** Puts another history in the place of a session's, and returns the one that it had. */
function swap(tx: Transaction, data: OpenSession, next: Transcript, rule: Rule): Transcript {
  const previous = { ...EMPTY_TRANSCRIPT, turns: data.turns, openMessage: data.openMessage };
  const lists: List<unknown>[] = [
    ...REPLACED_KINDS,
    ...[...REPLACED_KINDS, TASK].flatMap(({ privates }) => privates),
  ];
  for (const kind of REPLACED_KINDS) recordAll(tx, "remove", data, kind, rule);
  for (const list of lists) {
    setTable(previous, list, tableOf(data, list));
    setTable(data, list, tableOf(next, list));
  }
  for (const kind of REPLACED_KINDS) recordAll(tx, "create", data, kind, rule);
  data.turns = { ...next.turns, prompts: data.turns.prompts, absorbsEcho: data.turns.absorbsEcho };
  data.openMessage = next.openMessage;
  indexSession(tx, "inTurn", data.id, next.turns.open !== null);
  return previous;
}

export function discard(tx: Transaction, rootId: string): void {
  for (const data of coveredBy(tx, rootId)) {
    const { activity, stopReason } = fieldsOf(tx, data);
    const tasks = replayableTasks(tx, data);
    // A child's turns are replayed with its states, and nothing marks those of the session itself.
    const isRoot = data.id === rootId;
    const kept = isRoot ? { ...EMPTY_TRANSCRIPT, turns: data.turns } : EMPTY_TRANSCRIPT;
    if (isRoot) setTable(kept, TURN, tableOf(data, TURN));
    takeStock(tx, data);
    const transcript = swap(tx, data, kept, "replay-discards");
    data.backup = { transcript, tasks, activity, stopReason };
    removeTasks(tx, tasks, "replay-discards");
    moveReplay(data, { standing: "news", wasBusy: false, turn: null });
    if (!isRoot) moveReplay(data, { seen: NONE });
    if (!isRoot && transcript.turns.open !== null)
      startTurn(tx, data, table.last(tableOf(transcript, TURN))?.startedAt ?? null);
  }
}

/** A replayed row goes back to the turn in which its id was seen, or else to that of the prompt before it. */
export function followTurn(tx: Transaction, data: OpenSession, said?: Said, callId?: string): void {
  const replay = replayOf(data);
  const seen = replay.seen ?? NONE;
  if (said?.goesOn || seen.length === 0) return;
  if (said?.lane === "prompt") {
    const place = findPrompt(replay, said);
    // Only a replay's end is marked, so what came before the history's first prompt was live, and will come again.
    if (place === 0 && replay.prompt === null && data.backup && countOf(data, ROW) > 0) {
      rollBack(tx, coveredBy(tx, data.id), "replay-raced");
      discard(tx, data.id);
    }
    const turn = place === undefined ? null : (seen[place]?.prompt?.turn ?? null);
    return moveReplay(data, { turn, prompt: said.text, next: place === undefined ? replay.next : place + 1 });
  }
  const [lane, id] = said ? [said.lane, said.id] : (["call", callId ?? null] as const);
  const [place] = placesFrom(placesOfId(seen, { lane, id }), replay.next - 1);
  const item = seen[place ?? -1]?.items[lane].find((one) => one.id === id);
  if (item && (replay.prompt === null || place === replay.next - 1)) moveReplay(data, { turn: item.turn });
}

/** The replay has succeeded. Answered permissions go only now, so that a failure has nothing of them to give back. */
export function commit(tx: Transaction, data: OpenSession): void {
  if (!data.backup) return;
  data.backup = null;
  for (const { key, status } of all(data, PERMISSION))
    if (status !== "pending") remove(tx, data, PERMISSION, key, "replay-discards");
  for (const { task } of tasksIn(tx.state.board, `from:${data.id}`)) ensureTaskRow(tx, data, task.id);
}

export function rollBack(tx: Transaction, sessions: OpenSession[], rule: Rule = "replay-restores"): void {
  const tasks = sessions.flatMap(({ backup }) => backup?.tasks ?? []);
  removeTasks(
    tx,
    sessions.flatMap((data) => replayableTasks(tx, data)),
    rule,
  );
  for (const data of sessions) {
    const { backup, id } = data;
    if (!backup) removeSession(tx, id, rule);
    if (!backup || !hasSession(tx, id)) continue;
    swap(tx, data, backup.transcript, rule);
    data.backup = null;
    moveReplay(data, { standing: "open", isBusy: false, turns: 0 });
    // A child's state was part of what was replayed. That of the session itself was live, and its turn may have ended.
    if (id !== data.replay?.rootId)
      editSession(tx, data, (session) =>
        session.set("activity", backup.activity, rule).set("stopReason", backup.stopReason, rule),
      );
    else if (fieldsOf(tx, data).activity === "idle") closeTurn(tx, data, NO_OUTCOME);
  }
  restoreTasks(
    tx,
    tasks.filter(({ task }) => hasSession(tx, task.sessionId)),
  );
  for (const data of sessions.filter(({ id }) => hasSession(tx, id)))
    for (const { task } of tasksIn(tx.state.board, `from:${data.id}`)) ensureTaskRow(tx, data, task.id);
}
