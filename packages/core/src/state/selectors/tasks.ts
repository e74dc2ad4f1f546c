import { NONE } from "../../model/json.js";
import type { Task } from "../../model/tasks.js";
import * as table from "../collections/table.js";
import * as trie from "../collections/trie.js";
import type { AcpState } from "../state.js";
import { tasksIn, type TaskBoard, type TaskGroup } from "../task-board.js";
import { lister } from "./sessions.js";

const tasksOf = lister<Task>();
const lists = new WeakMap<object, readonly Task[]>();

function listGroup(board: TaskBoard, group: TaskGroup): readonly Task[] {
  const members = trie.get(board.index, group);
  if (!members) return NONE;
  const list = lists.get(members) ?? tasksIn(board, group).map(({ task }) => task);
  lists.set(members, list);
  return list;
}

/** A task, whichever session handed it off. */
export function getTask(state: AcpState, id: string): Task | undefined {
  return table.get(state.board.tasks, id);
}

/** The tasks that one session handed off, or all of them. */
export function listTasks(state: AcpState, sessionId?: string): readonly Task[] {
  return sessionId === undefined ? tasksOf(state.board.tasks) : listGroup(state.board, `from:${sessionId}`);
}

/** The settled tasks whose parents have yet to be woken with the result. */
export function listOwedDeliveries(state: AcpState): readonly Task[] {
  return listGroup(state.board, "owed");
}
