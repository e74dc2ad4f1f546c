import { dig } from "../model/json.js";
import type { AcpState } from "../state/state.js";

/** Where v1 and v2 declare each feature. `true` is a feature that every agent has, and `false` one that none has. */
const FEATURES = {
  "session/new": [true, "session"],
  "session/prompt": [true, "session"],
  "session/cancel": [true, "session"],
  "session/update": [true, "session"],
  "session/load": ["loadSession", false],
  "session/list": ["sessionCapabilities.list", "session"],
  "session/resume": ["sessionCapabilities.resume", "session"],
  "session/close": ["sessionCapabilities.close", "session"],
  "session/delete": ["sessionCapabilities.delete", "session.delete"],
  "session/fork": ["sessionCapabilities.fork", "session.fork"],
  replay: ["loadSession", "session"],
  systemPrompt: ["sessionCapabilities.systemPrompt", "session.systemPrompt"],
  "systemPrompt.override": [
    "sessionCapabilities.systemPrompt.mode.override",
    "session.systemPrompt.mode.override",
  ],
  additionalDirectories: ["sessionCapabilities.additionalDirectories", "session.additionalDirectories"],
  "prompt.image": ["promptCapabilities.image", "session.prompt.image"],
  "prompt.audio": ["promptCapabilities.audio", "session.prompt.audio"],
  "prompt.embeddedContext": ["promptCapabilities.embeddedContext", "session.prompt.embeddedContext"],
  "mcp.stdio": [true, "session.mcp.stdio"],
  "mcp.http": ["mcpCapabilities.http", "session.mcp.http"],
  "mcp.sse": ["mcpCapabilities.sse", "session.mcp.sse"],
  "auth.status": ["auth.status", "auth.status"],
  quota: ["quota", "quota"],
  providers: ["providers", "providers"],
  "session/archive": ["sessionCapabilities.archive", "session.archive"],
  "session/status": ["sessionCapabilities.status", "session.status"],
  "session/options": ["sessionCapabilities.options", "session.options"],
  "session/set_title": ["sessionCapabilities.title", "session.title"],
  "prompt.skill": [false, "session.prompt.skill"],
  "mcp.acp": ["mcpCapabilities.acp", "session.mcp.acp"],
  logout: ["auth.logout", true],
} as const;

/** Something that an agent may or may not be able to do. */
export type Feature = keyof typeof FEATURES;

/** Whether the agent's handshake, in either version, offers a feature. `false` before the handshake. */
export function supports(state: AcpState, feature: Feature): boolean {
  const { protocolVersion, capabilities, authMethods } = state.connection;
  if (capabilities === null || !Object.hasOwn(FEATURES, feature)) return false;
  // v2 offers a way out wherever it offers a way in.
  if (feature === "logout" && protocolVersion === 2) return authMethods.length > 0;
  const place = FEATURES[feature][protocolVersion === 2 ? 1 : 0];
  return typeof place === "boolean" ? place : Boolean(dig(capabilities, ...place.split(".")));
}
