import { frozen } from "../model/json.js";
import type { EntityRef } from "../model/transitions.js";
import { get } from "../state/lists.js";
import { dataOf, type AcpState } from "../state/state.js";
import type { Compaction } from "./compaction.js";
import type { Elicitation } from "./elicitation.js";
import { kindOf, type Entities, type EntityType } from "./kinds.js";
import type { Message } from "./message.js";
import type { Notice } from "./notice.js";
import type { Permission } from "./permission.js";
import type { Plan } from "./plan.js";
import type { PendingPrompt } from "./pending-prompt.js";
import type { RejectedPrompt } from "./rejected-prompt.js";
import type { Task } from "./task.js";
import type { ToolCall } from "./tool-call.js";

/** What each type of timeline row points to. */
export interface Items {
  message: Message;
  toolCall: ToolCall;
  plan: Plan;
  task: Task;
  compaction: Compaction;
}

/** What each type of a conversation's row points to. */
export interface ConversationItems extends Items {
  permission: Permission;
  elicitation: Elicitation;
  notice: Notice;
  prompt: PendingPrompt;
  rejectedPrompt: RejectedPrompt;
}

/** What a row of the timeline or the conversation points to. */
export function getItem<Type extends keyof ConversationItems>(
  state: AcpState,
  sessionId: string,
  row: { readonly type: Type; readonly key: string },
): ConversationItems[Type] | undefined;
export function getItem(
  state: AcpState,
  sessionId: string,
  row: { readonly type: keyof ConversationItems; readonly key: string },
): object | undefined {
  return getEntity(state, { entity: row.type, sessionId, key: row.key });
}

/** What a transition is about, as it is in this state. */
export function getEntity<Type extends EntityType>(
  state: AcpState,
  ref: EntityRef & { readonly entity: Type },
): Entities[Type] | undefined;
/** The same, for a reference whose type is not known. */
export function getEntity(state: AcpState, ref: EntityRef): object | undefined;
export function getEntity(state: AcpState, ref: EntityRef): object | undefined {
  const kind = kindOf(ref.entity);
  if (kind.find) return frozen(kind.find(state, ref));
  const holder = kind.scope === "connection" || ref.sessionId === null ? state : dataOf(state, ref.sessionId);
  const entity = get(holder, kind, ref.key);
  return frozen(entity && (kind.subject?.(entity) ?? entity));
}
