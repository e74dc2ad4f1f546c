import type { Compaction, Message, Plan, TimelineRow, ToolCall } from "../../model/entities.js";
import type { Task } from "../../model/tasks.js";
import type { EntityRef, EntityType } from "../../model/transitions.js";
import * as table from "../collections/table.js";
import * as vector from "../collections/vector.js";
import { rowKey } from "../session-data.js";
import type { AcpState } from "../state.js";
import { showCompaction, showMessage, showToolCall } from "../views.js";
import { dataOf, getSession, getTerminal, listTimeline } from "./sessions.js";
import { getTask } from "./tasks.js";

/** What each type of timeline row points to. */
export interface Items {
  message: Message;
  toolCall: ToolCall;
  plan: Plan;
  task: Task;
  compaction: Compaction;
}

type Finder<T> = (state: AcpState, sessionId: string, key: string) => T | undefined;

function shown<Stored, Shown>(
  stored: Stored | undefined,
  show: (stored: Stored) => Shown,
): Shown | undefined {
  return stored === undefined ? undefined : show(stored);
}

function withKey<T extends { readonly key: string }>(list: readonly T[], key: string): T | undefined {
  return list.find((item) => item.key === key);
}

const ITEMS: { readonly [Type in keyof Items]: Finder<Items[Type]> } = {
  message: (state, id, key) => shown(table.get(dataOf(state, id).messages, key), showMessage),
  toolCall: (state, id, key) => shown(table.get(dataOf(state, id).toolCalls, key), showToolCall),
  compaction: (state, id, key) => shown(table.get(dataOf(state, id).compactions, key), showCompaction),
  plan: (state, id, key) => table.get(dataOf(state, id).plans, key),
  task: (state, _, key) => getTask(state, key),
};

const ENTITIES: Readonly<Record<EntityType, Finder<object>>> = {
  ...ITEMS,
  connection: (state) => state.connection,
  session: (state, _, key) => getSession(state, key),
  elicitation: (state, _, key) => table.get(state.elicitations, key),
  terminal: getTerminal,
  turn: (state, id, key) => vector.get(dataOf(state, id).turns, Number(key)),
  row: (state, id, key) => listTimeline(state, id).findLast((row) => rowKey(row) === key),
  permission: (state, id, key) => table.get(dataOf(state, id).permissions, key),
  prompt: (state, id, key) => withKey(dataOf(state, id).pendingPrompts, key),
  orphan: (state, id, key) => withKey(dataOf(state, id).orphans, key),
  notice: (state, id, key) => withKey(dataOf(state, id).notices, key),
};

/** What a timeline row points to. */
export function getItem<Type extends TimelineRow["type"]>(
  state: AcpState,
  sessionId: string,
  row: { readonly type: Type; readonly key: string },
): Items[Type] | undefined {
  return ITEMS[row.type](state, sessionId, row.key);
}

/** What a transition is about, as it is in this state. */
export function getEntity(state: AcpState, { entity, sessionId, key }: EntityRef): object | undefined {
  return ENTITIES[entity](state, sessionId ?? "", key);
}
