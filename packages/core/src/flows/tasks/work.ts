import { fieldsOf } from "../../editing/sessions.js";
import type { OpenSession, Transaction } from "../../editing/transaction.js";
import { isListed } from "../../entities/background.js";
import { findTask, tasksIn, type TaskEntry } from "../../entities/task-board.js";
import { TASK } from "../../entities/task.js";
import { TERMINAL, type Terminal } from "../../entities/terminal.js";
import { findToolCall, TOOL_CALL, type StoredToolCall } from "../../entities/tool-call.js";
import type { TaskReport } from "../../extensions/events.js";
import { isLive, type RunStatus } from "../../model/status.js";
import type { BackgroundWork } from "../../model/values.js";
import { keyBy, setAlias } from "../../state/facts.js";
import { countOf, find, show } from "../../state/lists.js";
import { callOutcome } from "./call-outcome.js";
import { endTasksInsideAgent } from "./endings.js";
import { createTask } from "./lifecycle.js";
import { reportRun } from "./runs.js";
import { acceptLateResult, isSettled, updateTask } from "./update.js";

/** The things inside an agent that can stand for a task. A `job` is one that the agent itself names. */
type WorkKind = "call" | "terminal" | "job";

/** A report on work inside the agent that stands for a task. Without a `source`, it opens none. */
export interface WorkChange extends TaskReport {
  readonly kind: WorkKind;
  readonly id: string;
  readonly status: RunStatus;
  /** The status is that of its call, which may only have launched the work. */
  readonly isCallStatus?: boolean;
}

export function taskOfWork(
  tx: Transaction,
  data: OpenSession,
  kind: WorkKind,
  id: string,
): TaskEntry | undefined {
  return findTask(tx.state.board, keyBy(data, TASK.aliases[kind], id));
}

export function reportWork(tx: Transaction, data: OpenSession, change: WorkChange): void {
  const known = taskOfWork(tx, data, change.kind, change.id);
  const needsTask = !known || (isSettled(known.task) && change.resumes === true && isLive(change));
  const entry = needsTask ? openTask(tx, data, change, known) : known;
  if (!entry) return;
  // Later reports may name the work by its child.
  if (change.kind === "call" && change.childId !== undefined)
    setAlias(data, TASK.aliases.job, change.childId, entry.task.id);
  if (isSettled(entry.task)) {
    if (change.status === entry.task.status && !change.isCallStatus)
      acceptLateResult(tx, entry, change.result);
    return;
  }
  const { task, notes } = entry;
  const detached = notes.detached || change.detached === true;
  // A launch that has completed says nothing of the work, unless the agent lists the call as that work.
  const isOnlyLaunched =
    detached && change.isCallStatus && change.status === "completed" && !isListedTask(tx, data, entry);
  const status = !isOnlyLaunched ? change.status : isLive(task) ? "running" : task.status;
  updateTask(tx, entry, {
    runs: reportRun(tx, task.runs, status, isOnlyLaunched ? null : (change.result ?? null)),
    title: change.title ?? task.title,
    childId: task.childId ?? change.childId ?? null,
    toolCallId: task.toolCallId ?? change.toolCallId ?? null,
    notes: { detached, verdict: status === "unknown" ? "unknown" : null },
  });
}

function openTask(
  tx: Transaction,
  data: OpenSession,
  change: WorkChange,
  previous?: TaskEntry,
): TaskEntry | undefined {
  const { kind, id, source, childId = null, toolCallId } = change;
  if (!source || (source === "subagent" && countOf(data, TASK.aliases.child) > 0)) return undefined;
  const before = previous ?? (childId === null ? undefined : taskOfWork(tx, data, "job", childId));
  // A call that gives more work to a child which is still busy joins its task.
  const isJoining = kind === "call" && before !== undefined && isLive(before.task);
  const follows = before?.task.id ?? null;
  const entry = isJoining
    ? before
    : createTask(tx, "work", {
        id: `${data.id}/${id}`,
        sessionId: data.id,
        source,
        childId,
        toolCallId,
        follows,
      });
  setAlias(data, TASK.aliases[kind], id, entry.task.id);
  return entry;
}

