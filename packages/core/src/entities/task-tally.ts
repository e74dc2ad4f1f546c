import { isEqual } from "../model/json.js";
import { isLive } from "../model/status.js";
import { at, set, sizeOf, type Growing } from "../state/collections/growing.js";
import { itemsOf } from "../state/growing-fields.js";
import type { Run } from "./task.js";

/** What the derivation needs to know of a task's runs. */
export interface Tally {
  /** The index of the first to start, and of the last to end, or -1. */
  readonly first: number;
  readonly last: number;
  readonly live: number;
  readonly running: number;
  readonly pending: number;
  /** Shared by all that follow from one list, so an index in it may be that of another branch. */
  readonly indexes: Map<string, number>;
}

// A task may have thousands of runs, so a list's tally is worked out from that of the list before it.
const tallies = new WeakMap<Growing<Run>, Tally>();

/** Whether a run keeps its task open. A held one does not. */
export function isPending({ status, held }: Run): boolean {
  return status === "running" || (status === "queued" && !held);
}

export function tallyOf(runs: Growing<Run>): Tally {
  let tally = tallies.get(runs);
  if (!tally) {
    const empty: Tally = { first: -1, last: -1, live: 0, running: 0, pending: 0, indexes: new Map() };
    tally = itemsOf(runs).reduce((sum, run, index) => counted(sum, runs, index, run), empty);
    if (sizeOf(runs) > 0) tallies.set(runs, tally);
  }
  return tally;
}

/** The runs with one replaced or, at their length, added. */
export function withRun(runs: Growing<Run>, index: number, run: Run): Growing<Run> {
  const before = at(runs, index);
  if (isEqual(before, run)) return runs;
  const next = set(runs, index, run);
  const tally = tallyOf(runs);
  // Only a full count can say which run ended last once that one's end is revised.
  if (index !== tally.last || run.endSeq === before?.endSeq)
    tallies.set(next, counted(tally, next, index, run, before));
  return next;
}

export function indexOfRun(runs: Growing<Run>, id: string): number {
  const index = tallyOf(runs).indexes.get(id);
  if (index === undefined) return -1;
  return at(runs, index)?.id === id ? index : itemsOf(runs).findIndex((run) => run.id === id);
}

function counted(tally: Tally, runs: Growing<Run>, index: number, run: Run, before?: Run): Tally {
  const { first, last, live, running, pending, indexes } = tally;
  const change = (test: (one: Run) => boolean): number =>
    Number(test(run)) - Number(before !== undefined && test(before));
  // Runs that start or end in one event are ordered by their places.
  const started =
    run.startSeq === null ? NaN : run.startSeq - (at(runs, first)?.startSeq ?? Infinity) || index - first;
  const ended =
    run.startSeq === null || run.endSeq === null
      ? NaN
      : run.endSeq - (at(runs, last)?.endSeq ?? -1) || index - last;
  return {
    first: started < 0 ? index : first,
    last: ended > 0 ? index : last,
    live: live + change(isLive),
    running: running + change(({ status }) => status === "running"),
    pending: pending + change(isPending),
    indexes: indexes.set(run.id, index),
  };
}
