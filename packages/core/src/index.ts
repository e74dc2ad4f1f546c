export type { Diagnostic, DiagnosticCode } from "./model/diagnostics.js";
export type * from "./model/entities.js";
export type * from "./model/events.js";
export type { Dialect, Limits, Options } from "./model/options.js";
export type { SessionSnapshot, Snapshot } from "./model/snapshot.js";
export type * from "./model/tasks.js";
export type * from "./model/transitions.js";
export type * from "./model/values.js";
