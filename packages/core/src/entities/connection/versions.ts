import type { ProtocolVersion } from "../../model/events.js";
import type { JsonObject } from "../../model/values.js";

const ONLY_IN = new Map<string, ProtocolVersion>([
  ["tool_call", 1],
  ["plan", 1],
  ["current_mode_update", 1],
  ["user_message", 2],
  ["agent_message", 2],
  ["agent_thought", 2],
  ["state_update", 2],
  ["tool_call_content_chunk", 2],
  ["terminal_update", 2],
  ["terminal_output_chunk", 2],
  ["replay_complete", 2],
]);

const MESSAGE_CHUNKS = new Set(["user_message_chunk", "agent_message_chunk", "agent_thought_chunk"]);

/** The version that alone has this update kind, if only one does. */
export function versionOfKind(kind: string): ProtocolVersion | undefined {
  return ONLY_IN.get(kind);
}

/** Whether v2 does not allow this update. It requires an id on every chunk of a message. */
export function isV1Form(kind: string, update: JsonObject): boolean {
  return MESSAGE_CHUNKS.has(kind) ? update["messageId"] === undefined : versionOfKind(kind) === 1;
}
