import {
  defineExtension,
  getTask,
  listTasks,
  type DelegationReport,
  type ExtensionContext,
  type Task,
} from "../../toolkit.js";
import { delegationReport } from "./delegation-report.js";
import { advance, isLive, runsOf, settle } from "./runs.js";

interface Data {
  /** Each child and run that was sent without a task. A follow-up that one opened has the run's id. */
  unnamed?: string[];
}

type Context = ExtensionContext<Data>;
type Reported<Type> = Extract<DelegationReport, { type: Type }>;

const source = "delegated";
const UNNAMED_KEPT = 1000;

function isSettled({ status }: Task): boolean {
  return !isLive(status) && status !== "unknown";
}

function newestOf({ state }: Context, childId: string): Task | undefined {
  return listTasks(state).findLast((task) => task.childId === childId);
}

function readStatus(report: Reported<"status">, context: Context): void {
  const { taskId: id, childId, toolCallId, status, summary, hasPendingRuns } = report;
  const task = getTask(context.state, id);
  const about = { id, childId, toolCallId, title: task ? undefined : report.title };
  const { known } = runsOf(task);
  // After a handoff, the server's `summary` is still that handoff.
  const latest = task && task.runs.length > 1 ? report : undefined;
  const result = latest?.latestSummary ?? summary;
  if (isLive(status)) {
    const runs = advance(known, status);
    const guess = hasPendingRuns && runs.length === 1 ? [{ status: "queued" } as const] : [];
    const { waitsForChildren, requiresAction } = report;
    context.task({ source, ...about, runs: [...runs, ...guess], waitsForChildren, requiresAction });
  } else if (task && isSettled(task)) {
    const wasCalledOff = task.status === "cancelled" && task.delivery === "disposed";
    const late = status === task.status && task.result === null && !wasCalledOff ? result : null;
    context.task({ source, ...about, result: late, delivery: "acknowledged" });
    if (task.source === source) settleUnnamed(report, late, context);
  } else if (hasPendingRuns && (!task || newestOf(context, childId) === task)) {
    const isKnown = task?.runs.some((run) => !isLive(run.status) && run.status !== "unknown");
    const runs = isKnown ? undefined : [...advance(known, status, summary), { status: "running" } as const];
    context.task({ source, ...about, status, result: summary, runs });
  } else {
    const runs = settle(task, latest?.latestStatus ?? status, result);
    context.task({ source, ...about, status, result: summary, runs, delivery: "acknowledged" });
  }
}

/** The outcome of a follow-up without a name shows only as the latest run of an earlier task, which may just have got a `late` result. */
function settleUnnamed(report: Reported<"status">, late: string | null, context: Context): void {
  const { childId, hasPendingRuns, summary, latestStatus, latestSummary } = report;
  if (hasPendingRuns || latestSummary === null || latestSummary === summary || !context.draft.unnamed) return;
  const task = newestOf(context, childId);
  if (!task || isSettled(task) || !context.draft.unnamed.includes(`${childId} ${task.id}`)) return;
  const before = getTask(context.state, task.follows ?? "");
  if (latestSummary === (before?.result ?? (before?.id === report.taskId ? late : null))) return;
  const runs = settle(task, latestStatus ?? "completed", latestSummary);
  context.task({ source, id: task.id, runs, delivery: "acknowledged" });
}

function readSend({ taskId, childId, runId, toolCallId, status }: Reported<"sent">, context: Context): void {
  const opening = { childId, toolCallId, runs: [{ status }] };
  if (taskId !== null) {
    if (!getTask(context.state, taskId)) context.task({ source, id: taskId, ...opening });
    return;
  }
  const newest = newestOf(context, childId);
  const { unnamed = [] } = context.draft;
  if (newest?.source !== source || unnamed.includes(`${childId} ${runId}`)) return;
  context.draft.unnamed = [...unnamed, `${childId} ${runId}`].slice(-UNNAMED_KEPT);
  // Until the child's task has settled, more work is part of it.
  if (isSettled(newest)) context.task({ source, id: runId, follows: newest.id, ...opening });
}

/** The answer to a request to cancel may say that the task had already ended. */
function readStop({ taskId: id, status }: Reported<"stopped">, { state, task }: Context): void {
  const runs = status === "cancelled" ? undefined : settle(getTask(state, id), status, null);
  if (!isLive(status)) task({ source, id, runs, delivery: "disposed" });
}

function readWake(report: Reported<"wake">, { state, sessionId, task }: Context): void {
  const { taskId: id, title, status, result, messageKey } = report;
  const woken = getTask(state, id);
  if (woken?.sessionId !== sessionId) return;
  const runs = settle(woken, status, result);
  task({ source, id, title: title ?? undefined, runs, result, messageKey, delivery: "delivered" });
}

/** Works out a task's runs from what `delegation` is told, which is as much as T3 Code's server says. */
export const delegations = defineExtension<Data, Record<string, DelegationReport>>({
  name: "built-in:delegations",
  on: {
    "_acp-fold/delegation": {
      params: delegationReport,
      handle({ params: report }, context) {
        if (report.type === "status") readStatus(report, context);
        else if (report.type === "sent") readSend(report, context);
        else if (report.type === "stopped") readStop(report, context);
        else readWake(report, context);
      },
    },
  },
});
