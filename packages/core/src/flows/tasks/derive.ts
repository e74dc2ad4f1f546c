import { isPending, tallyOf } from "../../entities/task-tally.js";
import type { Run, Task, TaskNotes } from "../../entities/task.js";
import { at, sizeOf, type Growing } from "../../state/collections/growing.js";

export type Derived = Pick<Task, "status" | "workState" | "result" | "hasPendingRuns" | "startedAt">;

/** The one derivation of a task from its runs, for every source. A run that ends is not a task that ends. */
export function deriveTask(
  runs: Growing<Run>,
  verdict: TaskNotes["verdict"],
  waitsForChildren: boolean,
): Derived {
  const tally = tallyOf(runs);
  const [first, last] = [at(runs, tally.first), at(runs, tally.last)];
  const startedAt = first?.startedAt ?? null;
  const settled = { workState: "result_available", result: null, hasPendingRuns: false, startedAt } as const;
  const live = { ...settled, workState: "working" } as const;

  if (verdict !== null) return { ...settled, status: verdict };
  if (first && tally.pending > 0)
    return { ...live, status: "running", hasPendingRuns: tally.pending > Number(isPending(first)) };
  if (!last)
    return sizeOf(runs) === 0 || tally.live > 0
      ? { ...live, status: "queued" }
      : { ...settled, status: "cancelled" };
  if (waitsForChildren) return { ...live, status: "running", workState: "waiting_for_children" };
  return { ...settled, status: last.status, result: last.result };
}
