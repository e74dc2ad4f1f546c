import type { AnyMessage, Stream } from "@agentclientprotocol/sdk";
import { demoAgentV2 } from "../demo-agent/v2.js";

/** The agent runs in the page. For a remote one, return the SDK's WebSocket or HTTP stream instead. */
export async function connectAgent(): Promise<Stream> {
  const recording = new URLSearchParams(location.search).get("play");
  return recording === null ? demoAgent() : recordedAgent(recording);
}

function demoAgent(): Stream {
  const toAgent = new TransformStream<AnyMessage, AnyMessage>();
  const toClient = new TransformStream<AnyMessage, AnyMessage>();
  demoAgentV2(60).connect({ readable: toAgent.readable, writable: toClient.writable });
  return { readable: toClient.readable, writable: toAgent.writable };
}

/** With `?play=PATH`, a v2 recording that this server has is the agent. */
async function recordedAgent(path: string): Promise<Stream> {
  const [{ readRecording }, { mockAgent }, response] = await Promise.all([
    import("@acp-fold/core/recording"),
    import("@acp-fold/core/testing"),
    fetch(path, { mode: "same-origin" }),
  ]);
  return mockAgent(readRecording(await response.text()).events);
}
