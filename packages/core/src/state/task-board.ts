import { isLive } from "../model/status.js";
import type { Task } from "../model/tasks.js";
import * as groups from "./collections/groups.js";
import * as table from "./collections/table.js";
import * as trie from "./collections/trie.js";

/** What the reducer knows of a task beyond its public fields. */
export interface TaskNotes {
  /** Its place in the order of first appearance. */
  readonly rank: number;
  /** Whose reports decide it: the host, T3's tools, a child session, or other work inside the agent. */
  readonly origin: "host" | "tools" | "session" | "work";
  /** An end that was put to the whole task, whatever its runs and children say. */
  readonly verdict: "cancelled" | "unknown" | null;
  /** The task that the parent was executing when it handed this one off. */
  readonly parentTask: string | null;
  /** It closes a cycle of children, so nothing waits for it. */
  readonly inCycle: boolean;
  /** A server says that it waits for children which this state cannot see. */
  readonly reportedWaiting: boolean;
  /** Its call only launched it, so the call's completion is not its outcome. */
  readonly detached: boolean;
  /** The key of the user message that woke its parent, which may still be arriving in chunks. */
  readonly wakeMessage: string | null;
}

export interface TaskEntry {
  readonly task: Task;
  readonly notes: TaskNotes;
}

export interface TaskBoard {
  readonly tasks: table.Table<Task>;
  readonly notes: trie.Trie<TaskNotes>;
  /** Task ids by `TaskGroup`, so that no update scans the tasks. */
  readonly index: groups.Groups<number>;
  /** By child id: its newest delegated task. */
  readonly newest: trie.Trie<string>;
  /** By child and run id: the run's task, or `null` for a run that can no longer matter. */
  readonly runs: groups.Groups<string | null>;
  readonly created: number;
}

export const EMPTY_BOARD: TaskBoard = {
  tasks: table.EMPTY,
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
  if (task.runs.some((run) => run.status === "running")) found.push(`executingOn:${childId}`);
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
  return groups.members(board.index, group).flatMap((id) => findTask(board, id) ?? []);
}

export function withTask(board: TaskBoard, entry: TaskEntry): TaskBoard {
  const { task, notes } = entry;
  const before = findTask(board, task.id);
  let index = groups.move(board.index, task.id, notes.rank, before ? groupsOf(before) : [], groupsOf(entry));
  // A session's list is memoised on its group, which must therefore be new when one of its tasks is.
  if (before && before.task !== task)
    index = groups.set(index, `from:${task.sessionId}`, task.id, notes.rank);
  const isNewest = !before && task.source === "delegated";
  return {
    ...board,
    tasks: table.set(board.tasks, task.id, task),
    notes: before?.notes === notes ? board.notes : trie.set(board.notes, task.id, notes),
    index,
    newest: isNewest && task.childId !== null ? trie.set(board.newest, task.childId, task.id) : board.newest,
  };
}

export function withoutTask(board: TaskBoard, entry: TaskEntry): TaskBoard {
  const { id, childId, runs } = entry.task;
  const child = childId ?? "";
  return {
    ...board,
    tasks: table.remove(board.tasks, id),
    notes: trie.remove(board.notes, id),
    index: groups.move(board.index, id, 0, groupsOf(entry), []),
    newest: trie.get(board.newest, child) === id ? trie.remove(board.newest, child) : board.newest,
    runs: runs.reduce(
      (rest, run) => (groups.get(rest, child, run.id) === id ? groups.remove(rest, child, run.id) : rest),
      board.runs,
    ),
  };
}
