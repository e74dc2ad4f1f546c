import type { ToolCall } from "../../model/entities.js";
import type { DiagnosticChange, TaskChange, ToolCallChange } from "../changes.js";
import type { Fields } from "../fields.js";
import type { UpdateDecoders } from "../updates/decoder.js";

/** A call's fields without its content, which costs more to read. */
export type CallFields = Omit<ToolCall, "content">;

/** What a call says about a task, what is wrong with what it says, or nothing. */
export type TaskReading = TaskChange | DiagnosticChange | undefined;

export interface McpIdentity {
  readonly server: string;
  readonly tool: string;
  /** The fields and `_meta` keys that it was read from. A `null` for one of them removes it. */
  readonly sources: readonly string[];
}

/**
 * What one agent or extension says outside the specification.
 * Forms are recognised by their shape and never by the agent's name, so they work without a handshake.
 */
export interface PrivateForms {
  /** Update kinds of its own. */
  readonly updates?: UpdateDecoders;
  /** Adds to a tool call's change what that one report's `_meta` says. */
  readonly readMeta?: (meta: Fields, change: ToolCallChange) => void;
  /** Finds an MCP identity in a merged call. `servers` are those that the client configured. */
  readonly identifyMcp?: (call: CallFields, servers: readonly string[]) => McpIdentity | undefined;
  /** Reads tasks from merged calls. */
  readonly tasks?: {
    readonly concerns: (call: CallFields, before: CallFields) => boolean;
    readonly read: (call: ToolCall, before: CallFields, sessionId: string) => TaskReading;
  };
}