function isListedTask(tx: Transaction, data: OpenSession, { task }: TaskEntry): boolean {
  const call = task.toolCallId === null ? undefined : findToolCall(data, task.toolCallId);
  return call !== undefined && isListed(fieldsOf(tx, data).background, call);
}

/** After its turn, nothing will say how work that a call only launched has ended. */
export function abandonDetached(tx: Transaction, data: OpenSession): void {
  if (tx.state.board.index === null) return;
  const detached = tasksIn(tx.state.board, `detachedFrom:${data.id}`);
  endTasksInsideAgent(
    tx,
    detached.filter((entry) => !isListedTask(tx, data, entry)),
    "unknown",
    "no-outcome",
  );
}

function terminalStatus({ exitStatus, cancelRequested }: Terminal): RunStatus {
  if (exitStatus === null) return "running";
  if (cancelRequested) return "cancelled";
  return exitStatus.signal !== null || (exitStatus.exitCode ?? 0) !== 0 ? "failed" : "completed";
}

export function followTerminal(tx: Transaction, data: OpenSession, terminal: Terminal): void {
  const { id, command: title, exitStatus } = terminal;
  if (exitStatus === null) return;
  reportWork(tx, data, {
    kind: "terminal",
    id,
    title,
    status: terminalStatus(terminal),
  });
}

/** The session's `background` lists this work. `call` is the call that it is, or that named it. */
export function followListed(
  tx: Transaction,
  data: OpenSession,
  work: BackgroundWork,
  call?: StoredToolCall,
): void {
  const listed = { source: "background" } as const;
  if (work.type === "terminal" && work.terminalId !== undefined) {
    const terminal = find(data, TERMINAL, work.terminalId);
    const status = terminal ? terminalStatus(terminal) : "running";
    const title = terminal?.command ?? call?.title;
    reportWork(tx, data, {
      ...listed,
      kind: "terminal",
      id: work.terminalId,
      toolCallId: call?.id,
      title,
      status,
    });
  } else if (work.type === "tool_call" && work.toolCallId !== undefined) {
    const { toolCallId } = work;
    const current = findToolCall(data, toolCallId);
    const outcome = current ? callOutcome(show(TOOL_CALL, current)) : undefined;
    // A launch may be complete while the work that it started is listed.
    const isLaunch = taskOfWork(tx, data, "call", current?.key ?? toolCallId)?.notes.detached;
    reportWork(tx, data, {
      kind: "call",
      id: toolCallId,
      toolCallId,
      status: "running",
      ...outcome,
      ...listed,
      ...(isLaunch && { status: "running" }),
    });
  }
}

/** Work that leaves the list without an outcome has an unknown one. */
export function followUnlisted(
  tx: Transaction,
  data: OpenSession,
  work: BackgroundWork,
  call?: StoredToolCall,
): void {
  const id =
    work.type === "terminal"
      ? work.terminalId
      : work.type === "tool_call"
        ? (call?.key ?? work.toolCallId)
        : undefined;
  const entry =
    id === undefined ? undefined : taskOfWork(tx, data, work.type === "terminal" ? "terminal" : "call", id);
  if (entry) endTasksInsideAgent(tx, [entry], "unknown", "no-outcome");
}

/** A call has changed, and so has the task that it stands for. */
export function followCall(
  tx: Transaction,
  data: OpenSession,
  call: StoredToolCall,
  before: StoredToolCall,
): void {
  // Its content is read only when its status moves, since a long-running call may stream a lot of it.
  const hasMoved = call.status !== before.status || call.title !== before.title;
  const entry = hasMoved && taskOfWork(tx, data, "call", call.key);
  if (!entry) return;
  // A title that the agent gave the work itself outranks its call's.
  const title = entry.task.title === before.title ? call.title : null;
  reportWork(tx, data, { ...callOutcome(show(TOOL_CALL, call)), title });
}
