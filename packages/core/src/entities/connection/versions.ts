import type { ProtocolVersion } from "../../model/events.js";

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

/** The version that alone has this update kind, if only one does. */
export function versionOfKind(kind: string): ProtocolVersion | undefined {
  return ONLY_IN.get(kind);
}
