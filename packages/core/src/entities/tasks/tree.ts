import { orNone } from "../../model/json.js";
import { memoise } from "../../model/memoise.js";
import type { AcpState } from "../../state/state.js";
import { getSession, listSessions, type Session } from "../sessions/session.js";
import { listTasks } from "./board.js";
import type { Task } from "./task.js";

/** A session, the tasks that it handed off, and the children that do them. */
export interface TreeNode {
  readonly id: string;
  /** `null` for a child that this state knows only through a task. */
  readonly session: Session | null;
  readonly tasks: readonly Task[];
  readonly children: readonly TreeNode[];
}

const treesByTasks = memoise<readonly Task[], WeakMap<readonly Session[], readonly TreeNode[]>>(
  () => new WeakMap(),
);

/** The roots of the tree of sessions and tasks. A child with several parents appears under the first. */
export function listTree(state: AcpState): readonly TreeNode[] {
  const trees = treesByTasks(listTasks(state));
  const tree = trees.get(listSessions(state)) ?? buildTree(state);
  trees.set(listSessions(state), tree);
  return tree;
}

function buildTree(state: AcpState): readonly TreeNode[] {
  const childIds = new Map<string, string[]>(listSessions(state).map(({ id }) => [id, []]));
  const hasParent = new Set<string>();
  const link = (parentId: string | null, childId: string | null): void => {
    if (parentId === null || childId === null || hasParent.has(childId)) return;
    hasParent.add(childId);
    childIds.get(parentId)?.push(childId);
  };
  for (const { parentId, id } of listSessions(state)) link(parentId, id);
  for (const { sessionId, childId } of listTasks(state)) link(sessionId, childId);

  const roots: TreeNode[] = [];
  const placed = new Set<string>();
  const ids = [...childIds.keys()];
  // Sessions that delegate to each other have no root, so what is left after the real roots starts one.
  for (const rootId of [...ids.filter((id) => !hasParent.has(id)), ...ids]) {
    const queue: [string, TreeNode[]][] = [[rootId, roots]];
    for (const [id, siblings] of queue) {
      if (placed.has(id)) continue;
      placed.add(id);
      const children: TreeNode[] = [];
      siblings.push({ id, session: getSession(state, id) ?? null, tasks: listTasks(state, id), children });
      for (const childId of childIds.get(id) ?? []) queue.push([childId, children]);
    }
  }
  return orNone(roots);
}
