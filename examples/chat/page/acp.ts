// All that this client says about ACP. The other files draw.
import * as fold from "@acp-fold/core";
import * as v1 from "@agentclientprotocol/sdk";
import * as v2 from "@agentclientprotocol/sdk/experimental/v2";
import { createWebSocketStream } from "@agentclientprotocol/sdk/experimental/ws-client";

/** The agent's working directory, which the bridge builds in. */
declare const CWD: string;

const info = { name: "acp-fold-chat", version: "1.0.0" };
const elicitation = { form: {}, url: {} };
const HANDSHAKES = {
  1: { protocolVersion: 1, clientInfo: info, clientCapabilities: { elicitation, subagents: {} } },
  2: { protocolVersion: 2, info, capabilities: { elicitation } },
};

export const store = fold.createStore(fold.initialState(), { schedule: requestAnimationFrame });
export const permissions = fold.createPermissionHandler(store);
let agent: Record<"request" | "notify", (method: string, params: object) => Promise<unknown>> | undefined;
let pause = 500;

try {
  const saved = sessionStorage.getItem(location.pathname);
  if (saved) store.reset(fold.restore(JSON.parse(saved)));
  if (saved) store.dispatch({ from: "host", message: { type: "connection.closed" } });
} catch (error) {
  console.error("The saved conversation could not be opened.", error);
}
const save = (): void =>
  sessionStorage.setItem(location.pathname, JSON.stringify(fold.snapshot(store.getState())));
addEventListener("pagehide", save);

/** The sessions that this page has opened. There are several if the agent could not reopen one. */
export function ownSessions(state = store.getState()): readonly fold.Session[] {
  return fold.listSessions(state).filter(({ parentId, cwd }) => parentId === null && cwd !== null);
}

/** Gives whether it succeeded. Why it did not is in the state, and is drawn from there. */
async function request(method: string, params: object): Promise<boolean> {
  return (
    agent?.request(method, params).then(
      () => true,
      () => false,
    ) ?? false
  );
}

/** Offers v1, which nearly every agent speaks, and then v2. It connects again when the agent has gone. */
export async function connect(version: 1 | 2 = 1): Promise<void> {
  const stream = fold.tap(createWebSocketStream(new URL("acp", location.href).href), store);
  const link = permissions.register(version === 1 ? v1.client() : v2.client()).connect(stream);
  agent = link.agent;
  const isReady = await request("initialize", HANDSHAKES[version]);
  if (!isReady || fold.getConnection(store.getState()).protocolVersion !== version) {
    link.close();
    return version === 1 ? connect(2) : undefined;
  }
  await openSession();
  await link.closed;
  setTimeout(() => void connect(version), (pause *= 2));
}

async function openSession(): Promise<void> {
  const state = store.getState();
  const params = { cwd: CWD, mcpServers: [] };
  const sessionId = ownSessions().at(-1)?.id;
  const method = (["session/load", "session/resume"] as const).find((one) => fold.supports(state, one));
  const replay = fold.getConnection(state).protocolVersion === 2 && { replayFrom: { type: "start" } };
  if (sessionId && method && (await request(method, { ...params, ...replay, sessionId }))) return;
  if (fold.getConnection(store.getState()).status === "ready") await request("session/new", params);
}

export async function signIn(methodId: string): Promise<void> {
  const isV2 = fold.getConnection(store.getState()).protocolVersion === 2;
  if (await request(isV2 ? "auth/login" : "authenticate", { methodId })) await openSession();
}

export async function prompt(sessionId: string, text: string): Promise<void> {
  pause = 500;
  await request("session/prompt", { sessionId, prompt: [{ type: "text", text }] });
}

export async function cancel(sessionId: string): Promise<void> {
  await agent?.notify("session/cancel", { sessionId });
}

export function pick(picker: fold.Picker, value: string | boolean): void {
  const { method, params } = fold.requestFor(picker, value);
  void request(method, params);
}

export function startAfresh(): void {
  store.reset(fold.initialState());
  location.reload();
}
