export { toThreadMessages } from "./messages.js";
export type { DataPart, ThreadMessage, ToolCallPart } from "./types.js";
