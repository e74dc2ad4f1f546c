// All that this client says about ACP. The other files draw.
import * as fold from "@acp-fold/core";
import * as v1 from "@agentclientprotocol/sdk";
import * as v2 from "@agentclientprotocol/sdk/experimental/v2";
import { createWebSocketStream } from "@agentclientprotocol/sdk/experimental/ws-client";
import { auditTime, fromEvent, merge } from "rxjs";

declare const CWD: string; // The bridge builds it in.
const info = { name: "acp-fold-chat", version: "1.0.0" };
const elicitation = { form: {}, url: {} };
const HANDSHAKES = {
  1: { protocolVersion: 1, clientInfo: info, clientCapabilities: { elicitation, subagents: {} } },
  2: { protocolVersion: 2, info, capabilities: { elicitation } },
};

export const store = fold.createStore(fold.initialState(), { schedule: requestAnimationFrame });
export const permissions = fold.createPermissionHandler(store);
const connection = (): fold.Connection => fold.getConnection(store.getState());
let agent: Record<"request" | "notify", (method: string, params: object) => Promise<unknown>> | undefined;
let opening = Promise.resolve();
let pause = 500;

try {
  const saved = sessionStorage.getItem("chat");
  if (saved) store.reset(fold.restore(JSON.parse(saved)));
  if (saved) store.dispatch({ from: "host", message: { type: "connection.closed" } });
} catch (error) {
  console.error("The saved conversation could not be opened.", error);
}
merge(store.sessions$.pipe(auditTime(1000)), fromEvent(window, "pagehide")).subscribe(() => {
  // A conversation too large for the storage still comes back, from the agent's replay.
  for (const { id } of ownSessions()) sessionStorage.setItem("session", id);
  sessionStorage.setItem("chat", JSON.stringify(fold.snapshot(store.getState())));
});

/** The sessions that this page has opened. There are several if the agent could not reopen one. */
export function ownSessions(): readonly fold.Session[] {
  return fold.listSessions(store.getState()).filter(({ parentId, cwd }) => parentId === null && cwd !== null);
}

/** Gives whether it succeeded. Why it did not is in the state, and is drawn from there. */
export async function request({ method, params }: { method: string; params: object }): Promise<boolean> {
  const [outcome] = await Promise.allSettled([agent?.request(method, params)]);
  return outcome.status === "fulfilled";
}

/** Offers v1, which nearly every agent speaks, and then v2. It connects again when the agent has gone. */
export async function connect(version: 1 | 2 = 1): Promise<void> {
  const stream = fold.tap(createWebSocketStream(new URL("acp", location.href).href), store);
  const link = permissions.register(version === 1 ? v1.client() : v2.client()).connect(stream);
  agent = link.agent;
  const isReady = await request({ method: "initialize", params: HANDSHAKES[version] });
  if (!isReady || connection().protocolVersion !== version) {
    link.close();
    return version === 1 ? connect(2) : undefined;
  }
  opening = openSession();
  await link.closed;
  setTimeout(() => agent === link.agent && void connect(version), (pause *= 2));
}

async function openSession(): Promise<void> {
  const params = { cwd: CWD, mcpServers: [] };
  const sessionId = ownSessions().at(-1)?.id ?? sessionStorage.getItem("session");
  const ways = ["session/load", "session/resume"] as const;
  const method = ways.find((way) => fold.supports(store.getState(), way));
  const replay = connection().protocolVersion === 2 && { replayFrom: { type: "start" } };
  if (sessionId && method && (await request({ method, params: { ...params, ...replay, sessionId } }))) return;
  if (connection().status === "ready") await request({ method: "session/new", params });
}

export async function signIn(methodId: string): Promise<void> {
  const method = connection().protocolVersion === 2 ? "auth/login" : "authenticate";
  if (await request({ method, params: { methodId } })) opening = openSession();
}

export async function prompt(text: string): Promise<void> {
  pause = 500;
  await opening;
  const params = { sessionId: ownSessions().at(-1)?.id, prompt: [{ type: "text", text }] };
  await request({ method: "session/prompt", params });
}

export async function cancel(sessionId: string): Promise<void> {
  await agent?.notify("session/cancel", { sessionId });
}

export function startAfresh(): void {
  store.reset(fold.initialState());
  sessionStorage.clear();
  location.reload();
}
