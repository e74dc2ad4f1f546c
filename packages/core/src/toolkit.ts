// The part of the main entry that extensions are written with. The built-in agents import nothing else.

export * from "./views/index.js";
export { textOf } from "./model/content.js";
export { quote } from "./model/diagnostics.js";
export { dig, digList, digText, isEqual, isList, isObject } from "./model/json.js";
export { isUnfinished, type ReportedStatus, type RunStatus } from "./model/status.js";
export type * from "./model/values.js";
export { eventCount } from "./state/state.js";

export type { Reply } from "./answers/reply.js";
export { defineExtension } from "./extensions/define.js";
export type {
  AgentSigns,
  Extension,
  ExtensionContext,
  ExtensionDefinition,
  ExtensionHooks,
  GuardedHook,
  Handle,
  MessageHandler,
} from "./extensions/define.js";
export type * from "./extensions/events.js";
export { answerTo, formOf, questionAsPermission, type Question } from "./extensions/questions.js";
