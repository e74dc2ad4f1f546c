import type { RunReport, RunStatus, Task } from "../../toolkit.js";

/*
 * The server reports a status and whether more runs are pending, and not the runs themselves.
 * The runs here are the fewest that explain its reports.
 */

type Runs = readonly RunReport[];

export function isLive(status: RunStatus): boolean {
  return status === "queued" || status === "running";
}

/** A task's runs, and apart from them a continuation that was only guessed from `hasPendingRuns`. */
export function runsOf(task: Task | undefined): { known: Runs; guess: RunReport | undefined } {
  const runs =
    task?.runs.map(({ status, result, startSeq }) => ({ status, result, started: startSeq !== null })) ?? [];
  const known = runs.filter(({ started }, index) => index === 0 || started);
  return { known, guess: runs[known.length] };
}

/** The runs once the work stands like this. Work that goes on after its last run has ended is a new run. */
export function advance(runs: Runs, status: RunStatus, result: string | null = null): Runs {
  const last = runs.at(-1);
  const isOpen = last !== undefined && (isLive(last.status) || last.status === "unknown");
  if (last && !isOpen && !isLive(status)) return runs;
  // A report that lags cannot put a run back in the queue.
  const lags = isOpen && last.started && status === "queued";
  const run = lags ? { ...last, result: null } : { status, result, started: status !== "queued" };
  return [...(isOpen ? runs.slice(0, -1) : runs), run];
}

/** The runs of a task that has ended like this. */
export function settle(task: Task | undefined, status: RunStatus, result: string | null): Runs {
  const { known, guess } = runsOf(task);
  if (!guess) return advance(known, status, result);
  // A task that completes has done its queued run too, and nothing says how the run before that ended.
  if (status === "completed") return advance([...advance(known, "unknown"), guess], status, result);
  const dropped = status === "unknown" ? status : "cancelled";
  return [...advance(known, status, result), isLive(guess.status) ? { ...guess, status: dropped } : guess];
}
