import { T3_SERVER } from "./t3code.js";
import type { Reply, Wire } from "./wire.js";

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

export function requestReplay(wire: Wire, sessionId: string): Reply {
  return wire.version === 1
    ? wire.request("client", "session/load", { sessionId, ...PLACE })
    : wire.request("client", "session/resume", { sessionId, ...PLACE, replayFrom: { type: "start" } });
}
