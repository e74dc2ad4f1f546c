import { frozen, NONE } from "../model/json.js";
import { memoise } from "../model/memoise.js";
import * as table from "../state/collections/table.js";
import { tableOf } from "../state/lists.js";
import type { AcpState } from "../state/state.js";
import { getSession, listSessions, SESSION, type Session } from "../entities/session.js";
import { listTasks } from "../entities/task-board.js";
import type { StoredTask, Task } from "../entities/task.js";

/** A session, the tasks that it handed off, and the children that do them. */
export interface TreeNode {
  readonly id: string;
  /** `null` for a child that this state knows only through a task. */
  readonly session: Session | null;
  readonly tasks: readonly Task[];
  readonly children: readonly TreeNode[];
}

/** Where a node is: its parent's id, and its index among its siblings. */
interface Place {
  node: TreeNode;
  readonly parentId: string | null;
  readonly index: number;
}

/** A tree, and what it was built from. */
interface Built {
  sessions: table.Table<Session>;
  tasks: table.Table<StoredTask>;
  roots: readonly TreeNode[];
  readonly places: Map<string, Place>;
  readonly hasCycle: boolean;
}

/** Each change copies its path to the root, so for many a new tree is cheaper. */
const MENDED_AT_ONCE = 32;

const treesOf = memoise(() => new WeakMap<object, readonly TreeNode[]>());
/** By a state's settings, which all the states that follow from it share. */
const newest = new WeakMap<object, Built>();

/** The roots of the tree of sessions and tasks. A child with several parents appears under the first. */
export function listTree(state: AcpState): readonly TreeNode[] {
  const sessions = tableOf(state, SESSION);
  const { tasks } = state.board;
  if (sessions.count === 0) return NONE;
  const known = treesOf(sessions).get(tasks);
  if (known) return known;
  const before = newest.get(state.settings);
  const built =
    before && !before.hasCycle && mend(before, state)
      ? Object.assign(before, { sessions, tasks })
      : build(state);
  newest.set(state.settings, built);
  treesOf(sessions).set(tasks, built.roots);
  return frozen(built.roots);
}

function nodeOf(state: AcpState, id: string, children: readonly TreeNode[]): TreeNode {
  return { id, session: getSession(state, id) ?? null, tasks: listTasks(state, id), children };
}

/** Replaces the nodes that have changed, and adds new leaves. It gives up on any other change of shape. */
function mend(built: Built, state: AcpState): boolean {
  const { places } = built;
  const sessions = table.changes(built.sessions, tableOf(state, SESSION));
  const tasks = table.changes(built.tasks, state.board.tasks);
  if (!sessions || !tasks || sessions.length + tasks.length > MENDED_AT_ONCE) return false;
  const changed = new Set<string>();
  for (const [before, after] of sessions) {
    if (before && (before.id !== after.id || before.parentId !== after.parentId)) return false;
    if (before) changed.add(after.id);
    else if (!addLeaf(built, state, after.id, after.parentId)) return false;
  }
  for (const [before, after] of tasks) {
    if (before && (before.sessionId !== after.sessionId || before.childId !== after.childId)) return false;
    const { sessionId, childId } = after;
    changed.add(sessionId);
    const isLinked =
      before !== undefined || childId === null || (places.get(childId)?.parentId ?? null) !== null;
    if (!isLinked && !addLeaf(built, state, childId, sessionId)) return false;
  }
  for (const id of changed) {
    const place = places.get(id);
    if (place) replace(built, place, nodeOf(state, id, place.node.children));
  }
  return true;
}

function addLeaf(built: Built, state: AcpState, id: string, parentId: string | null): boolean {
  const parent = parentId === null ? undefined : built.places.get(parentId);
  const siblings = parentId === null ? built.roots : parent?.node.children;
  const node = nodeOf(state, id, NONE);
  const last = siblings?.at(-1);
  // Children that only a task names come last.
  const isLast = !last || node.session === null || last.session?.parentId === parentId;
  if (!siblings || !isLast || built.places.has(id)) return false;
  const place = { node, parentId, index: siblings.length };
  built.places.set(id, place);
  replace(built, place, node);
  return true;
}

function replace(built: Built, start: Place, replacement: TreeNode): void {
  start.node = replacement;
  for (let place: Place | undefined = start; place;) {
    const parent: Place | undefined = place.parentId === null ? undefined : built.places.get(place.parentId);
    const siblings = (parent?.node.children ?? built.roots).toSpliced(place.index, 1, place.node);
    if (parent) parent.node = { ...parent.node, children: siblings };
    else built.roots = siblings;
    place = parent;
  }
}

function build(state: AcpState): Built {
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
  const places = new Map<string, Place>();
  const ids = [...childIds.keys()];
  // Sessions that delegate to each other have no root, so what is left after the real roots starts one.
  for (const rootId of [...ids.filter((id) => !hasParent.has(id)), ...ids]) {
    const queue: [string, string | null, TreeNode[]][] = [[rootId, null, roots]];
    for (const [id, parentId, siblings] of queue) {
      if (places.has(id)) continue;
      const children: TreeNode[] = [];
      const node = nodeOf(state, id, children);
      places.set(id, { node, parentId, index: siblings.push(node) - 1 });
      for (const childId of childIds.get(id) ?? []) queue.push([childId, id, children]);
    }
  }
  const hasCycle = roots.some(({ id }) => hasParent.has(id));
  return { sessions: tableOf(state, SESSION), tasks: state.board.tasks, roots, places, hasCycle };
}
