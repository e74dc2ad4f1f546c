import { readFileSync } from "node:fs";

export const client = (body) => ({ from: "client" as const, message: { jsonrpc: "2.0", ...body } });
export const agent = (body) => ({ from: "agent" as const, message: { jsonrpc: "2.0", ...body } });
export const update = (body, sessionId = "s") =>
  agent({ method: "session/update", params: { sessionId, update: body } });
export const say = (text, sessionId = "s") =>
  update({ sessionUpdate: "agent_message_chunk", content: { type: "text", text } }, sessionId);
export const call = (toolCallId, fields = {}, sessionId = "s") =>
  update({ sessionUpdate: "tool_call", toolCallId, title: "Run", ...fields }, sessionId);
export const patch = (toolCallId, fields, sessionId = "s") =>
  update({ sessionUpdate: "tool_call_update", toolCallId, ...fields }, sessionId);
export const prompt = (id, text = "Go", sessionId = "s") =>
  client({ id, method: "session/prompt", params: { sessionId, prompt: [{ type: "text", text }] } });
export const ask = (id, toolCall = { toolCallId: "t" }) =>
  agent({ id, method: "session/request_permission", params: { sessionId: "s", toolCall, options: [] } });
export const handshake = (protocolVersion, sessionId = "s") => [
  client({ id: 0, method: "initialize", params: { protocolVersion } }),
  agent({ id: 0, result: { protocolVersion } }),
  client({ id: 1, method: "session/new", params: { cwd: "/", mcpServers: [] } }),
  agent({ id: 1, result: { sessionId } }),
];

/** One turn, in which both sides have a request with the id 2 open at once. */
export const TURN = [
  ...handshake(1),
  prompt(2),
  call("t", { rawInput: { command: 'echo "}{" \\' }, locations: [{ path: "é😀" }] }),
  ask(2),
  client({ id: 2, result: { outcome: { outcome: "selected", optionId: "yes" } } }),
  patch("t", { status: "completed", rawOutput: '{"jsonrpc":"2.0","method":"session/cancel"}' }),
  say("Done"),
  agent({ id: 2, result: { stopReason: "end_turn" } }),
];

export const jsonLines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

export const fixture = (name) =>
  readFileSync(new URL(`../../../../fixtures/recordings/${name}.jsonl`, import.meta.url), "utf8");
