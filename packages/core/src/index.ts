export { textOf } from "./model/content.js";
export type { Diagnostic, DiagnosticCode } from "./model/diagnostics.js";
export type * from "./model/entities.js";
export type * from "./model/events.js";
export type { Dialect, Limits, Options } from "./model/options.js";
export type { SessionSnapshot, Snapshot } from "./model/snapshot.js";
export { isUnfinished } from "./model/status.js";
export type * from "./model/tasks.js";
export type * from "./model/transitions.js";
export type * from "./model/values.js";

export { sessionUpdate } from "./protocol/session-update.js";
export { fold, reduce, step, type Step } from "./reducer/reduce.js";
export { initialState, type AcpState } from "./state/state.js";

export { diffsOf, type FileDiff } from "./state/selectors/diffs.js";
export { getEntity, getItem, type Items } from "./state/selectors/items.js";
export { listElicitations, listPendingRequests } from "./state/selectors/requests.js";
export {
  eventCount,
  getConnection,
  getSession,
  getTerminal,
  getToolCall,
  listCompactions,
  listDiagnostics,
  listMessages,
  listNotices,
  listPendingPrompts,
  listPermissions,
  listPlans,
  listSessions,
  listTerminals,
  listTimeline,
  listToolCalls,
  listTurns,
} from "./state/selectors/sessions.js";
export { supports, type Feature } from "./state/selectors/supports.js";
export { getTask, listOwedDeliveries, listTasks } from "./state/selectors/tasks.js";
export { listTree, type TreeNode } from "./state/selectors/tree.js";

export { restore } from "./state/snapshot/restore.js";
export { snapshot } from "./state/snapshot/snapshot.js";
export { SnapshotError } from "./state/snapshot/validate.js";

export { foldEvents } from "./store/fold-events.js";
export type { StoreStep } from "./store/hub.js";
export { createPermissionHandler, type PermissionHandler } from "./store/permissions.js";
export { createStore, type Store } from "./store/store.js";
export { tap, type MessageStream } from "./store/tap.js";
