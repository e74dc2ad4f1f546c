import { readdirSync, readFileSync } from "node:fs";
import { fold, initialState, snapshot, step, textOf, type AcpEvent, type Options } from "../src/index.js";

// Raw frames, so that a test can also send what no valid agent would.
export const agent = (message: unknown): AcpEvent => ({ from: "agent", message });
export const client = (message: unknown): AcpEvent => ({ from: "client", message });
export const host = (message: object) => ({ from: "host", message }) as AcpEvent;
export const closed = host({ type: "connection.closed" });

export const update = (sessionUpdate: string, fields: object = {}, sessionId = "s") =>
  agent({ method: "session/update", params: { sessionId, update: { sessionUpdate, ...fields } } });
export const request = (id: unknown, method: string, params: object = {}) =>
  client({ id, method, params: { sessionId: "s", ...params } });
export const ask = (id: unknown, method: string, params: object = {}) =>
  agent({ id, method, params: { sessionId: "s", ...params } });
export const result = (id: unknown, value: object = {}) => agent({ id, result: value });
export const failure = (id: unknown) => agent({ id, error: { code: -32603, message: "broken" } });
export const answer = (id: unknown, value: object) => client({ id, result: value });

export const text = (value: string) => ({ type: "text", text: value });
export const output = (value: string) => ({ type: "content", content: text(value) });
export const prompt = (id: unknown, value = "go") => request(id, "session/prompt", { prompt: [text(value)] });
export const endTurn = (id: unknown, stopReason = "end_turn") => result(id, { stopReason });
export const cancel = client({ method: "session/cancel", params: { sessionId: "s" } });
export const say = (value: string, messageId?: string, sessionId?: string) =>
  update("agent_message_chunk", { content: text(value), messageId }, sessionId);
export const echo = (value: string, messageId?: string) =>
  update("user_message_chunk", { content: text(value), messageId });
export const call = (toolCallId: string, fields: object = {}, sessionId?: string) =>
  update("tool_call", { toolCallId, title: toolCallId, ...fields }, sessionId);
export const patch = (toolCallId: string, fields: object = {}, sessionId?: string) =>
  update("tool_call_update", { toolCallId, ...fields }, sessionId);
export const state = (value: string, fields: object = {}, sessionId?: string) =>
  update("state_update", { state: value, ...fields }, sessionId);
export const child = (id: string, childState?: string, stopReason?: string, parentId?: string) =>
  update(
    "subagent_update",
    { sessionId: id, state: childState && { state: childState, stopReason } },
    parentId,
  );
export const permission = (id: unknown, fields: object = {}) =>
  ask(id, "session/request_permission", {
    toolCall: { toolCallId: "t", title: "Run" },
    options: [{ optionId: "yes", name: "Yes", kind: "allow_once" }],
    ...fields,
  });

/** Folds events, and gives the snapshot with shortcuts to its first session and the last event's transitions. */
export function run(options: Options, ...events: AcpEvent[]) {
  const last = step(fold(events.slice(0, -1), initialState(options)), events.at(-1)!);
  const all = snapshot(last.state);
  const session = all.sessions[0]!;
  return {
    ...all,
    state: last.state,
    transitions: last.transitions,
    session,
    calls: session?.toolCalls,
    said: session?.messages.map(({ role, content }) => `${role}: ${textOf(content)}`),
    codes: all.diagnostics.map(({ code }) => code),
  };
}
export const v1 = (...events: AcpEvent[]) => run({ protocolVersion: 1 }, ...events);
export const v2 = (...events: AcpEvent[]) => run({ protocolVersion: 2 }, ...events);

export const fixtures = new URL("../../../fixtures/", import.meta.url);
export const filesIn = (folder: URL, ending: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(ending))
    .sort();
export const readEvents = (file: URL): AcpEvent[] =>
  readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
