export type { Diagnostic, DiagnosticCode } from "./model/diagnostics.js";
export type * from "./model/events.js";
export { listFields, type Form, type FormField, type FormValues, type ListedField } from "./model/form.js";
export type { Dialect, Limits, Options } from "./model/options.js";
export type * from "./model/transitions.js";

export { listUnhandled, type Unhandled } from "./state/ledgers.js";
export { listDiagnostics, type AcpState } from "./state/state.js";
export type { ListWindow } from "./state/windows.js";
export * from "./toolkit.js";

export type { SessionSnapshot, Snapshot } from "./snapshots/format.js";
export { SnapshotError } from "./snapshots/read.js";
export { snapshotSession, type SavedSession } from "./snapshots/saved-session.js";
export { snapshot } from "./snapshots/snapshot.js";

export { createFold, type Fold } from "./create-fold.js";
export * from "./default-fold.js";
export * from "./diffs.js";
export { withoutCredentials } from "./reducer/mirror.js";
export type { Step } from "./reducer/reduce.js";
export { sessionUpdate } from "./reducer/session-update.js";

export { responseTo } from "./answers/results.js";

export type { StoreStep } from "./store/hub.js";
export {
  createPermissionHandler,
  type PermissionAnswer,
  type PermissionHandler,
} from "./store/permissions.js";
export type { Store, StoreOptions } from "./store/store.js";
export { tap, type MessageStream, type TapOptions } from "./store/tap.js";
