// What any page's `ts run` block can `declare`. A file with a page's name adds to these, or replaces them.
import { createStore, fold, tap } from "@acp-fold/core";
import { client } from "@agentclientprotocol/sdk";
import { demoAgentV1 } from "../../../examples/demo-agent/v1.js";

/** The client's end of a new connection to the demo agent, in v1. */
export function stream() {
  const [toAgent, toClient] = [new TransformStream(), new TransformStream()];
  demoAgentV1(0).connect({ readable: toAgent.readable, writable: toClient.writable });
  return { readable: toClient.readable, writable: toAgent.writable };
}

const heard = [];
const connection = client()
  .onRequest("session/request_permission", () => ({ outcome: { outcome: "selected", optionId: "allow" } }))
  .connect(tap(stream(), { dispatch: (event) => void heard.push(event) }));
await connection.agent.request("initialize", { protocolVersion: 1, clientCapabilities: { subagents: {} } });
const session = await connection.agent.request("session/new", { cwd: "/project", mcpServers: [] });
await connection.agent.request("session/prompt", {
  sessionId: session.sessionId,
  prompt: [{ type: "text", text: "Is greet safe to change?" }],
});

// One whole turn of the demo agent.
export const events = () => [...heard];
export const state = () => fold(heard);
export const store = () => createStore(state());
export const sessionId = () => session.sessionId;
