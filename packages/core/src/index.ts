export { textOf } from "./model/content.js";
export type { Diagnostic, DiagnosticCode } from "./model/diagnostics.js";
export type * from "./model/events.js";
export type { Dialect, Limits, Options } from "./model/options.js";
export { isUnfinished, type ReportedStatus, type RunStatus } from "./model/status.js";
export type * from "./model/transitions.js";
export type * from "./model/values.js";

export { listUnhandled, type Unhandled } from "./state/ledgers.js";
export { eventCount, listDiagnostics, type AcpState } from "./state/state.js";
export type { ListWindow } from "./state/windows.js";
export * from "./entities/public.js";

export { defineExtension } from "./extensions/define.js";
export type { Extension, ExtensionContext, ExtensionDefinition } from "./extensions/define.js";
export type * from "./extensions/events.js";

export type { SessionSnapshot, Snapshot } from "./snapshots/format.js";
export { SnapshotError } from "./snapshots/read.js";
export { restore } from "./snapshots/restore.js";
export { snapshotSession, type SavedSession } from "./snapshots/saved-session.js";
export { snapshot } from "./snapshots/snapshot.js";

export { fold, reduce, step, type Step } from "./reducer/reduce.js";
export { sessionUpdate } from "./reducer/session-update.js";
export { initialState } from "./reducer/wiring.js";

export { foldEvents } from "./store/fold-events.js";
export type { StoreStep } from "./store/hub.js";
export {
  createPermissionHandler,
  type PermissionAnswer,
  type PermissionHandler,
} from "./store/permissions.js";
export { createStore, type Store, type StoreOptions } from "./store/store.js";
export { tap, type MessageStream, type TapOptions } from "./store/tap.js";
