import { T3_SERVER } from "./t3code.js";
import { AUTH_REQUIRED, type Reply, type Wire } from "./wire.js";

const CLIENT = { name: "scenario-client", version: "1.0.0" };
const AGENT = { name: "scenario-agent", version: "1.0.0" };
// opencode names an MCP call so that only a client that configured its server can tell it is one.
const SERVER = { type: "stdio", name: T3_SERVER, command: "/usr/bin/t3-code", args: [], env: [] };
const PLACE = { cwd: "/workspace", mcpServers: [SERVER] };

const HANDSHAKES = {
  1: {
    params: { clientInfo: CLIENT, clientCapabilities: { terminal: true, subagents: {} } },
    result: { agentInfo: AGENT, agentCapabilities: { loadSession: true } },
  },
  2: {
    params: { info: CLIENT, capabilities: {} },
    result: { info: AGENT, capabilities: { session: {} } },
  },
};

export function initialize(wire: Wire): void {
  const protocolVersion = wire.version;
  const { params, result } = HANDSHAKES[protocolVersion];
  wire
    .request("client", "initialize", { protocolVersion, ...params })
    .resolve({ protocolVersion, ...result });
}

export function newSession(wire: Wire, sessionId: string): void {
  wire.request("client", "session/new", PLACE).resolve({ sessionId });
}

export function forkSession(wire: Wire, sessionId: string, forkId: string): void {
  wire.request("client", "session/fork", { sessionId, ...PLACE }).resolve({ sessionId: forkId });
}

export function demandSignIn(wire: Wire): void {
  wire.request("client", "session/new", PLACE).reject("Authentication required", AUTH_REQUIRED);
}

export function signIn(wire: Wire, methodId: string, succeeds: boolean): void {
  const reply = wire.request("client", wire.version === 1 ? "authenticate" : "auth/login", { methodId });
  if (succeeds) reply.resolve({});
  else reply.reject("The sign-in failed.", AUTH_REQUIRED);
}

export function listSessions(wire: Wire, titles: Readonly<Record<string, string>>): void {
  const sessions = Object.entries(titles).map(([sessionId, title]) => ({ sessionId, title, cwd: PLACE.cwd }));
  wire.request("client", "session/list", {}).resolve({ sessions });
}

export function requestReplay(wire: Wire, sessionId: string): Reply {
  return wire.version === 1
    ? wire.request("client", "session/load", { sessionId, ...PLACE })
    : wire.request("client", "session/resume", { sessionId, ...PLACE, replayFrom: { type: "start" } });
}
