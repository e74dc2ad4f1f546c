// A folder's index gives its `entity`, and the `updates` and `methods` that it folds.
export * as compactions from "./compactions/index.js";
export * as connection from "./connection/index.js";
export * as elicitations from "./elicitations/index.js";
export * as extensionData from "./extension-data/index.js";
export * as messages from "./messages/index.js";
export * as notices from "./notices/index.js";
export * as orphans from "./orphans/index.js";
export * as permissions from "./permissions/index.js";
export * as plans from "./plans/index.js";
export * as prompts from "./prompts/index.js";
export * as rejectedPrompts from "./rejected-prompts/index.js";
export * as sessions from "./sessions/index.js";
export * as tasks from "./tasks/index.js";
export * as terminals from "./terminals/index.js";
export * as timeline from "./timeline/index.js";
export * as toolCalls from "./tool-calls/index.js";
export * as turns from "./turns/index.js";
