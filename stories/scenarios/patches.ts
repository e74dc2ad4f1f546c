import {
  fold,
  getToolCall,
  initialState,
  sessionUpdate,
  type AcpEvent,
  type Options,
  type ProtocolVersion,
  type ToolCall,
} from "@acp-fold/core";

export const SESSION = "session";
const CALL = "call-1";

export const ANNOUNCED = {
  name: "read_file",
  title: "Read config.json",
  kind: "read",
  status: "in_progress",
  content: [{ type: "content", content: { type: "text", text: "Reading…" } }],
  rawInput: { path: "config.json", limit: 20 },
  _meta: { trace: "abc" },
};

export function patch(fields: object, kind = "tool_call_update"): AcpEvent {
  return sessionUpdate({ sessionId: SESSION, update: { sessionUpdate: kind, toolCallId: CALL, ...fields } });
}

/** The call's first report, which is the only one that each version spells in its own way. */
export const ANNOUNCEMENT = { 1: patch(ANNOUNCED, "tool_call"), 2: patch(ANNOUNCED) };

/** The call after these events, had an agent of this version sent them. */
export function callIn(
  version: ProtocolVersion,
  events: readonly AcpEvent[],
  dialect?: Options["dialect"],
): ToolCall | undefined {
  const isAnnouncement = ({ message }: AcpEvent): boolean =>
    Object.values(ANNOUNCEMENT).some((one) => one.message === message);
  const spelled = events.map((event) => (isAnnouncement(event) ? ANNOUNCEMENT[version] : event));
  return getToolCall(fold(spelled, initialState({ protocolVersion: version, dialect })), SESSION, CALL);
}
