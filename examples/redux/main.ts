import { listToolCalls, tap, type ToolCall } from "@acp-fold/core";
import * as acp from "@agentclientprotocol/sdk";
import { spawnAgent } from "../client/spawn.js";
import { DEMO_AGENT } from "../demo-agent/command.js";
import { acpEvent, createAppStore } from "./store.js";

const store = createAppStore();
const { child, stream } = await spawnAgent([...DEMO_AGENT, ...process.argv.slice(2)]);

const { agent } = acp
  .client()
  // The demo agent runs nothing, so it may do as it likes. A real client asks its user.
  .onRequest("session/request_permission", () => ({ outcome: { outcome: "selected", optionId: "allow" } }))
  .connect(tap(stream, { dispatch: (event) => store.dispatch(acpEvent(event)) }));
await agent.request("initialize", { protocolVersion: 1 });
const { sessionId } = await agent.request("session/new", { cwd: process.cwd(), mcpServers: [] });

// Selectors return the same list until it changes, so this is all the comparing that `useSelector` does too.
let shown: readonly ToolCall[] = listToolCalls(store.getState().acp, sessionId);
store.subscribe(() => {
  const calls = listToolCalls(store.getState().acp, sessionId);
  if (calls !== shown) console.log(calls.map(({ title, status }) => `${title}: ${status}`).join(", "));
  shown = calls;
});

await agent.request("session/prompt", { sessionId, prompt: [{ type: "text", text: "Check greet." }] });
child.kill();
