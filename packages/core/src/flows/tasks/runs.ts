import type { Transaction } from "../../editing/transaction.js";
import { isLive, type RunStatus } from "../../model/status.js";
import { withRun } from "../../entities/task-tally.js";
import { RUN, type Run } from "../../entities/task.js";
import { at, sizeOf, type Growing } from "../../state/collections/growing.js";
import { itemsOf } from "../../state/growing-fields.js";

export function newRun(id: string): Run {
  return { ...RUN.blank, id };
}

/** Gives a run a status, and stamps its start and end. One that ends without `hasRun` never started. */
export function moveRun(
  tx: Transaction,
  run: Run,
  status: RunStatus,
  hasRun: boolean = status !== "queued",
): Run {
  if (status === run.status) return run;
  const starts = hasRun && run.startSeq === null;
  const ends = !isLive({ status });
  return {
    ...run,
    status,
    startedAt: starts ? tx.at : run.startedAt,
    endedAt: ends ? tx.at : null,
    startSeq: starts ? tx.seq : run.startSeq,
    endSeq: ends ? tx.seq : null,
  };
}

/**
 * The runs after a report from a source that tells only where the work stands now.
 * Work that goes on after its last run has ended is a new run.
 */
export function reportRun(
  tx: Transaction,
  runs: Growing<Run>,
  status: RunStatus,
  result: string | null,
): Growing<Run> {
  const last = at(runs, sizeOf(runs) - 1);
  const live = isLive({ status });
  const isOpen = last !== undefined && (isLive(last) || last.status === "unknown");
  if (last && !isOpen && !live) return runs;
  const run = isOpen ? last : newRun(String(sizeOf(runs) + 1));
  // A report that lags cannot put a run back in the queue.
  const moved = status === "queued" && run.startSeq !== null ? run : moveRun(tx, run, status);
  return withRun(runs, sizeOf(runs) - Number(isOpen), { ...moved, result: live ? null : result });
}

/** Ends every run that has not. Those that never started stay so. */
export function endRuns(tx: Transaction, runs: Growing<Run>, status: RunStatus): Growing<Run> {
  return itemsOf(runs).map((run) => (isLive(run) ? moveRun(tx, run, status, false) : run));
}
