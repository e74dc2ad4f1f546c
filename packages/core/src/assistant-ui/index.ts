export { toThreadMessages } from "./messages.js";
export { itemOf } from "./parts.js";
export type { DataPart, ThreadMessage, ToolCallPart } from "./types.js";
