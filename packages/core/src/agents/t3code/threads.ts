import {
  dig,
  digList,
  digText,
  listTasks,
  type ExtensionContext,
  type JsonObject,
  type RunStatus,
} from "../../toolkit.js";
import { finalStatus } from "./names.js";

// A parent that reads the whole of its child's final reply has been told the outcome, so no wake follows.

/** The runs that a wait has named as holding a thread's final reply. A read alone could be of a handoff. */
export interface FinalRuns {
  finalRuns?: { readonly taskId: string; readonly runId: string; readonly status: RunStatus }[];
}

type Context = ExtensionContext<FinalRuns>;

function openTasks({ state, sessionId }: Context): ReturnType<typeof listTasks> {
  return listTasks(state, sessionId ?? "").filter(
    ({ source, workState }) => source === "delegated" && workState !== "result_available",
  );
}

function noteWait(result: JsonObject, context: Context): void {
  const status = finalStatus(dig(result, "resultRun", "status"));
  const open = openTasks(context);
  const taskId = open.findLast(({ childId }) => childId === result["threadId"])?.id;
  const runId = digText(result, "resultRun", "runId");
  if (taskId === undefined) return;
  const others = context.draft.finalRuns?.filter(
    (run) => run.taskId !== taskId && open.some(({ id }) => id === run.taskId),
  );
  context.draft.finalRuns = [...(others ?? []), ...(runId && status ? [{ taskId, runId, status }] : [])];
}

function readThread(result: JsonObject, context: Context, toolCallId: string): void {
  const task = openTasks(context).findLast(({ childId }) => childId === dig(result, "thread", "threadId"));
  const final = context.draft.finalRuns?.find(({ taskId }) => taskId === task?.id);
  // A later page may hold the reply, and a thread that runs again will have another.
  if (!task?.childId || !final || result["hasMore"] === true || dig(result, "thread", "activeRunId")) return;
  const reply = digList(result, "items").findLast((item) => dig(item, "type") === "assistant_message");
  const summary = digText(reply, "text");
  if (summary === undefined || dig(reply, "runId") !== final.runId || dig(reply, "textTruncated")) return;
  context.delegation({
    type: "status",
    taskId: task.id,
    childId: task.childId,
    toolCallId,
    title: null,
    status: final.status,
    waitsForChildren: false,
    hasPendingRuns: false,
    requiresAction: false,
    summary,
    latestStatus: null,
    latestSummary: null,
  });
}

export const THREAD_TOOLS = new Map<unknown, typeof readThread>([
  ["t3_thread_wait", noteWait],
  ["t3_thread_read", readThread],
]);
