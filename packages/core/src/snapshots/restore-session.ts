import { add, record } from "../editing/editor.js";
import { freshKey } from "../editing/keys.js";
import { familyOf, hasSession, moveTurns, setNotes } from "../editing/sessions.js";
import { begin, diagnose, type OpenSession, type Transaction } from "../editing/transaction.js";
import { ELICITATION } from "../entities/elicitation.js";
import { KINDS } from "../entities/kinds.js";
import { NOTICE } from "../entities/notice.js";
import { PERMISSION } from "../entities/permission.js";
import { REJECTED_PROMPT } from "../entities/rejected-prompt.js";
import { ROW, rowKey } from "../entities/row.js";
import { getSession, SESSION } from "../entities/session.js";
import { findTask, listTasks, withTask } from "../entities/task-board.js";
import { TASK } from "../entities/task.js";
import { closeConnection } from "../flows/endings.js";
import { recordAll } from "../flows/sessions/removal.js";
import { quote } from "../model/diagnostics.js";
import { dig, isDeeperThan } from "../model/json.js";
import { isLive } from "../model/status.js";
import * as groups from "../state/collections/groups.js";
import * as table from "../state/collections/table.js";
import * as trie from "../state/collections/trie.js";
import { forget, setAlias, setFacts } from "../state/facts.js";
import { itemsOf } from "../state/growing-fields.js";
import { all, find, has, setTable } from "../state/lists.js";
import { AT_REST, copySessionData } from "../state/session-data.js";
import * as sessionMap from "../state/session-map.js";
import { dataOf, type AcpState } from "../state/state.js";
import { entriesOf } from "../views/conversation/entries.js";
import { damaged, SnapshotError } from "./read.js";
import { restore } from "./restore.js";

const RULE = "session-restored";

/** How far below its root a snapshot keeps a value from the stream. */
const LAYOUT_DEPTH = 16;

/** The ids that the saved tasks have in this state. */
type TaskIds = ReadonlyMap<string | null, string>;

/** Puts what `snapshotSession` gave into the state, whole or not at all. */
export function restoreSession(tx: Transaction, snapshot: unknown): void {
  const refuse = (reason: string): void =>
    diagnose(tx, "restore-refused", `session.restored changed nothing. ${reason}`);
  let saved: AcpState;
  try {
    saved = open(tx, snapshot);
  } catch (error) {
    if (error instanceof SnapshotError) return refuse(error.message);
    throw error;
  }
  const family = [...familyOf(saved, String(dig(snapshot, "sessionId")))];
  const held = family.find((id) => hasSession(tx, id));
  if (held !== undefined)
    return refuse(
      `The state already holds session ${quote(held)}. Restore a session before you resume it, or evict it first.`,
    );
  const taskIds = addTasks(tx, saved, new Set(family));
  for (const id of family) addSession(tx, saved, id, taskIds);
}

/** What was in flight belonged to another connection, whose request ids mean nothing on this one. */
function open(tx: Transaction, snapshot: unknown): AcpState {
  if (isDeeperThan(snapshot, tx.state.settings.limits.depth + LAYOUT_DEPTH))
    throw damaged("it nests deeper than limits.depth");
  const ending = begin(restore(snapshot), tx.wiring);
  closeConnection(ending, undefined);
  const id = dig(snapshot, "sessionId");
  if (typeof id !== "string" || getSession(ending.state, id)?.parentId !== null)
    throw damaged("its sessionId names none of its sessions, as in one that snapshotSession did not give");
  return ending.state;
}

function addTasks(tx: Transaction, saved: AcpState, family: ReadonlySet<string>): TaskIds {
  const { state } = tx;
  const { newest, created } = state.board;
  const ids = new Map<string | null, string>();
  for (const { id: savedId, sessionId } of listTasks(saved)) {
    const entry = findTask(saved.board, savedId);
    if (!entry || !family.has(sessionId)) continue;
    const { follows, runs } = entry.task;
    const id = freshKey(savedId, (key) => table.has(state.board.tasks, key));
    ids.set(savedId, id);
    // A task goes by the order of its runs' events, and those that are still to come must count as later.
    const early = (seq: number | null): number | null => seq && Math.min(seq, tx.seq);
    const task = {
      ...entry.task,
      id,
      follows: ids.get(follows) ?? follows,
      runs: isLive(entry.task)
        ? itemsOf(runs).map((run) => ({ ...run, startSeq: early(run.startSeq), endSeq: early(run.endSeq) }))
        : runs,
    };
    const notes = {
      ...entry.notes,
      rank: created + ids.size - 1,
      parentTask: ids.get(entry.notes.parentTask) ?? null,
    };
    state.board = withTask(state.board, { task, notes });
    // What this state knows of a child is the newer.
    const known = task.childId === null ? undefined : trie.get(newest, task.childId);
    if (known)
      state.board = { ...state.board, newest: trie.set(state.board.newest, task.childId ?? "", known) };
    record(tx, "create", state, TASK, id, task, RULE);
  }
  let { runs } = state.board;
  for (const [childId, runId, taskId] of groups.entries(saved.board.runs))
    if (groups.get(runs, childId, runId) === undefined)
      runs = groups.set(runs, childId, runId, ids.get(taskId) ?? null);
  state.board = { ...state.board, runs, created: created + ids.size };
  return ids;
}

function addSession(tx: Transaction, saved: AcpState, id: string, taskIds: TaskIds): void {
  const { state } = tx;
  add(tx, state, SESSION, id, { ...SESSION.blank, ...getSession(saved, id), replaying: false }, RULE);
  const data: OpenSession = copySessionData(dataOf(saved, id));
  const renamed = <Row extends { readonly type: string; readonly key: string }>(row: Row): Row =>
    row.type === "task" ? { ...row, key: taskIds.get(row.key) ?? row.key } : row;
  for (const row of all(data, ROW)) if (renamed(row).key !== row.key) forget(data, ROW, rowKey(row));
  setTable(data, ROW, table.from(all(data, ROW).map(renamed), rowKey));
  for (const aliases of Object.values(TASK.aliases))
    for (const { name, owner } of all(data, aliases)) setAlias(data, aliases, name, taskIds.get(owner));
  // Its events are those of another log, so all that it has stands before all that is to come.
  const entries = entriesOf(saved, id);
  for (const [index, { row }] of entries.entries()) {
    const place = { place: index - entries.length };
    const asked = row.type === "elicitation" ? find(saved, ELICITATION, row.key) : undefined;
    if (asked) {
      const key = freshKey(asked.key, (taken) => has(state, ELICITATION, taken));
      add(tx, state, ELICITATION, key, { ...asked, key }, RULE);
      setFacts(state, ELICITATION.facts, key, place);
    } else if (row.type === "permission") setFacts(data, PERMISSION.facts, row.key, place);
    else if (row.type === "notice") setFacts(data, NOTICE.facts, row.key, place);
    else if (row.type === "rejectedPrompt") setFacts(data, REJECTED_PROMPT.facts, row.key, place);
    else setFacts(data, ROW.facts, rowKey(renamed(row)), place);
  }
  moveTurns(data, { since: null, startSeq: 0 });
  setNotes(data, { restartedAt: 0 });
  data.replay = data.backup = null;
  data.writtenAt = AT_REST;
  state.data = sessionMap.set(state.data, data);
  for (const kind of KINDS) recordAll(tx, "create", data, kind, RULE);
}
