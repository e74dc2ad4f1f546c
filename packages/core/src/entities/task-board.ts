import { frozen, NONE, orNone } from "../model/json.js";
import { memoise } from "../model/memoise.js";
import { isLive } from "../model/status.js";
import * as groups from "../state/collections/groups.js";
import * as table from "../state/collections/table.js";
import * as trie from "../state/collections/trie.js";
import { itemsOf } from "../state/growing-fields.js";
import { show } from "../state/lists.js";
import type { AcpState } from "../state/state.js";
import { tallyOf } from "./task-tally.js";
import { TASK, type StoredTask, type Task, type TaskNotes } from "./task.js";

export interface TaskEntry {
  readonly task: StoredTask;
  readonly notes: TaskNotes;
}

export interface TaskBoard {
  readonly tasks: table.Table<StoredTask>;
  /** The same tasks, by the session that handed them off. */
  readonly bySession: trie.Trie<table.Table<StoredTask>>;
  readonly notes: trie.Trie<TaskNotes>;
  /** Task ids by `TaskGroup`, so that no update scans the tasks. */
  readonly index: groups.Groups<true>;
  /** By child id: its newest delegated task. */
  readonly newest: trie.Trie<string>;
  /** By child and run id: the run's task, or `null` for a run that can no longer matter. */
  readonly runs: groups.Groups<string | null>;
  readonly created: number;
}

export const EMPTY_BOARD: TaskBoard = {
  tasks: table.EMPTY,
  bySession: null,
  notes: null,
  index: null,
  newest: null,
  runs: null,
  created: 0,
};

/** Tasks by the session that handed them off, by the child that does them, and those that are owed. */
export type TaskGroup =
  | `${"from" | "liveFrom" | "detachedFrom" | "blocking"}:${string}`
  | `${"liveOn" | "executingOn" | "waitingOn"}:${string}`
  | "owed";

function groupsOf({ task, notes }: TaskEntry): TaskGroup[] {
  const { sessionId, childId } = task;
  const live = isLive(task);
  const owed = task.delivery === "pending";
  const found: TaskGroup[] = [`from:${sessionId}`];
  if (owed) found.push("owed");
  if ((live || owed) && task.source !== "background" && !notes.inCycle) found.push(`blocking:${sessionId}`);
  if (!live) return found;
  found.push(`liveFrom:${sessionId}`);
  if (notes.detached) found.push(`detachedFrom:${sessionId}`);
  if (childId === null) return found;
  found.push(`liveOn:${childId}`);
  if (tallyOf(task.runs).running > 0) found.push(`executingOn:${childId}`);
  if (task.workState === "waiting_for_children") found.push(`waitingOn:${childId}`);
  return found;
}

export function findTask(board: TaskBoard, id: string | null | undefined): TaskEntry | undefined {
  if (id === null || id === undefined) return undefined;
  const task = table.get(board.tasks, id);
  const notes = trie.get(board.notes, id);
  return task && notes && { task, notes };
}

export function hasTasksIn(board: TaskBoard, group: TaskGroup): boolean {
  return groups.has(board.index, group);
}

export function tasksIn(board: TaskBoard, group: TaskGroup): TaskEntry[] {
  return groups
    .keys(board.index, group)
    .flatMap((id) => findTask(board, id) ?? [])
    .sort((a, b) => a.notes.rank - b.notes.rank);
}

export function withTask(board: TaskBoard, entry: TaskEntry): TaskBoard {
  const { task, notes } = entry;
  const before = findTask(board, task.id);
  const index = groups.move(board.index, task.id, true, before ? groupsOf(before) : [], groupsOf(entry));
  const isNewest = !before && task.source === "delegated";
  return {
    ...board,
    tasks: table.set(board.tasks, task.id, task),
    bySession: withTasksOf(board, task.sessionId, (tasks) => table.set(tasks, task.id, task)),
    notes: before?.notes === notes ? board.notes : trie.set(board.notes, task.id, notes),
    index,
    newest: isNewest && task.childId !== null ? trie.set(board.newest, task.childId, task.id) : board.newest,
  };
}

/** Adds tasks where their ranks put them. The lists of other sessions keep their identity. */
export function withTasksInPlace(board: TaskBoard, entries: readonly TaskEntry[]): TaskBoard {
  let next = entries.reduce(withTask, board);
  const rankOf = ({ id }: StoredTask): number => trie.get(next.notes, id)?.rank ?? 0;
  const inOrder = (tasks: table.Table<StoredTask>): table.Table<StoredTask> =>
    table.from(
      table.values(tasks).toSorted((a, b) => rankOf(a) - rankOf(b)),
      ({ id }) => id,
    );
  for (const sessionId of new Set(entries.map(({ task }) => task.sessionId))) {
    next = { ...next, bySession: withTasksOf(next, sessionId, inOrder) };
  }
  return { ...next, tasks: inOrder(next.tasks) };
}

function withTasksOf(
  { bySession }: TaskBoard,
  sessionId: string,
  change: (tasks: table.Table<StoredTask>) => table.Table<StoredTask>,
): TaskBoard["bySession"] {
  const tasks = change(trie.get(bySession, sessionId) ?? table.EMPTY);
  return tasks.count === 0 ? trie.remove(bySession, sessionId) : trie.set(bySession, sessionId, tasks);
}

export function withoutTask(board: TaskBoard, entry: TaskEntry): TaskBoard {
  const { id, childId, runs } = entry.task;
  const child = childId ?? "";
  return {
    ...board,
    tasks: table.remove(board.tasks, id),
    bySession: withTasksOf(board, entry.task.sessionId, (tasks) => table.remove(tasks, id)),
    notes: trie.remove(board.notes, id),
    index: groups.move(board.index, id, true, groupsOf(entry), []),
    newest: trie.get(board.newest, child) === id ? trie.remove(board.newest, child) : board.newest,
    runs: itemsOf(runs).reduce(
      (rest, run) => (groups.get(rest, child, run.id) === id ? groups.remove(rest, child, run.id) : rest),
      board.runs,
    ),
  };
}

const showAll = table.mapper((task: StoredTask) => show(TASK, task));
const tasksOf = memoise((tasks: TaskBoard["tasks"]) => orNone(showAll(tasks)));
const owed = new WeakMap<object, readonly Task[]>();

/** A task, whichever session handed it off. */
export function getTask(state: AcpState, id: string): Task | undefined {
  const task = table.get(state.board.tasks, id);
  return task && frozen(show(TASK, task));
}

/** The tasks that one session handed off, or all of them. */
export function listTasks(state: AcpState, sessionId?: string): readonly Task[] {
  const { tasks, bySession } = state.board;
  return frozen(tasksOf(sessionId === undefined ? tasks : (trie.get(bySession, sessionId) ?? table.EMPTY)));
}

/** The settled tasks whose parents have yet to be woken with the result. */
export function listOwedDeliveries(state: AcpState): readonly Task[] {
  const { board } = state;
  const members = trie.get(board.index, "owed");
  if (!members) return NONE;
  const tasks = owed.get(members) ?? tasksIn(board, "owed").map(({ task }) => show(TASK, task));
  owed.set(members, tasks);
  return frozen(tasks);
}
