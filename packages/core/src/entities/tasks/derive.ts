import { isLive } from "../../model/status.js";
import type { Run, Task, TaskNotes } from "./task.js";

export type Derived = Pick<Task, "status" | "workState" | "result" | "hasPendingRuns" | "startedAt">;

/** Whether a run keeps its task open. A held one does not. */
function isPending({ status, held }: Run): boolean {
  return status === "running" || (status === "queued" && !held);
}

/** The one derivation of a task from its runs, for every source. A run that ends is not a task that ends. */
export function deriveTask(
  runs: readonly Run[],
  verdict: TaskNotes["verdict"],
  waitsForChildren: boolean,
): Derived {
  let first: Run | undefined;
  let last: Run | undefined;
  for (const run of runs) {
    if (run.startSeq === null) continue;
    if (run.startSeq < (first?.startSeq ?? Infinity)) first = run;
    if (run.endSeq !== null && run.endSeq >= (last?.endSeq ?? 0)) last = run;
  }
  const startedAt = first?.startedAt ?? null;
  const settled = { workState: "result_available", result: null, hasPendingRuns: false, startedAt } as const;
  const live = { ...settled, workState: "working" } as const;

  if (verdict !== null) return { ...settled, status: verdict };
  if (first && runs.some(isPending)) {
    return {
      ...live,
      status: "running",
      hasPendingRuns: runs.some((run) => run !== first && isPending(run)),
    };
  }
  if (!last)
    return runs.length === 0 || runs.some(isLive)
      ? { ...live, status: "queued" }
      : { ...settled, status: "cancelled" };
  if (waitsForChildren) return { ...live, status: "running", workState: "waiting_for_children" };
  return { ...settled, status: last.status, result: last.result };
}
