import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const client = (body: object) => ({ from: "client" as const, message: { jsonrpc: "2.0", ...body } });
export const agent = (body: object) => ({ from: "agent" as const, message: { jsonrpc: "2.0", ...body } });
export const update = (body: object, sessionId = "s") =>
  agent({ method: "session/update", params: { sessionId, update: body } });
export const say = (text: string, sessionId = "s") =>
  update({ sessionUpdate: "agent_message_chunk", content: { type: "text", text } }, sessionId);
export const call = (toolCallId: string, fields = {}, sessionId = "s") =>
  update({ sessionUpdate: "tool_call", toolCallId, title: "Run", ...fields }, sessionId);
export const patch = (toolCallId: string, fields: object, sessionId = "s") =>
  update({ sessionUpdate: "tool_call_update", toolCallId, ...fields }, sessionId);
export const prompt = (id: number, text = "Go", sessionId = "s") =>
  client({ id, method: "session/prompt", params: { sessionId, prompt: [{ type: "text", text }] } });
export const ask = (id: number, toolCall = { toolCallId: "t" }) =>
  agent({ id, method: "session/request_permission", params: { sessionId: "s", toolCall, options: [] } });
export const handshake = (protocolVersion: number, sessionId = "s") => [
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

export const jsonLines = (records: unknown[]) =>
  records.map((record) => `${JSON.stringify(record)}\n`).join("");

const FOLDER = fileURLToPath(new URL("../../../../fixtures/recordings/", import.meta.url));

/** The names of the real agents' recordings, such as "codex-acp/v2/mixed". */
export const FIXTURES = readdirSync(FOLDER, { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".jsonl"))
  .map((name) => name.replace(".jsonl", ""));

export const fixturePath = (name: string) => `${FOLDER}${name}.jsonl`;
export const fixture = (name: string) => readFileSync(fixturePath(name), "utf8");
