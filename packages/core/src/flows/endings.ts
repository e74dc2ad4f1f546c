import {
  editSession,
  familyOf,
  notesOf,
  openSession,
  putToRest,
  sessionsInUse,
  setNotes,
  setSession,
} from "../editing/sessions.js";
import { isV2, type OpenSession, type Transaction } from "../editing/transaction.js";
import { toRequestError } from "../entities/request-error.js";
import { placeOf, ROW } from "../entities/row.js";
import { SESSION } from "../entities/session.js";
import { tasksIn } from "../entities/task-board.js";
import { TURN } from "../entities/turn.js";
import { NONE } from "../model/json.js";
import type { Rule } from "../model/rules.js";
import * as table from "../state/collections/table.js";
import { setFacts } from "../state/facts.js";
import { OPEN_REQUESTS } from "../state/ledgers.js";
import { membersOf, setTable, tableOf } from "../state/lists.js";
import { dataOf } from "../state/state.js";
import { markUnfinished, type Mark } from "./calls/status.js";
import { editConnection } from "./connection/fold.js";
import { dropReplay } from "./replays/lifecycle.js";
import { cancelRequests } from "./requests/pending.js";
import { endTasksInsideAgent } from "./tasks/endings.js";
import { endCompactions } from "./turns/compactions.js";
import { NO_OUTCOME, type TurnOutcome } from "./turns/decode.js";
import { closeTurn, endTurn, startTurn } from "./turns/fold.js";
import { abandonPrompts } from "./turns/prompts.js";

/** Ends a session's foreground and background work, when the agent will say no more about either. */
function stopWork(tx: Transaction, data: OpenSession, mark: Mark, rule: Rule): void {
  const isCancel = mark === "cancelled";
  const wasInTurn = data.turns.open !== null;
  const { board } = tx.state;
  endTasksInsideAgent(tx, tasksIn(board, `liveFrom:${data.id}`), isCancel ? "cancelled" : "unknown", rule);
  abandonPrompts(tx, data, rule);
  endCompactions(tx, data, mark, rule);
  // A prompt that was answered at once has a stop reason before it has its reply.
  for (const turn of [data.turns.open, data.turns.steered, data.turns.owed])
    if (turn !== null && !isCancel) setFacts(data, TURN.facts, String(turn), { wasCut: true });
  const lastRow = table.last(tableOf(data, ROW));
  // Not the event's `seq`, since a second end must change nothing.
  if (!isCancel)
    setNotes(data, { restartedAt: lastRow ? placeOf(data, lastRow) + 1 : null, awaitsState: false });
  closeTurn(tx, data, { ...NO_OUTCOME, stopReason: isCancel ? "cancelled" : null });
  editSession(tx, data, (session) => {
    const { activity, background } = session.value;
    if (session.value.parentId !== null && isV2(tx)) session.set("capabilities", null, rule);
    session.set("background", isCancel && background ? NONE : null, rule);
    if (activity !== "idle") session.set("activity", isCancel ? "idle" : "unknown", rule);
    if (isCancel && wasInTurn) session.set("stopReason", "cancelled", rule);
  });
  markUnfinished(tx, data, mark, rule);
}

export function closeSession(tx: Transaction, root: OpenSession): void {
  const rule = "session-closed";
  dropReplay(tx, root);
  endTasksInsideAgent(tx, tasksIn(tx.state.board, `liveOn:${root.id}`), "cancelled", rule);
  for (const id of familyOf(tx.state, root.id)) {
    stopWork(tx, openSession(tx, id), "cancelled", rule);
    cancelRequests(tx, id, rule);
  }
  setSession(tx, root, "closed", true, rule);
}

/** A new process knows nothing of the last one's sign-in or listing. */
export const OF_PROCESS = ["error", "authState", "authMethodId", "accounts", "nextCursor", "marks"] as const;

export function beginConnection(tx: Transaction): void {
  endConnection(tx);
  const rule = "connection-began";
  editConnection(tx, (connection) => {
    connection.set("status", "connecting", rule);
    for (const name of OF_PROCESS) connection.edit(name, { op: "clear", rule });
  });
}

export function closeConnection(tx: Transaction, message: string | undefined): void {
  endConnection(tx);
  editConnection(tx, (connection) => {
    connection.set("status", "closed", "connection-ended");
    if (message !== undefined) connection.set("error", toRequestError(null, { message }), "connection-ended");
  });
}

function endConnection(tx: Transaction): void {
  editConnection(tx, (connection) => connection.set("signingIn", false, "connection-ended"));
  setTable(tx.state, OPEN_REQUESTS, table.EMPTY);
  for (const { id } of sessionsInUse(tx)) {
    const { replay } = dataOf(tx.state, id);
    if (replay) dropReplay(tx, openSession(tx, replay.rootId));
  }
  const sessions = sessionsInUse(tx);
  for (const { id } of sessions) stopWork(tx, openSession(tx, id), "unresolved", "connection-ended");
  cancelRequests(tx, null, "connection-ended");
  for (const { id } of sessions) putToRest(tx, id);
}

/** A prompt's response without its request can be placed only where there is one session to prompt. */
export function endStrayTurn(tx: Transaction, outcome: TurnOutcome): void {
  const [root, other] = membersOf(tx.state, SESSION, "roots");
  if (!root || other) return;
  const data = openSession(tx, root.id);
  // The response to a prompt that is known to be open would have matched it.
  if (data.turns.prompts.length > 0) return;
  // An agent that marks its turns has ended this one already.
  if (notesOf(data).hasReportedState && data.turns.open === null) return;
  startTurn(tx, data, null);
  endTurn(tx, data, outcome);
  setSession(tx, data, "activity", "idle", "turn-ended");
}
