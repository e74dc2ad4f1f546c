import type { AcpEvent } from "@acp-fold/core";

const frame = (from: "client" | "agent", message: object): AcpEvent => ({
  from,
  message: { jsonrpc: "2.0", ...message },
});

export const request = (id: number, method: string, params: object) =>
  frame("client", { id, method, params });
export const update = (body: object, sessionId = "main") =>
  frame("agent", { method: "session/update", params: { sessionId, update: body } });
export const chunk = (text: string) =>
  update({ sessionUpdate: "agent_message_chunk", messageId: "m", content: { type: "text", text } });
export const report = (fields: object, toolCallId = "read") =>
  update({ sessionUpdate: "tool_call_update", toolCallId, ...fields });
export const handshake = (protocolVersion: number) => [
  request(0, "initialize", { protocolVersion }),
  frame("agent", { id: 0, result: { protocolVersion } }),
];

/** A v1 log with one of everything, an event each 100 ms. Tests refer to its events by number. */
export const tour: AcpEvent[] = [
  ...handshake(1),
  /* 2 */ request(1, "session/prompt", {
    sessionId: "main",
    prompt: [{ type: "text", text: "Look around" }],
  }),
  /* 3 */ chunk("Stre"),
  /* 4 */ chunk("amed "),
  /* 5 */ chunk("words"),
  /* 6 */ report({
    sessionUpdate: "tool_call",
    title: "First title",
    rawInput: { path: "a.txt", obsolete: true },
  }),
  /* 7 */ report({ title: "Second title", rawInput: { path: "a.txt" } }),
  /* 8 */ update({ sessionUpdate: "tool_call", toolCallId: "grep", title: "Search" }, "other"),
  /* 9 */ report({ title: null }),
  /* 10 */ report({ title: "Second title" }),
  /* 11 */ report({ status: "completed" }, "never-announced"),
  /* 12 */ report({ title: "Last title", status: "completed" }),
  /* 13 */ frame("agent", { id: 1, result: { stopReason: "end_turn" } }),
].map((event, seq) => ({ ...event, at: 1_000_000 + seq * 100 }));
