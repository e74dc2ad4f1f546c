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

/** What an update kind says of the protocol's version. */
export interface Versioning {
  /** The version that alone has the kind, if only one does. */
  readonly onlyIn: ProtocolVersion | undefined;
  readonly needsIdInV2: boolean;
}

export function versioningOf(kind: string): Versioning {
  return { onlyIn: ONLY_IN.get(kind), needsIdInV2: MESSAGE_CHUNKS.has(kind) };
}

/** Whether v2 does not allow this update. */
export function isV1Form({ onlyIn, needsIdInV2 }: Versioning, update: JsonObject): boolean {
  return needsIdInV2 ? update["messageId"] === undefined : onlyIn === 1;
}
