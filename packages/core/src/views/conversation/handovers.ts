import { NONE } from "../../model/json.js";
import type { AcpState } from "../../state/state.js";
import { getItem } from "../../entities/lookup.js";
import { getTask } from "../../entities/task-board.js";
import type { Entry } from "./entries.js";
import type { Node } from "./nesting.js";

/**
 * What a restored session brought came before all of this log, and may be of several others. Their events'
 * numbers cannot be compared, so its times are taken where it has them.
 */
function inOtherLog(at: number | null | undefined, seq: number): number {
  return (at ?? seq) - 2 ** 50;
}

/** A restored request has no time, and gets that of the row before it. */
export function timeOf({ source, place }: Entry, previous: number): number {
  if (place >= 0) return place;
  return source.seq === undefined ? previous : inOtherLog(source.at, source.seq);
}

interface Shift {
  readonly task: Node;
  readonly start: number;
}

/** A child may do several tasks, one after another. Each has the rows of its own time, and the first those before. */
export class Handovers {
  readonly first: Node;
  /** The later tasks that have started, in that order. */
  private readonly shifts: Shift[] = [];
  private readonly started = new Set<Node>();

  constructor(first: Node) {
    this.first = first;
    this.started.add(first);
  }

  /** Takes note of a task's start, and gives the rows that may have to move for it. */
  note(state: AcpState, task: Node): readonly Node[] {
    if (this.started.has(task)) return NONE;
    const starts = getTask(state, task.row.key)?.runs.flatMap(({ startSeq }) => startSeq ?? []) ?? NONE;
    if (starts.length === 0) return NONE;
    const start = task.time < 0 ? task.time : starts.reduce((a, b) => Math.min(a, b));
    const index = this.shifts.findLastIndex((shift) => shift.start <= start) + 1;
    this.started.add(task);
    this.shifts.splice(index, 0, { task, start });
    const from = [this.shifts[index - 1]?.task ?? this.first, this.shifts[index + 1]?.task];
    return from.flatMap((other): readonly Node[] => other?.children ?? NONE);
  }

  taskOf(state: AcpState, node: Node): Node {
    const index = this.shifts.findLastIndex(({ start }) => start <= node.time);
    const [task, next] = [this.shifts[index]?.task ?? this.first, this.shifts[index + 1]?.task];
    return next && instructsNext(state, node, task) ? next : task;
  }
}

/** What a child is told after a task has ended comes before the next has started, and belongs to that one. */
function instructsNext(state: AcpState, { sessionId, row, time }: Node, task: Node): boolean {
  const message = row.type === "message" ? getItem(state, sessionId, row) : undefined;
  if (message?.role !== "user" && message?.recipientId !== sessionId) return false;
  const { endSeq = null, endedAt } =
    getTask(state, task.row.key)?.runs.findLast((run) => run.endSeq !== null) ?? {};
  return endSeq !== null && time >= (task.time < 0 ? inOtherLog(endedAt, endSeq) : endSeq);
}
